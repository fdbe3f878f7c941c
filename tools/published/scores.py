"""The answers as tables, and as a sheet for a model to judge."""

import json
from collections.abc import Callable, Iterator, Sequence

from tools.published.measuring import Answered

Share = Callable[[Sequence[int], Sequence[int]], bool]
"""Whether a sample counts, from its wrong lines and the lines that were given."""

_NEAR = 2
_LONGEST_VALUE = 600

OF_SLIPS: dict[str, Share] = {
    "First": lambda wrong, given: bool(given) and given[0] in wrong,
    "Among the lines": lambda wrong, given: any(line in wrong for line in given),
    "Only other lines": lambda wrong, given: bool(given) and not set(given) & set(wrong),
}
OF_BUGS: dict[str, Share] = {
    "A line within two": lambda wrong, given: any(
        abs(line - other) <= _NEAR for line in given for other in wrong
    ),
    "Any line": lambda wrong, given: bool(given),
}


def table(title: str, answers: Sequence[Answered], shares: dict[str, Share]) -> str:
    """In Markdown: all of them, then by language, by machine and by kind of slip."""
    rows = [[title, "Count", *shares], ["---"] * (len(shares) + 2)]
    for name, group in _groups(answers):
        lines = [(sample.lines, said.get("lines") or []) for sample, said in group]
        counts = (sum(share(*each) for each in lines) for share in shares.values())
        rows.append([name, str(len(group)), *(f"{n} ({n / len(group):.0%})" for n in counts)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def surprises(answers: Sequence[Answered]) -> Iterator[str]:
    """Checks that broke down, right programs that failed and wrong ones that passed."""
    for sample, said in answers:
        if "error" in said:
            yield f"{sample.file}: the check broke down: {said['error'].strip()[-200:]}"
        elif (said["verdict"] == "passed") != (sample.role in ("correct", "verdict")):
            yield f"{sample.file} ({sample.role}): {said['verdict']}"


def sheet(answers: Sequence[Answered]) -> str:
    """Each fault beside all that was said of it."""
    blocks = []
    for sample, said in answers:
        rows = [f"## {sample.file}", f"Fault, at lines {sample.lines}: {sample.fault}"]
        rows += (
            f"- {key}: {json.dumps(value, ensure_ascii=False)[:_LONGEST_VALUE]}"
            for key, value in said.items()
            if value and key != "link"
        )
        blocks.append("\n".join(rows) + "\n")
    return "\n".join(blocks)


def _groups(answers: Sequence[Answered]) -> Iterator[tuple[str, Sequence[Answered]]]:
    yield "all", answers
    for field in "language", "machine", "kind":
        for name in sorted({getattr(sample, field) for sample, _ in answers} - {""}):
            yield name, [each for each in answers if getattr(each[0], field) == name]
