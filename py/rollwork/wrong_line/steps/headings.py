"""Finding the variable that holds a heading. It has any code, so it is known by the moves made."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, permutations

from rollwork.checking.recording import Data, Path
from rollwork.machines.die import MOVES, OFFSETS, Move
from rollwork.wrong_line.state_parts import COLUMN, HEADING, ROW
from rollwork.wrong_line.steps.cases import Followed, FollowedCase
from rollwork.wrong_line.steps.readings import Reading

_ENOUGH_MOVES = 8
_LEAST_SHARE = 0.6
_MOVE_BY = {offset: move for move, offset in OFFSETS.items()}


def heading_reading(
    cases: Sequence[FollowedCase], followed: Followed, changing: Mapping[Path, Data]
) -> Reading | None:
    seen = [(case, *each) for case in cases for each in _headings(case, followed)]
    best, most = None, max(_ENOUGH_MOVES, _LEAST_SHARE * len(seen))
    for path in changing:
        pairs = Counter((str(c.run.flow.run.at(path, c.ends[at])), way) for c, at, way in seen)
        if len(codes := sorted({code for code, _ in pairs})) not in (3, 4):
            continue
        for ways in permutations(MOVES, len(codes)):
            if (count := sum(pairs[pair] for pair in zip(codes, ways, strict=True))) > most:
                best, most = _coded(path, dict(zip(codes, ways, strict=True))), count
    return best


def _coded(path: Path, ways: Mapping[str, Move]) -> Reading:
    return Reading(path, lambda data, _: ways.get(str(data)), None)


def _headings(case: FollowedCase, followed: Followed) -> Iterator[tuple[int, Move]]:
    """Numbers of passes, each with the way that the die then heads, as far as that can be told."""
    for step, following in pairwise(case.steps(followed)):
        if step.wrong:
            break
        if not following.wrong:
            yield step.passes, str(step.right[HEADING])
    if ROW in followed and COLUMN in followed:
        cells = list(zip(case.values(followed[ROW]), case.values(followed[COLUMN]), strict=True))
        rows, columns = len(case.first.grid), len(case.first.grid[0])
        for passes, (here, there) in enumerate(pairwise(cells)):
            match *here, *there:
                case int(row), int(column), int(to_row), int(to_column):
                    # With the edge just behind it, the die may have been reversed.
                    is_free = 0 <= 2 * row - to_row < rows and 0 <= 2 * column - to_column < columns
                    if is_free and (move := _MOVE_BY.get((to_column - column, row - to_row))):
                        yield passes, move
