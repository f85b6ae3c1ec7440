"""Whatever rule is built from a game's vocabulary is refused, or plays to an end and leaks nothing."""

import os

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import houserule as hr
from houserule import kit, workshop
from houserule.engine import Rng, Runner

TIMES = int(os.environ.get("HOUSERULE_RANDOM_RULES", "1"))
LIMITS = {"round-limit": 3, "turn-limit": 12}


def value(dice, words, kind, facts=True):
    if kind == "flag":
        return dice.random() < 0.5
    if kind in words["kinds"] and words["kinds"][kind]["things"]:
        return dice.choice(words["kinds"][kind]["things"])["id"]
    numbers = [fact for fact in words["facts"] if fact["gives"] == "number"]
    if facts and numbers and dice.random() < 0.2:
        fact = dice.choice(numbers)
        return {"fact": fact["id"], "times": dice.randint(-2, 3), **arguments(dice, words, fact, [], False)}
    return dice.choice([0, 1, 1, 1, 2, 3, 7, 99])


def arguments(dice, words, term, at_hand, facts):
    kinds = {each["kind"] for each in at_hand} - {"number", "flag"}
    wanted = [each for each in term["arguments"] if each["kind"] not in kinds or dice.random() < 0.2]
    return {each["id"]: value(dice, words, each["kind"], facts) for each in wanted}


def add_clause(dice, rule, words):
    moment = dice.choice([each for each in words["moments"] if each["sort"] != "use" or "card" in rule])
    rule["clause"].append(clause := {"when": moment["id"]})
    fitting = workshop.choices(rule, len(rule["clause"]))
    if fitting["who"] and dice.random() < 0.4:
        clause["who"] = dice.choice(fitting["who"])["id"]
    if fitting["each"]:
        extras = {"may": True, "roll": 6, "limit": dice.choice(fitting["limits"])["id"]}
        extras |= {"choose": dice.choice(fitting["each"]), "each": dice.choice(fitting["each"][:2])}
        clause |= {key: each for key, each in extras.items() if dice.random() < 0.2}
    at_hand = workshop.choices(rule, len(rule["clause"]))["values"]
    clause["if"] = [
        {
            "fact": fact["id"],
            **arguments(dice, words, fact, at_hand, False),
            "at-least" if fact["gives"] == "number" else "is-not": value(dice, words, fact["gives"]),
        }
        for fact in dice.sample(words["facts"], dice.choice([0, 0, 1]))
    ]
    own = dice.choice(fitting["own_actions"])["id"]
    if fitting["sort"] == "point":
        clause["then"] = [{"do": own, "amount": value(dice, words, fitting["gives"])}]
    elif fitting["takes_actions"] and dice.random() < 0.85:
        actions = dice.sample(words["actions"], 2)
        clause["then"] = [{"do": each["id"], **arguments(dice, words, each, at_hand, True)} for each in actions]
    else:
        clause["then"] = [{"do": own, **({"counter": "marks"} if own in ("count", "reset") else {})}]


def random_rule(dice, game):
    words = workshop.vocabulary(game)
    rule = {
        "game": game,
        "title": "Random",
        "clause": [],
        **({"card": {}} if words["card"] and dice.random() < 0.2 else {}),
    }
    for _ in range(dice.randint(1, 4)):
        add_clause(dice, rule, words)
    return workshop.to_text(rule)


def accepted(dice, game):
    info = hr.games()[game]
    shorter = {name: limit for name, limit in LIMITS.items() if name in info.settings}
    for _ in range(20):
        try:
            return hr.new(game, dice.choice(info.players[:3]), settings=shorter, house_rules=[random_rule(dice, game)])
        except hr.SetupError:
            continue
    raise AssertionError("twenty rules in a row were refused, so this test would try nothing")


def seeded(examples):
    phases = [Phase.generate]
    return settings(max_examples=examples * TIMES, phases=phases, suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize("game", hr.games())
@seeded(25)
@given(dice=st.randoms(use_true_random=True))
def test_a_random_rule_plays_to_an_end_and_conserves_the_pieces(game, dice):
    setup = accepted(dice, game).setup
    runner, rng = Runner(setup.rules), Rng(dice.getrandbits(32))
    state = runner.start()
    for number in range(30_000):
        if state.over or number % 20 == 0:
            assert [fault for part in setup.rules.parts for fault in part.audit(state)] == [], setup.house_rules[0]
        if state.over:
            return
        try:
            runner.play(state, state.mover, runner.random_move(state, state.mover, rng))
        except Exception as error:
            raise AssertionError(setup.house_rules[0]) from error
    raise AssertionError(f"it does not end:\n{setup.house_rules[0]}")


@pytest.mark.parametrize("game", hr.games())
@seeded(2)
@given(dice=st.randoms(use_true_random=True))
def test_a_random_rule_passes_the_kit(game, dice):
    failure = kit.check(accepted(dice, game).setup, games=1, probes=0, shorten=False)
    assert failure is None, str(failure)[:3000]


@pytest.mark.parametrize("game", hr.games())
@seeded(2)
@given(dice=st.randoms(use_true_random=True))
def test_random_edits_leave_a_game_that_replays_and_ends(game, dice):
    info = hr.games()[game]
    shorter = {name: limit for name, limit in LIMITS.items() if name in info.settings}
    match, made = hr.new(game, modules=list(info.bundles)[:1], settings=shorter, seed=dice.getrandbits(32)), 0
    while not match.over:
        if made < 6 and dice.random() < 0.2 and (edits := match.edits()):
            match.edit(dice.choice(edits))
            made += 1
        else:
            match.play(match.to_act[0], dice.choice(match.legal(match.to_act[0])))
    assert made
    assert [fault for part in match.setup.rules.parts for fault in part.audit(match.state)] == []
    assert hr.load(match.record()).view() == match.view()
