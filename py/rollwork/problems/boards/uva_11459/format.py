"""How the input of UVa 11459 is read and written."""

from collections.abc import Sequence

from rollwork.machines.board import GOAL, Match
from rollwork.problems.boards.lines import JUMP_OUTLINE, START, JumpLines, write_jumps
from rollwork.problems.boards.moves import count_rolls
from rollwork.problems.boards.uva_11459 import fast
from rollwork.problems.formats import Format
from rollwork.problems.layout import column, counted, numbers, table
from rollwork.reading.outline import COUNT
from rollwork.reading.reader import CASE_COUNT, Line, Number, Reader
from rollwork.sentences import tr, trn

MILLION = 1_000_000
_MOST_PLAYERS_IN_ALL = 2 * MILLION
"""Each costs a line of output, but nothing in the input."""

_COUNTS = (
    Number(tr("the number of players"), least=1, limit=(1, MILLION)),
    Number(tr("the number of jumps")),
    Number(tr("the number of rolls"), limit=(0, MILLION)),
)


def _read(reader: Reader) -> Sequence[Match]:
    everyone = 0

    def read_case(reader: Reader) -> Match:
        nonlocal everyone
        line = reader.line(tr("the numbers of players, jumps and rolls"))
        players, jumps, rolls = line.numbers(*_COUNTS)
        jump_count = trn("{count:,} jump", "{count:,} jumps", jumps)
        both = tr("{first} and {second}", first=jump_count, second=count_rolls(rolls))
        reader.require_rows(jumps + rolls, both, line)
        if not (jumps and rolls):
            line.note("none", tr("this case has {both}; expected at least one of each", both=both))
        board = JumpLines(reader, ends=(START, GOAL)).read(jumps, "jump")
        case = Match(players, board, fast.read_rolls(reader, rolls))
        if (everyone := everyone + players) > _MOST_PLAYERS_IN_ALL:
            message = tr(
                "this makes {players:,} players; expected at most {most:,} in all cases together",
                players=everyone,
                most=_MOST_PLAYERS_IN_ALL,
            )
            raise Line(reader, line.row).error(message)
        return case

    return reader.counted_cases(read_case, CASE_COUNT)


def _write(case: Match) -> str:
    counts = f"{case.players} {len(case.jumps)} {len(case.rolls)}\n"
    return counts + write_jumps(case.jumps) + fast.write_rolls(case.rolls)


FORMAT = Format(
    _read,
    _write,
    counted(
        numbers("a b c", rf"{COUNT} \d+ \d+"),
        table("jumps", ("b", GOAL // 2), JUMP_OUTLINE),
        column("rolls", ("c", MILLION), "[1-6]"),
    ),
)
