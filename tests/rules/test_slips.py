"""An author's slip is reported in the author's terms, at the author's line."""

import textwrap

import pytest

import houserule as hr

HEAD = 'from houserule.rules import *\n\nclass Slip(HouseRule, game="azul"):\n'
AT_LOADING = {
    "@changes\ndef tile_points(self, points): return points": (4, "no rule point tile_points; the nearest is"),
    "def placement_points(self, points): return points": (4, "put @changes above"),
    "@changes\ndef placement_points(self, color): return 1": (4, "asks for 'color', but it can ask for player, row"),
    '@before("pay-flor")\ndef x(self): pass': (4, "no moment 'pay-flor'; the nearest is pay-floor"),
    '@before("take")\ndef x(self): pass': (4, "take is a move"),
    "@before\ndef x(self): pass": (4, "name the moment in brackets"),
    '@after("deal")\ndef x(player): pass': (4, "first parameter of x must be self"),
    'a = Ask("Pay {price}?", before="turn")\n@a.move\ndef x(self): pass': (4, "nothing fills the blank {price}"),
    'a = Ask("?", before="turn")': (4, "a has no move"),
    'a = Ask("?", before="turn")\n@a.move\ndef x(self, amount): pass': (5, "say what amount is"),
    'a = Ask("?", before="turn")\n@a.move\ndef x(self, n: int): pass': (5, "say which numbers n can be"),
    'a = Ask("?", before="turn")\n@a.move("Sell {colour}")\ndef x(self, colour): pass': (5, "label takes no blanks"),
    'd = Deck("missing.csv")': (4, "Cannot read"),
}
IN_PLAY = {
    '@after("deal")\ndef x(self):\n    self.say("{who} wins")': (6, "nothing fills the blank {who}"),
    '@after("deal")\ndef x(self):\n    self.count = 1': (6, "declare count = Counter()"),
    'n = PerPlayer()\n@after("deal")\ndef x(self):\n    self.n = 1': (7, "write self.n[player]"),
    'n = Counter()\n@after("deal")\ndef x(self):\n    self.n = "many"': (7, "a whole number is needed, not 'many'"),
    '@after("deal")\ndef x(self):\n    self.table.clear_floor()': (6, "clear_floor takes player"),
    '@after("deal")\ndef x(self):\n    self.table.gain_points(0, 1)': (6, "there is no player 0"),
    '@after("deal")\ndef x(self):\n    self.table.gain_point("p1", 1)': (6, "the nearest is gain_points"),
    '@after("take")\ndef x(self, colour):\n    colour == "rde"': (6, "no colour 'rde'; the nearest is red"),
    'e = Ending("x")\n@after("deal")\ndef x(self):\n    self.end(self.e, 1)': (7, "there is no player 1"),
    '@after("deal")\ndef x(self):\n    self.then(self.y)\ndef y(self): pass': (6, "is @step missing?"),
    "@changes\ndef floor_penalty(self, points):\n    points + 1": (4, "returned None, but a whole number is needed"),
    "n = Counter()\n@changes\ndef floor_penalty(self):\n    self.n += 1": (7, "may not change the game"),
}


def rule_file(tmp_path, body):
    path = tmp_path / "slip.py"
    path.write_text(HEAD + textwrap.indent(body, "    ") + "\n")
    return path


def play_out(match):
    while not match.over:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])


@pytest.mark.parametrize(("body", "expected"), AT_LOADING.items())
def test_a_slip_in_a_declaration_is_reported_as_the_file_loads(tmp_path, body, expected):
    with pytest.raises(hr.HouseruleError) as caught:
        hr.load_rule_file(rule_file(tmp_path, body))
    assert f"slip.py, line {expected[0]}:" in str(caught.value)
    assert expected[1] in str(caught.value)
    assert "slip" not in hr.games()["azul"].modules


@pytest.mark.parametrize(("body", "expected"), IN_PLAY.items())
def test_a_slip_in_play_names_its_line(tmp_path, registered, body, expected):
    registered(rule_file(tmp_path, body))
    with pytest.raises(hr.RuleError) as caught:
        play_out(hr.new("azul", 2, ["slip"], seed=1))
    assert f"slip.py, line {expected[0]}" in str(caught.value)
    assert expected[1] in str(caught.value)
