"""Builds a rule on the workshop's page as a person does: only by picking from its lists and filling its fields."""

import json

_COMPARISONS = ("is", "is-not", "at-least", "at-most")
_NEW_SETTING = {"make": "setting"}


class Bench:
    def __init__(self, page):
        self.page = page

    def settle(self):
        self.page.wait_for_selector("#bench[aria-busy=false]")

    def sentences(self):
        self.settle()
        return self.page.locator(".sentence").all_text_contents()

    def pick(self, select, *spellings):
        """The first of these values that the list offers."""
        self.settle()
        offered = select.evaluate("(select) => [...select.options].map(({ value }) => value)", timeout=5000)
        wanted = [json.dumps(each, separators=(",", ":")) for each in spellings]
        value = next((each for each in wanted if each in offered), None)
        assert value, f"{wanted} is not among {offered}"
        if select.input_value() != value:
            select.select_option(value)
            self.settle()

    def build(self, rule):
        self.page.get_by_label("Name of the rule").fill(rule["title"])
        for module in rule.get("modules", []):
            self.page.locator(f"[data-expansion={module}] input").check()
        if "card" in rule:
            self.page.get_by_role("switch", name="new card").check()
        for number, clause in enumerate(rule["clause"]):
            if number:
                self.page.get_by_role("button", name="Add a clause").click()
            self._clause(self.page.locator(".clause").nth(number), clause, rule)

    def _clause(self, card, clause, rule):
        self.pick(card.get_by_role("combobox", name="When"), clause["when"])
        who = clause.get("who")
        if isinstance(who, dict):
            end = "most" if "most" in who else "fewest"
            self.pick(card.get_by_role("combobox", name="Who"), end)
            self.pick(card.get_by_label("Of what"), who[end])
            self.pick(card.get_by_label("In a tie"), who.get("ties", "all"))
            self._arguments(card.get_by_role("group", name="Who"), who, (end, "ties"), rule)
        elif who:
            self.pick(card.get_by_role("combobox", name="Who"), who, *[""] * (who == "player"))
        self._manner(card, clause)
        for number, action in enumerate(clause["then"]):
            if number:
                card.get_by_role("button", name="Add an action").click()
            row = card.get_by_role("group", name="Then").locator(".term").nth(number)
            self.pick(row.get_by_label("Action", exact=True), action["do"])
            self._arguments(row, action, ("do",), rule)
        split = [(each, key) for each in clause.get("if", []) for key in [k for k in _COMPARISONS if k in each] or [""]]
        for number, (condition, key) in enumerate(split):
            card.get_by_role("button", name="Add a condition").click()
            row = card.get_by_role("group", name="If").locator(".term").nth(number)
            self.pick(row.get_by_label("Condition", exact=True), condition["fact"])
            self._arguments(row, condition, ("fact", *_COMPARISONS), rule)
            if row.get_by_role("combobox", name="Comparison").count():
                self.pick(row.get_by_role("combobox", name="Comparison"), key)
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
                self.pick(card.get_by_role("combobox", name=label), value)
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
            if fields.get_by_label("Number", exact=True).count() and type(value) is int:
                fields.get_by_role("spinbutton").fill(str(value))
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
        fresh = self.page.get_by_role("region", name="Settings").locator(".slots").last
        if json.loads(field.input_value()) != {"setting": name}:
            fresh.get_by_label("Usually").fill(str(setting["default"]))
            fresh.get_by_label("Name").fill(name)
            fresh.get_by_label("Name").blur()
