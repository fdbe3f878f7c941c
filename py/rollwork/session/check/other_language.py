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

_PASTED, _COMPARED = "?", ">"
"""The mark in front of a kept output. It also lets one that is only a blank be kept."""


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
        self.is_asking = False
        """Whether a right output has followed a wrong one, so the program may have been mended."""
        self._failing: str | None = None
        self._first: str | None = None

    @property
    def has_failed(self) -> bool:
        return self._failing is not None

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
            self._run.edit(_COMPARED + self.output, self.problem.id, self.input)
            expected = built_in(self.problem.id).test_of(self.input).expected
            is_right = trimmed(expected) == trimmed(self.output)
            self.is_asking = is_right and self._failing is not None

    def program_is_the_same(self) -> None:
        self.is_asking = False

    def program_has_changed(self) -> None:
        """The old program's outputs no longer count. Its failing input is asked for first."""
        if self.problem:
            entries = self._entries(self.problem)
            newest = entries[-1:] if self.is_asking else []
            self._recent.delete(*(entry for entry in entries if entry not in newest))
        self.is_asking, self._first, self.problem = False, self._failing, None

    def start_over(self) -> None:
        self._failing, self.is_asking = None, False
        self.program_has_changed()

    async def assess(self, problem: AnyProblem) -> Result | None:
        """None while all the outputs match, as so few runs earn no verdict."""
        if self.is_asking and problem is self.problem:
            self.advice = None
            return None
        outputs, task = self.outputs(problem), built_in(problem.id)
        result, wanted = await assess(task, outputs)
        if self._first and self._first not in outputs and await task.is_legal(Test(self._first)):
            wanted = self._first
        failure = result.counterexample
        self._failing, self._first, self.is_asking = failure and failure.input, None, False
        self.problem, self.input = problem, wanted or next(reversed(outputs))
        self.output = self._outputs(problem).get(self.input, "")[1:]
        self.advice = _advice(result, has_more=wanted is not None)
        self._run.show(None)
        return result if failure else None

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
