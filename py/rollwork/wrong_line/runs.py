"""A recorded run beside the right answer, and what can be said of it as a whole."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from rollwork.checking.findings import Blame
from rollwork.checking.recording import Path
from rollwork.checking.verdicts import Verdict
from rollwork.wrong_line import wording
from rollwork.wrong_line.flow import Flow
from rollwork.wrong_line.trials import Trial

_PRINTS_FOLLOWED = 3
_ENDLESS_STRETCH = 200


class Run(NamedTuple):
    input: str
    cases: Sequence[Any]
    expected: str
    answer: str | None
    """Without debug prints. None unless the run came to a proper end."""
    flow: Flow
    verdict: Verdict | None = None
    """Known for the failing input alone."""

    @property
    def has_ending(self) -> bool:
        """Not so if the recording was cut, unless the run had come to repeat itself exactly."""
        if not self.flow.run.is_cut:
            return True
        last = [(line.number, line.changes) for line in self.flow.run.lines[-_ENDLESS_STRETCH:]]
        periods = range(1, len(last) // 3)
        return self.verdict == "time-limit" and any(last[n:] == last[:-n] for n in periods)

    @property
    def fails(self) -> bool:
        if self.answer is None:
            return bool(self.verdict) or not self.flow.run.is_cut
        return self.answer.split() != self.expected.split()


class Judgement(NamedTuple):
    trials: list[Trial]
    marks: dict[Flow, list[tuple[int, int, int]]]
    """From each of these moments on, the right machine is at this case and this step."""
    checked: Sequence[Trial] = ()
    """Trials of the topics in which nothing went wrong."""
    followed: Sequence[Path] = ()
    """The places that were right in all of those steps."""
    odd_loop: int | None = None
    """A loop over the rolls of a die that does not make six passes."""
    blame: Blame | None = None
    """A line to name unless the evidence is clearly against another."""


def in_right_topics(trials: Sequence[Trial]) -> list[Trial]:
    wrong = {"start", *(trial.topic for trial in trials if trial.fault)}
    return [trial for trial in trials if trial.topic not in wrong]


def numbers_in(output: str) -> list[int]:
    return [int(word) for word in re.findall(r"-?\d{1,18}", output)]


def as_a_whole(run: Run, after: int = -1, trusted: Sequence[Path] = ()) -> Trial:
    """How a run ends. Its steps, up to the moment `after`, are known to be right."""
    flow, lines = run.flow, run.flow.run.lines
    last = len(lines) - 1
    if run.answer is None and flow.run.is_cut:
        after = max(after, last - _ENDLESS_STRETCH)
        choices = {lines[m].number: m for m in range(after + 1, last + 1)}
        moments = [m for line, m in choices.items() if line in flow.program.choices]
        return Trial(flow, after, last, "endless", (), moments, fact=wording.never_ends())
    if run.answer is None:
        return Trial(flow, after, last, "crash", (), [crash_moment(flow)], fact=wording.crashes())
    prints = [m for m in range(last + 1) if lines[m].printed > (lines[m - 1].printed if m else 0)]
    moments = list(dict.fromkeys(prints[:_PRINTS_FOLLOWED] + prints[-_PRINTS_FOLLOWED:])) or [last]
    trial = Trial(flow, after if moments[0] > after else -1, last, None, (), moments, trusted)
    if not run.fails:
        return trial
    words = zip_longest(run.answer.split(), run.expected.split(), fillvalue="")
    at, (own, right) = next(each for each in enumerate(words) if each[1][0] != each[1][1])
    if own and flow.run.prints == run.answer:
        offset = [word.start() for word in re.finditer(r"\S+", run.answer)][at]
        moments = [moment for moment in prints if lines[moment].printed > offset][:1] or moments
    own_number, right_number = numbers_in(own), numbers_in(right)
    return trial._replace(
        fault="answer",
        moments=moments,
        numbers=(own_number[0], right_number[0]) if own_number and right_number else None,
        fact=wording.prints(own, right),
        clarity=bool(run.verdict),
    )


def crash_moment(flow: Flow) -> int:
    """The lines that were waiting for a call may be recorded after it, as the error passes them."""
    moment = len(flow.run.lines) - 1
    while callees := flow.callees.get(moment):
        last = flow.exit[flow.run.lines[callees[0]].call]
        if flow.line(last) in flow.program.outline.returns and last < moment - 1:
            break
        moment = last
    return moment
