"""Builds a rule on the workshop's page as a person does: only by picking from its lists and filling its fields."""

import json

_COMPARISONS = ("is", "is-not", "at-least", "at-most")
_NEW_SETTING = {"make": "setting"}


def _list(place, label):
    """Not by role, which is slow among so many options."""
    return place.locator(f'select[aria-label="{label}"]')


class Bench:
    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_function("() => document.querySelector('#bench[aria-busy=false]:not([hidden])')")

    def sentences(self):
        self.settle()
        return self.page.locator(".sentence").all_text_contents()

    def pick(self, select, *spellings):
        """The first of these values that the list offers."""
        self.settle()
        current, *offered = select.evaluate("(list) => [list, ...list.options].map(({ value }) => value)")
        wanted = [json.dumps(each, separators=(",", ":")) for each in spellings]
        value = next((each for each in wanted if each in offered), None)
        assert value, f"{wanted} is not among {offered}"
        if current != value:
            select.select_option(value)
            self.settle()

    def build(self, rule):
        self.page.locator("#title").fill(rule["title"])
        for module in rule.get("modules", []):
            self.page.locator(f"[data-expansion={module}] input").check()
        if "card" in rule:
            self.page.get_by_role("switch", name="new card").check()
        for number, clause in enumerate(rule["clause"]):
            if number:
                self.page.locator("button", has_text="Add a clause").click()
            self._clause(self.page.locator(".clause").nth(number), clause, rule)

    def _clause(self, card, clause, rule):
        self.pick(_list(card, "When"), clause["when"])
        who = clause.get("who")
        if isinstance(who, dict):
            end = "most" if "most" in who else "fewest"
            self.pick(_list(card, "Who"), end)
            self.pick(_list(card, "Of what"), who[end])
            self.pick(_list(card, "In a tie"), who.get("ties", "all"))
            self._arguments(card.locator('div[aria-label="Who"]'), who, (end, "ties"), rule)
        elif who:
            self.pick(_list(card, "Who"), who, *[""] * (who == "player"))
        self._manner(card, clause)
        for number, action in enumerate(clause["then"]):
            if number:
                card.locator("button", has_text="Add an action").click()
            row = card.locator('div[aria-label="Then"]').locator(".term").nth(number)
            self.pick(_list(row, "Action"), action["do"])
            self._arguments(row, action, ("do",), rule)
        split = [(each, key) for each in clause.get("if", []) for key in [k for k in _COMPARISONS if k in each] or [""]]
        for number, (condition, key) in enumerate(split):
            card.locator("button", has_text="Add a condition").click()
            row = card.locator('div[aria-label="If"]').locator(".term").nth(number)
            self.pick(_list(row, "Condition"), condition["fact"])
            self._arguments(row, condition, ("fact", *_COMPARISONS), rule)
            if _list(row, "Comparison").count():
                self.pick(_list(row, "Comparison"), key)
                self._value(row, key, condition[key], rule)
            else:
                self._value(row, "is", condition.get(key, True) != (key == "is-not"), rule)

    def _manner(self, card, clause):
        if clause.keys() & {"each", "limit", "may", "choose", "roll"}:
            card.get_by_text("Choice, die and limit").click()
        lists = {"How often": clause.get("limit"), "Roll a die": clause.get("roll"), "For each": clause.get("each")}
        lists |= dict(zip(("The player chooses", "And chooses"), clause.get("choose", []), strict=False))
        for label, value in lists.items():
            if value:
                self.pick(_list(card, label), value)
        for key, label in (("may", "may decline"), ("shared", "all players together")):
            if clause.get(key):
                card.get_by_role("switch", name=label).check()
                self.settle()

    def _arguments(self, row, part, others, rule):
        for key in part.keys() - set(others):
            self._value(row, key, part[key], rule)

    def _value(self, row, key, value, rule):
        fields = row.locator(f'[data-slot="{key}"]').first
        field = fields.locator("select, input").first
        if key == "counter":
            field.fill(value)
            field.blur()
        elif not isinstance(value, dict):
            self.pick(field, value, {"fact": value}, *[{"make": "number"}] * (type(value) is int))
            if type(value) is int and fields.locator("input").count():
                fields.locator("input").fill(str(value))
        elif "setting" in value:
            self._setting(field, value["setting"], rule["settings"][value["setting"]])
        else:
            self.pick(field, {"fact": value["fact"]}, value["fact"])
            self._arguments(fields, value, ("fact", "times"), rule)
        if isinstance(value, dict) and "times" in value:
            fields.get_by_label("Times").fill(str(value["times"]))
        self.settle()

    def _setting(self, field, name, setting):
        self.pick(field, {"setting": name}, _NEW_SETTING)
        fresh = self.page.locator('section[aria-label="Settings"]').locator(".slots").last
        if json.loads(field.input_value()) != {"setting": name}:
            fresh.get_by_label("Usually").fill(str(setting["default"]))
            fresh.get_by_label("Name").fill(name)
            fresh.get_by_label("Name").blur()
