"""What the parts of a study are called in the reader's language."""

from houserule import bots
from houserule.engine import N_, Choice, Pen, Setup
from houserule.engine._settings import SettingValue, setting_text
from houserule.lab._seats import entrant
from houserule.lab._study import PLAYERS, Contrast, Study, change_title, modules_added, settings_changed
from houserule.lab._tuning import EVEN_SEATS
from houserule.lab._wording import Wording


def bot_title(words: Wording, spec: str) -> str:
    """One of ours by its title, and its budget; any other by its label."""
    found = entrant(spec)
    name, options = found.name, found.options
    if not found.built_in or not spec.startswith(name):
        return found.label
    title = words.say(bots.available()[name].title)
    title = title.lower() if words.lang == "en" else title
    budget = f"{options['seconds']:g} s" if "seconds" in options else options.get("iterations")
    return f"{title} ({budget})" if budget else title


class Titles:
    def __init__(self, study: Study, words: Wording) -> None:
        self.study = study
        self.words = words
        self.voice = Pen(study.changed, words.lang, ())

    def of_game(self, text: str) -> str:
        """One of the game's own texts."""
        return self.voice.say(text)

    def question(self) -> tuple[str, dict[str, str]]:
        """The heading with its blanks still open, and what goes into them."""
        study, game = self.study, self.of_game(self.study.info.title)
        if study.kind == "profile":
            return self.words.say("What is {game} like?"), {"change": "", "game": game}
        if study.goal:
            even = N_("Which “{change}” makes the seats of {game} even?")
            text = even if study.goal.measure == EVEN_SEATS else N_("Which “{change}” meets the target in {game}?")
            settings = [self.of_game(study.info.settings[name].title) for name in study.goal.settings]
            return self.words.say(text), {"change": self.words.join(settings), "game": game}
        if (study.kind, study.swept) == ("sweep", PLAYERS):
            return self.words.say("How does {game} change with the number of players?"), {"change": "", "game": game}
        if study.kind == "sweep":
            return self.words.say("How does {game} change with “{change}”?"), {"change": self.swept(), "game": game}
        dropped = self.modules_added(study.changed, study.base)
        change = change_title(self.words, self._added(study.base, study.changed), dropped)
        return self.words.say("What does “{change}” do to {game}?"), {"change": change, "game": game}

    def heading(self) -> str:
        text, blanks = self.question()
        return text.format(**blanks)

    def module(self, module: str) -> str:
        return self.of_game(self.study.info.modules[module].title)

    def modules_added(self, before: Setup, after: Setup) -> list[str]:
        return [self.of_game(title) for title in modules_added(before, after)]

    def swept(self) -> str:
        name = self.study.swept
        return self.words.say("Players") if name == PLAYERS else self.of_game(self.study.info.settings[name].title)

    def swept_at(self, contrast: Contrast) -> str:
        """A sweep's value, with what it is a value of."""
        if self.study.swept == PLAYERS:
            return self.contrast(contrast)
        return self.words.say("“{title}” at {value}", title=self.swept(), value=self.contrast(contrast))

    def bot(self, spec: str) -> str:
        return bot_title(self.words, spec)

    def rules(self) -> list[tuple[str, str]]:
        """The change in its own wording: the title and the summary of each bundle, module and setting."""
        study, info = self.study, self.study.info
        summaries = {each.title: each.summary for each in info.modules.values()}
        summaries |= {each.title: each.summary for each in info.bundles.values()}
        titles = modules_added(study.base, study.changed) if study.base.players == study.changed.players else []
        found = [(self.of_game(title), self.of_game(summaries[title])) for title in titles]
        varied = study.goal.settings if study.goal else [study.swept]
        for name, value in settings_changed(study.base, study.changed):
            title = self.of_game(info.settings[name].title) if name in varied else self.setting(name, value)
            found.append((title, self.of_game(info.settings[name].help)))
        return found

    def beside_the_sweep(self) -> list[str]:
        """What every value of a sweep is played with, and the base is not."""
        return (
            self._added(self.study.base, self.study.changed)
            if self.study.kind == "sweep" and self.study.swept != PLAYERS
            else []
        )

    def shared(self) -> list[str]:
        """What both sides have beyond the plain game."""
        base, after = self.study.base, self.study.changed
        modules = [self.module(module) for module in base.modules if module in after.modules]
        return modules + [self.setting(*given) for given in base.given if given in after.given]

    def contrast(self, contrast: Contrast) -> str:
        """A sweep's value, an ablation's module, or a pair of modules."""
        if self.study.swept == PLAYERS:
            return self.words.count("{count} player", "{count} players", int(contrast.title))
        if name := self.study.swept:
            return self._value(name, self.study.info.settings[name].read(contrast.title))
        return " + ".join(self.module(module) for module in contrast.id.split("+"))

    def side(self, side: str) -> str:
        """A side such as `p1+p3`, with its role if all its seats have the same."""
        roles = self.study.base.rules.roles
        own = {self.voice.line(roles[int(seat[1:]) - 1]) for seat in side.split("+") if roles}
        return f"{side} ({own.pop()})" if len(own) == 1 else side

    def _added(self, before: Setup, after: Setup) -> list[str]:
        settings = [self.setting(*given) for given in settings_changed(before, after) if given[0] != self.study.swept]
        return self.modules_added(before, after) + settings

    def setting(self, name: str, value: SettingValue) -> str:
        title = self.of_game(self.study.info.settings[name].title)
        return self.words.say("{setting}: {value}", setting=title, value=self._value(name, value))

    def _value(self, name: str, value: SettingValue) -> str:
        setting = self.study.info.settings[name]
        if isinstance(value, bool):
            return self.words.say("switched on" if value else "switched off")
        return self.of_game(setting.choices[str(value)]) if isinstance(setting, Choice) else setting_text(value)
