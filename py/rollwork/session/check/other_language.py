"""For a program that cannot be run here: the user runs it, and pastes what it prints."""

from rollwork.checking.pasted import assess
from rollwork.checking.report import Report
from rollwork.problems.kit import AnyKit
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence
from rollwork.session.recent import EditRun, Entry
from rollwork.session.session import Session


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
        """Each input with the output last pasted for it, oldest first."""
        return list({entry.detail: entry.text[1:] for entry in self._entries(problem)}.items())

    def paste(self, output: str) -> None:
        self.output = output
        if self.problem and output:
            # The mark in front lets an output that is only a blank be kept too.
            self._run.edit(f">{output}", self.problem.id, self.input)
        elif self.problem:
            self._recent.delete(*(e for e in self._entries(self.problem) if e.detail == self.input))
            self._run.show(None)

    def start_over(self) -> None:
        if self.problem:
            self._recent.delete(*self._entries(self.problem))
        self.problem = None

    async def assess(self, kit: AnyKit) -> Report | None:
        runs = self.runs(kit.problem)
        report, self.advice, wanted = await assess(kit, runs)
        self.problem, self.input = kit.problem, wanted or runs[-1][0]
        self.output = dict(runs).get(self.input, "")
        self._run.show(None)
        return report

    def _entries(self, problem: AnyProblem) -> list[Entry]:
        entries = reversed(self._recent.newest_first("output"))
        return [entry for entry in entries if entry.problem == problem.id]
