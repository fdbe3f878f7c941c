"""What is said of a variable that follows the state."""

from collections.abc import Iterable
from typing import NamedTuple

from rollwork.checking.recording import Path, holder_of, name_of
from rollwork.machines.die import NAMES
from rollwork.problems.table import FACE_LABELS
from rollwork.sentences import Sentence, listed, paragraph, tr, verbatim
from rollwork.wrong_line.readings import Reading
from rollwork.wrong_line.state_parts import Part, Plain


class Finding(NamedTuple):
    sentence: Sentence
    moment: int
    line: int | None = None
    states: str = ""


def difference(part: Part, reading: Reading, own: Plain, right: Plain) -> Sentence:
    path, shift = reading.path, reading.shift
    name = reading.name
    if isinstance(own, list) and isinstance(right, list):
        cells = ((r, c) for r, row in enumerate(own) for c in range(len(row)))
        r, c = next((r, c) for r, c in cells if own[r][c] != right[r][c])
        name = name_of((*path, r + (shift or 0), c + (shift or 0)))
        own, right = own[r][c], right[r][c]
    elif shift and isinstance(own, int) and isinstance(right, int):
        own, right = own + shift, right + shift
    said = {"name": name, "own": own, "right": right}
    if part.kind == "face" and len(path) > 1 and not reading.table:
        return _face(str(part.which), path, own, right)
    if reading.table:
        face = FACE_LABELS[str(part.which)]
        return tr("`{name}` ({face}) is {own}; it should be {right}.", face=face, **said)
    if part.kind == "gear":
        n = int(part.which) + 1
        return tr("`{name}` has gear {n} as {own}; it should have {right}.", n=n, **said)
    if part.kind == "heading":
        ways = {"own": NAMES[str(own)], "right": NAMES[str(right)]}
        return tr("`{name}` heads {own}; it should head {right}.", name=name, **ways)
    return tr("`{name}` is {own}; it should be {right}.", **said)


def _face(side: str, path: Path, own: Plain, right: Plain) -> Sentence:
    die = holder_of(path)
    die = holder_of(die) if isinstance(die[-1], int) else die  # a row of its net
    said = {"name": name_of(die), "own": own, "right": right}
    if side == "top":
        return tr("`{name}` has {own} on top; it should have {right}.", **said)
    if side == "bottom":
        fact = tr("`{name}` has {own} at the bottom; it should have {right}.", **said)
    else:
        way = NAMES[side[0].upper()]
        fact = tr("`{name}` has {own} facing {way}; it should have {right}.", way=way, **said)
    return paragraph(fact, tr("That face is `{name}`.", name=name_of(path)))


def after_line(line: int) -> Sentence:
    return tr("After line {line}, a value is wrong.", line=line)


def right_to_the_end(paths: Iterable[Path]) -> Sentence:
    names = dict.fromkeys(verbatim(f"`{name_of((path[0],))}`") for path in paths)
    return tr(
        "The state in {names} is right to the end, so the fault lies in working out or printing "
        "the answer.",
        names=listed(names),
    )
