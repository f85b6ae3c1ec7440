"""The playtest lab: what does this rule do to the game?

Describe the question with `compare`, `sweep` or `ablation`, which play nothing, and give it to `run`.
"""

from houserule.lab._progress import Progress
from houserule.lab._report import Report
from houserule.lab._request import run
from houserule.lab._study import Study, ablation, compare, sweep
from houserule.lab._style import CONTENT_SECURITY_POLICY

__all__ = [
    "CONTENT_SECURITY_POLICY",
    "Progress",
    "Report",
    "Study",
    "ablation",
    "compare",
    "run",
    "sweep",
]
