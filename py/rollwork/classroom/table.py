"""A class's results, grouped by cause."""

import re
from collections.abc import Iterable
from os.path import commonprefix
from typing import Literal, NamedTuple

from rollwork.checking import wording
from rollwork.checking.result import Condition, Result, Run
from rollwork.checking.verdicts import Verdict
from rollwork.classroom.submissions import Submission
from rollwork.sentences import Sentence, paragraph, tr

Kind = Verdict | Literal["waiting", "not-checked", "other"]

_TITLES: dict[Kind, Sentence] = {
    **{verdict: title for verdict, title in wording.TITLES.items()},  # noqa: C416 (wider keys)
    "waiting": tr("Waiting"),
    "not-checked": tr("Not checked"),
    "other": tr("Other files"),
}
_LAST: dict[Kind, int] = {"not-checked": 1, "passed": 2, "waiting": 3, "other": 4}
_ERROR = re.compile(r"^(?=\S).*(?:[Ee]rror|Exception)\b")
_LONGEST_ERROR = 200


class Row(NamedTuple):
    submission: Submission
    result: Result | None = None
    mishap: Sentence | None = None
    """Why a solution that could be checked was not."""

    @property
    def file(self) -> str:
        return self.submission.file

    @property
    def reason(self) -> Sentence | None:
        return self.submission.reason or self.mishap

    @property
    def remark(self) -> Sentence | None:
        """Why it was not checked, or what the judge would object to in one that passes."""
        objections = self.result.cautions.objections if self.result else ()
        return self.reason or paragraph(*objections) or None

    @property
    def verdict(self) -> Verdict | Literal["not-checked"] | None:
        """None while it waits its turn."""
        return self.result.verdict if self.result else "not-checked" if self.reason else None

    @property
    def kind(self) -> Kind:
        return (self.verdict or "waiting") if self.submission.is_solution else "other"

    @property
    def counterexample(self) -> Run | None:
        return self.result.counterexample if self.result else None

    @property
    def line(self) -> int | None:
        """The likeliest."""
        return next(iter(self.result.lines_to_mark), None) if self.result else None

    @property
    def error(self) -> str:
        """The line of a crash's or a compiler's message that names the fault."""
        if not self.result or self.result.verdict not in ("runtime-error", "compile-error"):
            return ""
        lines = self.result.outcome.stderr.strip().split("\n")
        named = [line for line in lines if _ERROR.search(line)]
        is_first = self.result.verdict == "compile-error"
        return (named or lines)[0 if is_first else -1].strip()[:_LONGEST_ERROR]

    @property
    def cause(self) -> Sentence | None:
        """In words that are the same for all solutions with the same fault. For a pass, why it
        shows little."""
        if not (result := self.result):
            return None
        if result.verdict == "passed":
            return wording.doubt_of_a_pass(result)
        if result.mistakes.shown:
            return result.mistakes.shown[0].sentence
        if result.cautions.prints and result.cautions.prints.right_in:
            return tr("The answer is right, but it prints prompts or debug lines too.")
        if result.cautions.prints and result.cautions.prints.place is None:
            return tr("It prints more lines than the answer has, perhaps for debugging.")
        if result.cautions.is_unstable:
            return tr("It gives different answers to the same input.")
        if result.extent.condition and wording.condition(result):
            return _without_counts(result.extent.condition)
        return None


class Group(NamedTuple):
    kind: Kind
    cause: Sentence | None
    rows: list[Row]

    @property
    def title(self) -> Sentence:
        return _TITLES[self.kind]

    @property
    def hint(self) -> Sentence | None:
        result = self.rows[0].result
        return result.mistakes.shown[0].hint if result and result.mistakes.shown else None

    @property
    def example(self) -> Row | None:
        """The row with the shortest input that shows the cause. One that has other bugs too may
        fail there for another reason, and so is taken last."""

        def length(row: Row) -> tuple[bool, int, str]:
            assert row.result and row.counterexample
            text = row.counterexample.input
            return not row.result.mistakes.explain_all, len(text), text

        return min((row for row in self.rows if row.counterexample), key=length, default=None)


def grouped(rows: Iterable[Row]) -> list[Group]:
    """The commonest cause first, then those that were not checked, and those that pass."""
    alike: dict[tuple[Kind, str | None], list[Row]] = {}
    for row in rows:
        shown = row.result.mistakes.shown if row.result else ()
        alike.setdefault((row.kind, shown[0].id if shown else row.cause), []).append(row)
    groups = (Group(kind, _common_cause(rows), rows) for (kind, _), rows in alike.items())
    return sorted(groups, key=lambda group: (_LAST.get(group.kind, 0), -len(group.rows)))


def shared_folder(rows: Iterable[Row]) -> str:
    """What all the paths start with, up to its last `/`, and so need not be shown."""
    start = commonprefix([row.file for row in rows])
    return start[: start.rfind("/") + 1]


def _common_cause(rows: list[Row]) -> Sentence | None:
    """Less may be said of a mistake that stands beside other bugs, and that holds for all."""
    return min(rows, key=lambda row: bool(row.result and row.result.mistakes.explain_all)).cause


def _without_counts(condition: Condition) -> Sentence:
    if condition.kind == "everywhere":
        return tr("It fails almost everywhere.")
    if condition.kind == "mostly":
        return tr("It fails on most inputs.")
    if len(condition.clauses) == 1:
        return tr("It fails only when {clause}.", clause=condition.clauses[0])
    first, second = condition.clauses
    if condition.kind == "any-of":
        return tr("It fails only when {first}, or when {second}.", first=first, second=second)
    return tr("It fails only when {first}, and {second}.", first=first, second=second)
