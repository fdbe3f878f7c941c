"""The one sentence that stands beside each line of a result."""

from rollwork.checking.findings import Blame
from rollwork.checking.result import Result
from rollwork.sentences import Sentence, tr, verbatim

_LONGEST = 200


def line_notes(result: Result) -> list[Blame]:
    """The likeliest first."""
    said = dict(result.findings.lines)
    return [Blame(line, said.get(line) or _what_happened(result)) for line in result.lines_to_mark]


def _what_happened(result: Result) -> Sentence:
    """At the line that the run or the compiler itself names."""
    outcome = result.outcome
    if outcome.notes and (outcome.writes_outside or not outcome.failure):
        return outcome.notes[0]
    rows = [row.strip() for row in outcome.stderr.splitlines()]
    if result.verdict == "compile-error":
        errors = (row for row in rows if "error" in row.lower())
        fallback = tr("It does not compile at this line.")
    else:
        errors = (row for row in reversed(rows) if outcome.error and outcome.error in row)
        fallback = tr("It crashes at this line.") if outcome.failure else tr("Look at this line.")
    error = next(errors, "")
    # Backticks in a sentence mark code.
    return verbatim(error.replace("`", "'")) if 0 < len(error) <= _LONGEST else fallback
