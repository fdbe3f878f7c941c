"""Where, on the failing input, the variables that follow the state go wrong."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from rollwork.checking.recording import Outline, Recording
from rollwork.machines.board import GOAL
from rollwork.problems.trace import Trace
from rollwork.sentences import Sentence, paragraph, tr, trn
from rollwork.wrong_line.loops import Ends
from rollwork.wrong_line.own_states import write_states
from rollwork.wrong_line.samples import Readings
from rollwork.wrong_line.state_parts import (
    COLUMN,
    HEADING,
    ROW,
    Part,
    Plain,
    State,
    on_the_way,
    parts_of,
)
from rollwork.wrong_line.wording import Finding, after_line, difference

_STEPS_SHOWN_AFTER = 30


class Span(NamedTuple):
    """One case's share of a run."""

    case: int
    trace: Trace
    ends: Ends
    after: int
    """The moment at which the loop ended for the case before."""
    until: int
    """The moment at which it starts for the next."""


class Comparison:
    def __init__(
        self, run: Recording, outline: Outline, loop: int, followed: Readings, span: Span
    ) -> None:
        self._run, self._outline, self._loop, self._span = run, outline, loop, span
        last = span.trace.steps
        self._steps = [span.trace.at(min(step, last)) for step in range(len(span.ends))]
        self._right = list(map(parts_of, self._steps))
        self._followed = {p: reading for p, reading in followed.items() if p in self._right[0]}
        self._own = [{p: self._read(p, end) for p in self._followed} for end in span.ends]
        self._differences: list[State] = [
            {part: v for part, v in own.items() if v is not None and v != right[part]}
            for own, right in zip(self._own, self._right, strict=True)
        ]

    @property
    def is_whole(self) -> bool:
        """Whether all the state is followed. Three faces settle a die, and moves a heading."""
        missing = [p for p in self._right[0] if p not in self._followed and p != HEADING]
        are_sides = all(p.kind == "face" and p.which != "top" for p in missing)
        return bool(self._followed) and len(missing) <= 3 and are_sides

    @property
    def is_right(self) -> bool:
        is_read = all(v is not None or p == HEADING for own in self._own for p, v in own.items())
        is_alike = all(each.keys() <= {HEADING} for each in self._differences)
        is_finished = len(self._span.ends) > self._span.trace.steps
        return self.is_whole and is_read and is_finished and is_alike

    def finding(self, printed: Sequence[int]) -> Finding | None:
        if self._may_be_ahead():
            return None
        wrongs = [self._wrong(step, printed) for step in range(len(self._span.ends))]
        if self._is_harmless(wrongs):
            return self._ending_early()
        # A jump may be taken at the start of the next pass, and a difference that lasts says more.
        lasting = (step for step in range(len(wrongs)) if all(wrongs[step : step + 2]))
        brief = (step for step, parts in enumerate(wrongs) if parts and parts[0].kind != "token")
        if (step := next(chain(lasting, brief), None)) is None:
            return self._ending_early()
        # In a step's state, each value is worked out from those before it.
        wrong = [part for part in wrongs[step] if part.key == wrongs[step][0].key]
        last_writes = {part: self._last_write(part, step) for part in wrong}
        written = {p: m for p, m in last_writes.items() if m >= 0 and not self._is_midway(p, step)}
        if not written and (moment := self._roll(wrong[0], step)):
            written = {wrong[0]: moment}
        part = min(written, key=written.__getitem__) if written else wrong[0]
        own, right = self._differences[step][part], self._right[step][part]
        fact = difference(part, self._followed[part], own, right)
        shown = step + (_STEPS_SHOWN_AFTER if self.is_whole else 0)
        states = write_states(self._span.case, self._differences[: shown + 1])
        if not written:
            sentence = self._missing(step, fact, last_writes[part])
            return Finding(sentence, self._span.ends[step], self._loop, states)
        line = self._run.lines[written[part]].number
        is_late = step > self._span.trace.steps
        late = tr("The right run has no more steps by then.") if is_late else None
        sentence = paragraph(after_line(line), fact, self._origin(part, written[part]), late)
        return Finding(sentence, written[part], line, states)

    def _may_be_ahead(self) -> bool:
        """Whether the first step may be taken before the loop, which is then a pass short."""
        step, parts = next(
            ((at, each) for at, each in enumerate(self._differences) if each), (0, {})
        )
        if not parts or len(self._span.ends) != self._span.trace.steps:
            return False
        return step == 0 or parts.items() <= parts_of(self._span.trace.at(step + 1)).items()

    def _is_harmless(self, wrongs: Sequence[Sequence[Part]]) -> bool:
        """Whether a difference stays in the hidden part of the state, which may be kept oddly."""
        sides = ("", "top") if ROW in self._right[0] else ("", "top", "south")
        shown = {p for p in self._right[0] if p.kind in ("face", "number") and p.which in sides}
        is_known = any(part.which == "top" for part in shown & self._followed.keys())
        if HEADING in self._right[0]:
            is_known = all(part in self._followed for part in shown if part.kind == "number")
        return is_known and not any(shown.intersection(wrong) for wrong in wrongs)

    def _read(self, part: Part, moment: int) -> Plain | None:
        return self._followed[part].value(lambda path: self._run.at(path, moment), self._right[0])

    def _wrong(self, step: int, printed: Sequence[int]) -> list[Part]:
        return [part for part in self._differences[step] if self._matters(part, step, printed)]

    def _matters(self, part: Part, step: int, printed: Sequence[int]) -> bool:
        own, right = self._differences[step][part], self._right[step][part]
        later = self._differences[step + 1 :]
        if part == HEADING:
            # A solution may reverse at the edge before the step that needs it.
            return bool(later and later[0].keys() & {ROW, COLUMN})
        if part.kind == "token" and min(int(str(own)), int(str(right))) >= GOAL:
            return own in printed  # Any square from the goal on is a win.
        if step < self._span.trace.steps:
            return True
        # What was put off may be made up for after the loop.
        moments = self._followed[part].changes(self._run, *self._rest)
        return all(self._read(part, moment) != right for moment in moments)

    @property
    def _rest(self) -> tuple[int, int]:
        return self._span.ends[-1], self._span.until

    def _last_write(self, part: Part, step: int) -> int:
        """The moment that gave a part the value with which it ends a step, or else -1."""
        ends = self._span.ends
        start, own = ends[step - 1] if step else self._span.after, self._differences[step][part]
        moments = self._followed[part].changes(self._run, start, ends[step])
        return next((m for m in reversed(moments) if self._read(part, m - 1) != own), -1)

    def _is_midway(self, part: Part, step: int) -> bool:
        """Whether it holds what is right so far, and only waits for another update."""
        return 0 < step <= self._span.trace.steps and self._differences[step][part] in on_the_way(
            part, *self._steps[step - 1 : step + 1]
        )

    def _roll(self, part: Part, step: int) -> int | None:
        """The moment of a roll that is made in one line, and has left this face out."""
        if part.kind != "face" or not 0 < step <= self._span.trace.steps:
            return None
        ends = self._span.ends[step - 1 : step + 1]
        paths = (reading.path for p, reading in self._followed.items() if p.kind == "face")
        moments = [moment for path in paths for moment in self._run.changes(path, *ends)]
        is_from_roll = self._right[step][part] in on_the_way(
            part, *self._steps[step - 1 : step + 1]
        )
        return moments[0] if is_from_roll and len(moments) > len(set(moments)) == 1 else None

    def _origin(self, part: Part, moment: int) -> Sentence | None:
        before, line = self._run.lines[moment - 1], self._run.lines[moment]
        statement = self._outline.statements.get(line.number)
        name = self._followed[part].path[0].partition(":")[2]
        is_assigned = statement and name in statement.sets
        if is_assigned and before.call > line.call and before.number in self._outline.returns:
            return tr("Just before that, line {line} returned a value.", line=before.number)
        return None

    def _missing(self, step: int, fact: Sentence, last_write: int) -> Sentence:
        said = {"line": self._loop, "case": self._span.case + 1, "step": step}
        if not step:
            when = tr("The loop at line {line} starts case {case:,} with a wrong value.", **said)
            return paragraph(when, fact)
        when = tr("After step {step:,} of the loop at line {line}, a value is wrong.", **said)
        if last_write < 0:
            return paragraph(when, fact, tr("No line changes it in that step."))
        line = self._run.lines[last_write].number
        return paragraph(when, fact, tr("No line changes it after line {line}.", line=line))

    def _ending_early(self) -> Finding | None:
        ends, trace = self._span.ends, self._span.trace
        final = parts_of(trace.at(trace.steps))
        for part, own in self._own[-1].items() if len(ends) <= trace.steps else ():
            is_left = not self._followed[part].changes(self._run, *self._rest)
            if part != HEADING and own is not None and own != final[part] and is_left:
                when = trn(
                    "The loop at line {line} ends with {count:,} step to go.",
                    "The loop at line {line} ends with {count:,} steps to go.",
                    trace.steps + 1 - len(ends),
                    line=self._loop,
                )
                fact = difference(part, self._followed[part], own, final[part])
                states = write_states(self._span.case, self._differences)
                return Finding(paragraph(when, fact), ends[-1], self._loop, states)
        return None
