"""The lab's sentences and numbers in the reader's language."""

from decimal import Decimal
from math import floor, log10
from pathlib import Path

from babel import Locale
from babel.numbers import format_decimal, format_percent

from houserule.engine import Voice


class Wording(Voice):
    """A voice that also writes numbers, those in blanks too, as its language does."""

    def __init__(self, lang: str) -> None:
        super().__init__(lang, folder=Path(__file__).parent)
        self._locale = Locale.parse(lang)

    def say(self, text: str, /, **values: object) -> str:
        written = {name: self.number(value) if isinstance(value, int) else value for name, value in values.items()}
        return super().say(text, **written)

    def number(self, value: float, digits: int = 0) -> str:
        return format_decimal(_rounded(value, digits), _pattern(digits), self._locale).replace("-", "−")

    def rate(self, value: float) -> str:
        """How often something happens, with at least two digits that tell."""
        return self.number(value, max(1 - floor(log10(value)), 1) if value > 0 else 0)

    def roughly(self, value: float) -> str:
        return self.number(value, int(abs(value) < 10))

    def signed(self, value: float, digits: int = 0) -> str:
        return f"{'+' if _rounded(value, digits) > 0 else ''}{self.number(value, digits)}"

    def percent(self, share: float, digits: int = 0) -> str:
        pattern = self._locale.percent_formats[None].pattern.replace("#,##0", _pattern(digits))
        return format_percent(_rounded(share, digits + 2), pattern, self._locale).replace("-", "−")

    def is_singular(self, value: float, digits: int) -> bool:
        """Whether a unit is singular after this number as it is written: 1 point, but 1.0 points."""
        return self._locale.plural_form(abs(_rounded(value, digits))) == "one"


def _rounded(value: float, digits: int) -> Decimal:
    return Decimal(f"{round(value, digits) + 0.0:.{digits}f}")  # adding 0.0 drops the sign of a zero


def _pattern(digits: int) -> str:
    return f"#,##0.{'0' * digits}".rstrip(".")
