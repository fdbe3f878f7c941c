"""For a program that cannot be run here: the user runs it, and pastes what it prints."""

from rollwork.checking.pasted import assess
from rollwork.checking.report import Report
from rollwork.problems.kit import AnyKit
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence
from rollwork.session.edit_run import EditRun
from rollwork.session.recent import Entry
from rollwork.session.session import Session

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

    def runs(self, problem: AnyProblem) -> list[tuple[str, str]]:
        """Each input whose last output has been compared, with that output, oldest first."""
        outputs = self._outputs(problem).items()
        return [(given, output[1:]) for given, output in outputs if output[0] == _COMPARED]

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

    def start_over(self) -> None:
        if self.problem:
            self._recent.delete(*self._entries(self.problem))
        self.problem = None

    async def assess(self, kit: AnyKit) -> Report | None:
        runs = self.runs(kit.problem)
        report, self.advice, wanted = await assess(kit, runs)
        self.problem, self.input = kit.problem, wanted or runs[-1][0]
        self.output = self._outputs(kit.problem).get(self.input, "")[1:]
        self._run.show(None)
        return report

    def _outputs(self, problem: AnyProblem) -> dict[str, str]:
        return {entry.detail: entry.text for entry in self._entries(problem)}

    def _entries(self, problem: AnyProblem) -> list[Entry]:
        entries = reversed(self._recent.newest_first("output"))
        return [entry for entry in entries if entry.problem == problem.id]
