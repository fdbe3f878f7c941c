"""SW Expert Academy 4013, Unusual Magnets."""

from collections.abc import Sequence

from rollwork.machines.gears import TEETH, Gear, poles
from rollwork.problems.formats import Format
from rollwork.problems.gears import lines
from rollwork.problems.gears.hand import HAND
from rollwork.problems.gears.rules import RULES, GearModel, Turns
from rollwork.problems.judges import SWEA
from rollwork.problems.problem import Example, Problem, Statement
from rollwork.reading.outline import COUNT, Outline
from rollwork.reading.reader import CASE_COUNT, Line, Number, Reader
from rollwork.sentences import paragraph, tr, trc

MOST_CASES = 50
MOST_COMMANDS = 20

_POLE = Number(
    tr("a pole"), 0, 1, refusal=lambda n: tr("there is no pole {n}; expected 0 (N) or 1 (S)", n=n)
)


def _read(reader: Reader) -> Turns:
    number = lines.read_count(reader, MOST_COMMANDS)
    train = bytes(reader.each(4, tr("a gear of 8 poles"), _read_gear))
    return Turns(train, lines.read_commands(reader, number, train))


def _read_gear(line: Line) -> Gear:
    return int("".join(map(str, line.numbers(*[_POLE] * TEETH))), 2)


def _write(case: Turns) -> str:
    gears = "".join(" ".join(poles(gear)) + "\n" for gear in case.train)
    return f"{len(case.commands)}\n{gears}{lines.write_commands(case.commands)}"


class _NumberedAnswers(GearModel):
    def output(self, cases: Sequence[Turns]) -> str:
        return "".join(f"#{number} {self.answer(case)}" for number, case in enumerate(cases, 1))


MODEL = _NumberedAnswers()
PROBLEM = Problem(
    id="swea-4013",
    judge=SWEA,
    number="4013",
    title=trc("title of SWEA 4013", "Unusual Magnets"),
    seconds=3,
    machine="gears",
    statement=Statement(
        paragraph(tr("Four magnetic gears stand in a row, numbered from 1 at the left."), RULES),
        tr(
            "The number of cases, up to 50. Each case has **K first**, from 1 to 20; then four "
            "lines of 8 digits with spaces between: each gear's poles, clockwise from 12 o'clock; "
            "then K lines of `gear direction`, where `1` is clockwise and `-1` anticlockwise."
        ),
        tr(
            "For case t, counted from 1, a line `#t score`. The score is the sum of 1, 2, 4 and 8 "
            "for those of gears 1 to 4 that end with S at 12 o'clock."
        ),
    ),
    examples=(
        Example(
            tr("Two cases"),
            "2\n2\n1 0 1 1 0 1 0 0\n0 1 0 1 0 0 0 1\n1 1 1 0 0 1 0 1\n0 0 1 1 1 0 0 1\n2 1\n4 -1\n"
            "1\n0 0 1 0 0 0 0 1\n0 1 1 0 0 0 0 0\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n1 1\n",
        ),
        Example(
            tr("Compare first, then turn"),
            "1\n1\n0 0 1 0 0 0 0 0\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 1\n",
        ),
    ),
    format=Format(
        lambda reader: reader.counted_cases(_read, CASE_COUNT._replace(limit=(1, MOST_CASES))),
        _write,
        head="{}\n",
        outline=Outline([COUNT, COUNT, *["[01] " * TEETH] * 4, "[1-4] -?1 +"], again_from=1),
    ),
    model=MODEL,
    hand=HAND,
)
