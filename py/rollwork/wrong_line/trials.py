"""A stretch of a run that was judged by itself, and the moments that its result came from."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from rollwork.checking.recording import Path
from rollwork.sentences import Sentence
from rollwork.wrong_line.flow import Cause, Flow
from rollwork.wrong_line.source.program import bare
from rollwork.wrong_line.writes import Keys

Fault = Literal[
    "value",
    "reversed",
    "jumbled",
    "left out",
    "missing",
    "extra",
    "start",
    "passes",
    "requeue",
    "answer",
    "crash",
    "endless",
]
"""How a trial went wrong.

    value      a place got a wrong value
    reversed   a die or a gear was turned the wrong way
    jumbled    its faces or teeth were mixed up as no turn would
    left out   so were they, and the first wrong one was not stored to at all
    missing    a place was not changed, or a square not reached, that should have been
    extra      one was that should not have been
    start      a place was wrong before the first step
    passes     a loop made too few passes, or too many
    requeue    a square was queued again
    answer, crash, endless
               no step was seen to go wrong, but the answer was wrong, or never came
"""

_MOST_MOMENTS = 140
_TIMES_WITHIN, _TIMES_BEFORE = 8, 2
"""How often one line is followed back, within the stretch and before it."""


class Trial(NamedTuple):
    flow: Flow
    after: int
    until: int
    fault: Fault | None = None
    places: Sequence[Path] = ()
    """Those that were judged, as they stood at the end."""
    moments: Sequence[int] = ()
    """Those that were judged, where no place was."""
    trusted: Sequence[Path] = ()
    """Places that are judged in other trials, and so are not followed back beyond this one."""
    topic: str = ""
    """What was judged, such as "die". Faults in different topics may be different bugs."""
    beside: Sequence[Path] = ()
    """Places that a wrong step has changed rightly."""
    numbers: tuple[int, int] | None = None
    """What the first place holds, and what it should."""
    fact: Sentence | None = None
    """What is wrong, as a clause."""
    clarity: float = 0
    """How easily it is seen, beside other trials."""
    states: Callable[[], str] = str
    """The solution's own, for the stage."""


class Origin(NamedTuple):
    """How a moment bears on a trial's result."""

    depth: int
    link: str
    """"value" if only values lead from it to the result, or else the first other link."""


class Origins:
    """A trial's backward slice: the moments, lines and table entries that its result came from."""

    def __init__(self, trial: Trial) -> None:
        self.trial, flow = trial, trial.flow
        self.moments: dict[int, Origin] = {}
        self.lines: dict[int, Origin] = {}
        self.entries: dict[tuple[int, Path], Origin] = {}
        """By the line that each is written on."""
        roots = [Cause(moment, "value") for moment in trial.moments]
        roots += [cause for path in trial.places for cause in self._root(path)]
        waiting = deque((cause, Origin(0, cause.link)) for cause in roots if cause.link == "value")
        later = deque((cause, Origin(1, cause.link)) for cause in roots if cause.link != "value")
        trusted_until = trial.after if trial.topic else trial.until
        self._trusted: dict[str, list[Keys]] = defaultdict(list)
        for place in trial.trusted:
            self._trusted[bare(place[0])].append(place[1:])
        times: Counter[int] = Counter()
        while (waiting or later) and len(self.moments) < _MOST_MOMENTS:
            (moment, kind, path), origin = (waiting or later).popleft()
            if path and kind == "value" and self._note_table(moment, path, origin):
                continue
            if moment < 0 or moment in self.moments:
                continue
            self.moments[moment] = origin
            self.lines.setdefault(line := flow.line(moment), origin)
            times[line] += 1
            if times[line] > (_TIMES_WITHIN if moment >= trial.after else _TIMES_BEFORE):
                continue
            # A loop on one line holds its body too, which was then another step's.
            if (
                moment <= trial.after
                and flow.program.outline.loops.get(line) == line
                and origin.link != "value"
            ):
                continue
            for cause in flow.causes(moment):
                if cause.moment <= trusted_until and cause.path and self._is_trusted(cause.path):
                    continue
                link = cause.link if origin.link == "value" else origin.link
                (waiting if link == "value" else later).append(
                    (cause, Origin(origin.depth + 1, link))
                )

    def _root(self, path: Path) -> Iterator[Cause]:
        trial = self.trial
        for cause in trial.flow.sources(path, trial.until + 1):
            if cause.moment > trial.after:
                yield cause
            elif trial.after < 0:
                self._note_table(cause.moment, path, Origin(0, "value"))

    def _is_trusted(self, path: Path) -> bool:
        places, keys = self._trusted.get(bare(path[0])), path[1:]
        return bool(places and any(each[: len(keys)] == keys[: len(each)] for each in places))

    def _note_table(self, moment: int, path: Path, origin: Origin) -> bool:
        """Whether the value is one that the source spells out, so that it has no other cause."""
        flow, name = self.trial.flow, bare(path[0])
        line = flow.line(moment) if moment >= 0 else flow.program.declaration(name)
        if line is None or (moment >= 0 and len(path) == 1):
            return False
        if (row := flow.program.row_of_entry(line, path)) is not None:
            self.entries.setdefault((line + row, path), origin)
        if row is not None or moment < 0:
            self.lines.setdefault(line + (row or 0), origin)
        return row is not None and not flow.program.statement(line).reads - {name}
