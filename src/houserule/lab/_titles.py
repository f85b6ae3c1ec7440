"""What the parts of a study are called in the reader's language."""

from houserule.engine import Choice, Setup, Voice
from houserule.engine._settings import SettingValue, setting_text
from houserule.lab._study import Contrast, Study, change_title, modules_added, settings_changed
from houserule.lab._wording import Wording


class Titles:
    def __init__(self, study: Study, words: Wording) -> None:
        self.study = study
        self.words = words
        self._game = Voice(words.lang, folder=study.info.game.folder)

    def of_game(self, text: str) -> str:
        """One of the game's own texts."""
        return self._game.say(text)

    def question(self) -> tuple[str, dict[str, str]]:
        """The heading with its blanks still open, and what goes into them."""
        study, game = self.study, self.of_game(self.study.info.title)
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
        return self.of_game(self.study.info.settings[self.study.swept].title)

    def beside_the_sweep(self) -> list[str]:
        """What every value of a sweep is played with, and the base is not."""
        return self._added(self.study.base, self.study.changed) if self.study.swept else []

    def shared(self) -> list[str]:
        """What both sides have beyond the plain game."""
        base, after = self.study.base, self.study.changed
        modules = [self.module(module) for module in base.modules if module in after.modules]
        return modules + [self._setting(*given) for given in base.given if given in after.given]

    def contrast(self, contrast: Contrast) -> str:
        """A sweep's value, an ablation's module, or a pair of modules."""
        if name := self.study.swept:
            return self._value(name, self.study.info.settings[name].read(contrast.title))
        return " + ".join(self.module(module) for module in contrast.id.split("+"))

    def side(self, side: str) -> str:
        """A side such as `p1+p3`, with its role if all its seats have the same."""
        roles = self.study.base.rules.roles
        own = {self._game.line(roles[int(seat[1:]) - 1]) for seat in side.split("+") if roles}
        return f"{side} ({own.pop()})" if len(own) == 1 else side

    def _added(self, before: Setup, after: Setup) -> list[str]:
        settings = [self._setting(*given) for given in settings_changed(before, after) if given[0] != self.study.swept]
        return self.modules_added(before, after) + settings

    def _setting(self, name: str, value: SettingValue) -> str:
        title = self.of_game(self.study.info.settings[name].title)
        return self.words.say("{setting}: {value}", setting=title, value=self._value(name, value))

    def _value(self, name: str, value: SettingValue) -> str:
        setting = self.study.info.settings[name]
        if isinstance(value, bool):
            return self.words.say("switched on" if value else "switched off")
        return self.of_game(setting.choices[str(value)]) if isinstance(setting, Choice) else setting_text(value)
