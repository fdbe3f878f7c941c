"""For a program that cannot be run here: the user runs it, and pastes what it prints."""

from rollwork.checking.pasted import assess
from rollwork.checking.result import Result
from rollwork.checking.task import Test
from rollwork.checking.verdicts import trimmed
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence, tr, trn
from rollwork.session.edit_run import EditRun
from rollwork.session.recent import Entry
from rollwork.session.session import Session
from rollwork.tasks.built_in import built_in

_PASTED, _IN_QUESTION, _COMPARED = "?", "!", ">"
"""The mark in front of a kept output. It also lets one that is blank, or awaited, be kept."""


class OtherLanguage:
    """Outputs are kept in Recent, each with its input, so that a reload goes on from there."""

    def __init__(self, session: Session) -> None:
        self._recent = session.recent
        self._run = EditRun(session.recent, "output")
        self.problem: AnyProblem | None = None
        """The problem that `input` is for."""
        self.input = ""
        """What the program is to be run on next."""
        self.output = ""
        self.advice: Sentence | None = None
        self._failing: str | None = None

    @property
    def is_asking(self) -> bool:
        """Whether a right output has followed a wrong one, so the program may have been mended."""
        outputs = self._outputs(self.problem) if self.problem else {}
        return outputs.get(self.input, "").startswith(_IN_QUESTION)

    @property
    def has_failed(self) -> bool:
        return self._failing is not None or self.is_asking

    def outputs(self, problem: AnyProblem) -> dict[str, str]:
        """Each input whose last output has been compared, with that output, oldest first."""
        outputs = self._outputs(problem).items()
        return {given: output[1:] for given, output in outputs if output[0] == _COMPARED}

    def paste(self, output: str) -> None:
        self.output = output
        if self.problem and output:
            self._run.edit(_PASTED + output, self.problem.id, self.input)
        elif self.problem:
            self._recent.delete(*(e for e in self._entries(self.problem) if e.detail == self.input))
            self._run.show(None)

    def submit(self) -> None:
        if self.problem:
            expected = built_in(self.problem.id).test_of(self.input).expected
            is_mended = trimmed(expected) == trimmed(self.output) and self.has_failed
            mark = _IN_QUESTION if is_mended else _COMPARED
            self._run.edit(mark + self.output, self.problem.id, self.input)

    def program_is_the_same(self) -> None:
        if self.problem and self.is_asking:
            self._run.edit(_COMPARED + self.output, self.problem.id, self.input)

    def program_has_changed(self) -> None:
        """The old program's outputs no longer count. Its failing input is asked for first."""
        if not (problem := self.problem):
            return
        kept = {self._failing: _PASTED} if self._failing else {}
        if self.is_asking:
            kept[self.input] = _COMPARED + self.output
        self.start_over()
        for input, output in kept.items():
            self._recent.keep(self._recent.new_entry("output", output, problem.id, input))

    def start_over(self) -> None:
        if self.problem:
            self._recent.delete(*self._entries(self.problem))
        self._run.show(None)
        self.problem = self._failing = None

    async def assess(self, problem: AnyProblem) -> Result | None:
        """None while all the outputs match, as so few runs earn no verdict, and while asking."""
        outputs, task = self.outputs(problem), built_in(problem.id)
        result, wanted = await assess(task, outputs)
        for input in self._outputs(problem):
            if input not in outputs and await task.is_legal(Test(input)):
                wanted = input
        failure = result.counterexample
        self._failing = failure and failure.input
        self.problem, self.input = problem, wanted or next(reversed(outputs))
        self.output = self._outputs(problem).get(self.input, "")[1:]
        self.advice = None if self.is_asking else _advice(result, has_more=wanted is not None)
        self._run.show(None)
        return result if failure and not self.is_asking else None

    def _outputs(self, problem: AnyProblem) -> dict[str, str]:
        return {entry.detail: entry.text for entry in self._entries(problem)}

    def _entries(self, problem: AnyProblem) -> list[Entry]:
        entries = reversed(self._recent.newest_first("output"))
        return [entry for entry in entries if entry.problem == problem.id]


def _advice(result: Result, *, has_more: bool) -> Sentence | None:
    if result.mistakes.whole:
        return tr("Of the known mistakes only this one fits, and it foretold your last output.")
    if not result.tests:
        return None
    if not result.counterexample:
        return trn(
            "It matches on {count} input. That shows little, so try this one too.",
            "It matches on {count} inputs. That shows little, so try this one too.",
            result.tests,
        )
    if not has_more:
        return tr("No known mistake gives these outputs.")
    return tr("Run your program on this input too. Its output may show the cause.")
