"""What each problem's input holds, in pieces that the languages with braces all have."""

from collections.abc import Sequence
from string import Template
from textwrap import indent
from typing import NamedTuple

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.starters.dialects import Dialect


class Piece(NamedTuple):
    kind: str
    """The name of a dialect's template."""
    name: str = ""
    length: str = ""
    most: int = 0
    """The greatest length, for a language whose arrays have a fixed size."""
    width: str = ""
    widest: int = 0
    body: Sequence["Piece"] = ()


def _ints(names: str) -> Piece:
    return Piece("int", names)


def _table(name: str, length: str, most: int, width: int) -> Piece:
    return Piece("table", name, length, most, str(width), width)


def _cases(*body: Piece) -> list[Piece]:
    return [_ints("t"), Piece("cases", body=body)]


_FACES = Piece("row", "faces", "6", 6)
_GRID = Piece("table", "grid", "n", 20, "m", 20)
_LADDERS, _SNAKES = _table("ladders", "n", 15, 2), _table("snakes", "m", 15, 2)

_LAYOUTS: dict[str, Sequence[Piece]] = {
    "zoj-1208": [Piece("lines of moves")],
    "boj-14891": [Piece("words", "gears", "4", 4), _ints("k"), _table("commands", "k", 100, 2)],
    "nptel-snakes-1": [Piece("pairs")],
    "nptel-snakes-2": [Piece("pairs"), Piece("rolls")],
    "boj-15662": [
        _ints("t"),
        Piece("words", "gears", "t", 1000),
        _ints("k"),
        _table("commands", "k", 1000, 2),
    ],
    "swea-4013": _cases(_ints("k"), _table("gears", "4", 4, 8), _table("commands", "k", 20, 2)),
    "boj-14499": [_ints("n m x y k"), _GRID, Piece("row", "commands", "k", 1000)],
    "boj-23288": [_ints("n m k"), _GRID],
    "uva-10409": [Piece("until zero", body=[Piece("words", "rolls", "n", 1024)])],
    "aoj-itp1-11-a": [_FACES, Piece("letters", "rolls", most=101)],
    "aoj-itp1-11-b": [_FACES, _ints("q"), _table("questions", "q", 24, 2)],
    "aoj-itp1-11-c": [_FACES._replace(name="first"), _FACES._replace(name="second")],
    "aoj-itp1-11-d": [_ints("n"), _table("dice", "n", 100, 6)],
    "boj-16928": [_ints("n m"), _LADDERS, _SNAKES],
    "hackerrank-quickest-way-up": _cases(_ints("n"), _LADDERS, _ints("m"), _SNAKES),
    "uva-11459": _cases(
        _ints("a b c"), _table("jumps", "b", 50, 2), Piece("long row", "rolls", "c", 1_000_000)
    ),
}


def written(problem_id: str, dialect: Dialect) -> str:
    judge = PROBLEMS[problem_id].judge
    if judge.method:
        return Template(dialect["method"]).substitute(method=judge.method)
    pieces = _LAYOUTS[problem_id]
    frame = dialect.get(f"{pieces[0].kind} program", dialect["program"])
    return _filled(frame, pieces, dialect, java_class=judge.java_class)


def _code(piece: Piece, dialect: Dialect) -> str:
    names = piece.name.split()
    values = {key: str(value) for key, value in piece._asdict().items()}
    if piece.kind == "int":
        values = {
            "names": ", ".join(names),
            "formats": " ".join("%d" for _ in names),
            "each": "".join(Template(dialect["each int"]).substitute(name=n) for n in names),
        }
        values["each"] = values["each"].removesuffix(", ")
    template = dialect.get(piece.kind) or dialect[piece.kind.removeprefix("long ")]
    return _filled(template, piece.body, dialect, **values)


def _filled(template: str, pieces: Sequence[Piece], dialect: Dialect, /, **values: str) -> str:
    """The pieces take the place of the line `$body`, as deep as that is indented."""
    margin = template.partition("$body")[0].rpartition("\n")[2]
    body = indent("\n".join(_code(piece, dialect) for piece in pieces), margin).lstrip()
    return Template(template).substitute(values, body=body)
