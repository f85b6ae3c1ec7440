"""What a worker does for the lab. Each function returns a result for every language, as JSON."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import houserule
from houserule import lab
from houserule.engine import LANGUAGES, Voice

Progress = Callable[[float], None]


@contextmanager
def _failing_in(lang: str) -> Iterator[None]:
    try:
        yield
    except houserule.HouseruleError as error:
        raise houserule.HouseruleError(Voice(lang).error(error)) from error


def study(progress: Progress, question: lab.Study, seconds: int, lang: str, rule_files: Sequence[str]) -> str:
    """The report's page. The rule files are loaded already, and are given so that the report's command names them."""
    with _failing_in(lang), TemporaryDirectory() as folder, chdir(folder):
        for name in rule_files:
            Path(name).touch()
        report = lab.run(
            question,
            minutes=seconds / 60,
            workers=1,
            rule_files=rule_files,
            progress=lambda now: progress(now.fraction),
        )
    return json.dumps({each: report.html(viewer="", lang=each) for each in LANGUAGES}, ensure_ascii=False)


def review(progress: Progress, record: str, seconds: int, lang: str, names: Mapping[str, Sequence[str]]) -> str:
    """The review's JSON. `names` has the players' names for each language."""
    from houserule.lab._review_words import told

    with _failing_in(lang):
        match = houserule.load(record, chance="manual")
        found = lab.review(match, seconds=seconds, progress=progress)
    return json.dumps({each: json.dumps(told(found, match.setup, each, names[each])) for each in LANGUAGES})
