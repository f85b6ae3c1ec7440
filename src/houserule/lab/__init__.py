"""The playtest lab: what does this rule do to the game?

Describe the question with `profile`, `compare`, `sweep`, `ablation` or `tuning`, which play nothing, and give it
to `run`.
"""

from houserule.lab._opening import from_position
from houserule.lab._progress import Progress
from houserule.lab._report import Report
from houserule.lab._request import run
from houserule.lab._review import Mistake, Review, TurningPoint, review
from houserule.lab._study import Study, ablation, compare, profile, sweep
from houserule.lab._style import CONTENT_SECURITY_POLICY
from houserule.lab._tuning import tuning

__all__ = [
    "CONTENT_SECURITY_POLICY",
    "Mistake",
    "Progress",
    "Report",
    "Review",
    "Study",
    "TurningPoint",
    "ablation",
    "compare",
    "from_position",
    "profile",
    "review",
    "run",
    "sweep",
    "tuning",
]
