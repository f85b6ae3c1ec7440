"""House rules as data: a TOML file of clauses, which becomes an ordinary module and is never code."""

from houserule.workshop._choices import box, choices, examples, vocabulary
from houserule.workshop._format import MAX_CLAUSES, MAX_SIZE, from_text, to_text
from houserule.workshop._module import manifest, wording
from houserule.workshop._showing import Sighting, show

__all__ = [
    "MAX_CLAUSES",
    "MAX_SIZE",
    "Sighting",
    "box",
    "choices",
    "examples",
    "from_text",
    "manifest",
    "show",
    "to_text",
    "vocabulary",
    "wording",
]
