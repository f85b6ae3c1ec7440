"""A clause, checked against its game's vocabulary, and its sentence."""

from __future__ import annotations

from typing import Any

from houserule.engine import N_, Argument, Moment, Player, SetupError, Term, Voice
from houserule.engine._errors import shown
from houserule.engine._kinds import Kind, word_for
from houserule.engine._lexicon import Lexicon
from houserule.workshop._conditions import conditions, ranked
from houserule.workshop._effects import FORBID, change, effect
from houserule.workshop._format import Clause, Ranked, RuleFile
from houserule.workshop._grammar import bare, filled
from houserule.workshop._values import AtHand, Operand, is_plain, unknown, uses_of

WHO = {
    "player": "",
    "each": N_("for each player"),
    "rivals": N_("for each rival of the player whose moment it is"),
    "left": N_("for the left neighbour of the player whose moment it is"),
    "holder": N_("for the holder of this card"),
}
LIMITS = {"game": N_("once a game"), "round": N_("once a round"), "turn": N_("once a turn")}
WHEN = {"before": N_("Before {moment}"), "after": N_("After {moment}"), "forbid": N_("When {moment}")}
USE = N_("As this card's ability")
MOST_REPEATS, MOST_OPTIONS = 40, 2500


def timings(lexicon: Lexicon, with_ability: bool) -> dict[str, tuple[str, Any]]:
    """What `when` may say, each with its sort (before, after, forbid, point or use) and its moment or rule point."""
    found: dict[str, tuple[str, Any]] = {"use": ("use", None)} if with_ability else {}
    for id, moment in lexicon.moments.items():
        found[id if moment.verb else f"before {id}"] = "forbid" if moment.verb else "before", moment
        found[f"after {id}"] = "after", moment
    points = (lexicon.points[name] for name in lexicon.changeable)
    return {point.id: ("point", point) for point in points if is_plain(point.gives)} | found


def opening(sort: str, subject: Moment | Term, voice: Voice) -> str:
    if sort == "use":
        return voice.say(USE)
    nouns = {name: voice.say(each.label) for name, each in subject.arguments.items()}
    label = filled(voice, subject.label, nouns)
    return label[:1].upper() + label[1:] if sort == "point" else voice.say(WHEN[sort], moment=label)


def limits(lexicon: Lexicon) -> list[str]:
    return [period for period in LIMITS if period == "game" or period in lexicon.periods]


class Checked:
    """A clause whose every word is known. With no `then`, it only says what is at hand."""

    def __init__(self, clause: Clause, rule: RuleFile, lexicon: Lexicon, with_ability: bool) -> None:
        known = timings(lexicon, with_ability)
        when = next((key for key in known if word_for(key) == word_for(clause.when)), None)
        if when is None:
            raise unknown("There is no moment {value}; the nearest is {nearest}.", clause.when, known)
        self.clause = clause
        self.who = ""
        self.sort, self.subject = known[when]
        self.acts = self.sort in ("before", "after", "use")
        given = self.subject.arguments if self.subject else {"player": Argument(Player, Player.noun)}
        self.given = {name: argument for name, argument in given.items() if is_plain(argument.kind)}
        self.at_hand = AtHand(lexicon, rule, dict(self.given))
        self._check_who(rule)
        self._check_manner(lexicon)
        self.tests = [test for each in clause.if_ for test in conditions(each, self.at_hand)]
        self.effects = self._effects()
        self.uses = uses_of([*self.tests, *self.effects, *self.ranking])
        personal = clause.may or clause.choose or "player" in self.uses
        self.who = self.who or ("player" if "player" in self.given else "each" if personal and self.acts else "")

    def _check_who(self, rule: RuleFile) -> None:
        who, values = self.clause.who, self.at_hand.values
        self.who = "each" if isinstance(who, Ranked) else who or ""
        possible = ["player", "each", *(["rivals", "left"] if self.acts else [])] if "player" in self.given else []
        possible += ["each"] * self.acts + ["holder"] * (rule.card is not None and bool(self.acts or possible))
        self.possible_who = list(dict.fromkeys(possible))
        if self.who and self.who not in possible:
            raise SetupError("{key} cannot be {value}.", key="who", value=shown(self.who))
        if self.acts:
            values["player"] = Argument(Player, Player.noun)
            if "player" in self.given and self.who not in ("", "player"):
                values["active_player"] = Argument(Player, N_("the player whose moment it is"))
        self.ranking: list[Operand] = []
        if isinstance(who, Ranked):
            if (who.most is None) == (who.fewest is None):
                raise SetupError("{name} needs one of {choices}.", name="who", choices="most, fewest")
            fact = self.at_hand.fact(who.most or who.fewest or "", who.model_extra or {})
            ties = {"all": "", "none": "sole-", "first": "first-"}[who.ties]
            self.ranking = [ranked(fact, ties + ("most" if who.most else "fewest"))]

    def _check_manner(self, lexicon: Lexicon) -> None:
        clause, values = self.clause, self.at_hand.values
        manners = [key for key in ("each", "limit", "may", "choose", "roll") if getattr(clause, key)]
        for key in manners:
            if not self.acts or (self.sort == "use" and key in ("each", "may")):
                raise SetupError("{key} does not go with this moment.", key=key)
        if clause.limit and clause.limit not in limits(lexicon):
            raise SetupError("{name} needs one of {choices}.", name="limit", choices=", ".join(limits(lexicon)))
        self.each = {f"each_{clause.each.replace('-', '_')}": self._kind(clause.each)} if clause.each else {}
        twice = len(clause.choose) > len(set(clause.choose))
        self.chosen = {
            f"chosen_{name.replace('-', '_')}{f'_{number}' if twice else ''}": self._kind(name)
            for number, name in enumerate(clause.choose, 1)
        }
        for kinds, most in ((self.each, MOST_REPEATS), (self.chosen, MOST_OPTIONS)):
            count = 1
            for kind in kinds.values():
                count *= len(lexicon.codec(kind).members)
            if count > most:
                raise SetupError("That makes {count} cases, and at most {limit} are allowed.", count=count, limit=most)
        values |= {name: Argument(kind, kind.noun) for name, kind in (self.each | self.chosen).items()}
        if clause.roll:
            values["roll"] = Argument(range(1, clause.roll + 1), N_("the roll"))

    def _kind(self, name: str) -> Kind:
        kinds = self.at_hand.lexicon.kinds
        if name not in kinds:
            raise unknown("There is no kind of thing {value}; the nearest is {nearest}.", name, kinds)
        return kinds[name]

    def _effects(self) -> list[Operand]:
        actions = self.clause.then
        if self.acts:
            return [effect(each, self.at_hand, self.subject if self.sort == "before" else None) for each in actions]
        if self.sort == "point":
            return [change(each, self.at_hand, self.subject) for each in actions]
        for action in actions:
            if action.do != "forbid" or action.model_extra:
                raise SetupError(
                    "A move can only be forbidden. To act on it, write: after {name}.", name=self.subject.id
                )
        return [Operand(None, lambda sheet, values: True, lambda voice: voice.say(FORBID))]

    def tests_on(self, stage: str) -> list[Operand]:
        """The conditions that can be judged at the `start`, on the `choice`, or only after the `roll`."""

        def stage_of(test: Operand) -> str:
            return "roll" if "roll" in test.uses else "choice" if test.uses & self.chosen.keys() else "start"

        return [test for test in self.tests if stage_of(test) == stage]

    def sentence(self, voice: Voice) -> str:
        clause = self.clause

        def provided(tests: list[Operand]) -> str:
            return voice.say("if {conditions}", conditions=voice.join([t.say(voice) for t in tests])) if tests else ""

        def nouns(kinds: dict[str, Kind]) -> str:
            return voice.join([voice.say(kind.noun) for kind in dict.fromkeys(kinds.values())])

        twice = len(self.chosen) > len(set(self.chosen.values()))
        picks = N_("the player picks {things} twice") if twice else N_("the player picks {things}")
        limit = voice.say(LIMITS[clause.limit]) if clause.limit else ""
        parts = [
            opening(self.sort, self.subject, voice),
            voice.say(WHO[self.who]) if self.who and (self.acts or self.who == "holder") and self.sort != "use" else "",
            voice.say("for each {thing}", thing=bare(nouns(self.each))) if self.each else "",
            voice.say("{limit} for all players together", limit=limit) if limit and clause.shared else limit,
            provided(self.ranking + self.tests_on("start")),
            voice.say("if the player wants to") if clause.may else "",
            voice.say(picks, things=nouns(self.chosen)) if self.chosen else "",
            provided(self.tests_on("choice")),
            voice.say("a die with {count} faces is rolled", count=clause.roll) if clause.roll else "",
            provided(self.tests_on("roll")),
        ]
        effects = "; ".join(each.say(voice) for each in self.effects)
        colon = "\u00a0:" if voice.lang == "fr" else ":"
        return f"{', '.join(filter(None, parts))}{colon} {effects}."
