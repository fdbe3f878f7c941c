"""Whether an output is acceptable, for a problem that is known by its files."""

import re

from rollwork.checking.runner import Outcome
from rollwork.checking.task import UnjudgedError
from rollwork.checking.verdicts import Verdict, judge, trimmed
from rollwork.languages.tools import request
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.tasks.programs import Program, in_one_line, said_by, status_of

_REFUSALS = 1, 2
"""testlib's statuses for a wrong answer and a wrong format. With 3 the checker itself fails."""
_REFUSAL = re.compile(r"wrong answer|wrong output format|unexpected eof")
_WAS_JUDGING = tr(
    "It was judging this solution’s output. It should refuse a wrong one by exiting with 1."
)


class Acceptance:
    def __init__(self, checker: Program | None, *, is_for_solutions: bool) -> None:
        """If not, the outputs are the reference's."""
        self._checker, self._is_for_solutions = checker, is_for_solutions

    async def judge(self, input: str, expected: str, outcome: Outcome) -> Verdict:
        verdict = judge(expected, outcome)
        if verdict not in ("wrong-answer", "presentation"):
            return verdict
        if self._checker:
            is_refused = await self._complaint(self._checker, input, expected, outcome) is not None
            return "wrong-answer" if is_refused else "passed"
        # As on Baekjoon, where a space may stand for a line break.
        got, wanted = (trimmed(text).replace("\n", " ") for text in (outcome.stdout, expected))
        return "passed" if got == wanted else verdict

    async def why_wrong(self, input: str, expected: str, outcome: Outcome) -> Sentence | None:
        if outcome.failure or not self._checker:
            return None
        said = in_one_line(await self._complaint(self._checker, input, expected, outcome) or "")
        return paragraph(
            tr("This problem has several right answers. The expected output is just one of them."),
            tr("Its checker says of yours: `{message}`", message=said) if said else None,
        )

    async def _complaint(
        self, checker: Program, input: str, expected: str, outcome: Outcome
    ) -> str | None:
        files = {"input.txt": input, "output.txt": outcome.stdout, "answer.txt": expected}
        (ruling,) = await checker.run([request(list(files), files=files)])
        if not ruling.failure:
            return None
        if status_of(ruling) in _REFUSALS or _REFUSAL.match(ruling.stderr):
            return said_by(ruling)
        fault = checker.fault(ruling, input)
        if not self._is_for_solutions:
            raise fault
        raise UnjudgedError(paragraph(fault.sentence, _WAS_JUDGING), fault.said, fault.input)
