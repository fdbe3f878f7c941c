"""Steps to draw, and ways to read the geometry back out of a picture."""

import re
from collections.abc import Iterator
from math import cos, radians, sin
from xml.etree.ElementTree import Element, fromstring

from hypothesis import strategies as st

from rollwork.machines import board, die, gears
from rollwork.problems.scenes import BoardScene, DicePairScene, DieScene, GearScene, Wave

ALMOST = 1 - 1e-6
NUMBER = r"-?(?:\d+\.?\d*|\.\d+)"
MARKUP = '</text><script a="var(--x)">&\x00'


def having(svg: str | Element, attribute: str) -> list[Element]:
    root = fromstring(svg) if isinstance(svg, str) else svg
    return [element for element in root.iter() if attribute in element.attrib]


def words(svg: str) -> list[str]:
    return ["".join(element.itertext()) for element in fromstring(svg).iter("text")]


def numbers(value: str) -> list[float]:
    return [float(number) for number in re.findall(NUMBER, value)]


def _local(element: Element, point: complex) -> complex:
    for name, inside in reversed(re.findall(r"(\w+)\((.*?)\)", element.get("transform", ""))):
        values = numbers(inside)
        if name == "translate":
            point += complex(*values)
        elif name == "scale":
            point *= values[0]
        elif name == "rotate":
            point *= complex(cos(radians(values[0])), sin(radians(values[0])))
        else:
            a, b, c, d, e, f = values
            point = complex(a, b) * point.real + complex(c, d) * point.imag + complex(e, f)
    return point


def located(root: Element, to_picture=lambda point: point) -> Iterator[tuple]:
    """Every element, with the function that takes its own points to the picture's."""

    def here(point: complex) -> complex:
        return to_picture(_local(root, point))

    yield root, here
    for child in root:
        yield from located(child, here)


def points(element: Element) -> list[complex]:
    """The points of a path of straight lines or of dots, or the place of a text."""
    if element.tag == "text":
        return [complex(float(element.get("x")), float(element.get("y")))]
    values = numbers(element.get("d").replace("h.01", ""))
    return [complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]


def roll(before: DieScene, move: str) -> DieScene:
    trail = [*before.trail, die.neighbour(before.trail[-1], move)]
    return before._replace(die=before.die.roll(move), trail=trail, move=move)


def command(before: GearScene, gear: int, spin: int) -> GearScene:
    motion = gears.plan(before.train, gears.Command(gear, spin))
    return before._replace(train=gears.carry_out(before.train, motion), motion=motion)


def throw(before: BoardScene, rolled: int, finish: board.Finish = "overshoot") -> BoardScene:
    game = board.Game(dict(before.jumps), goal=before.side**2, finish=finish)
    (player, square), *others = before.tokens
    move = game.move(square, rolled)
    tokens = [(player, move.end), *others]
    return before._replace(
        tokens=tokens, mover=player, move=move, route=[move], won=move.end >= game.goal
    )


moves = st.sampled_from(die.MOVES)
standard_dice = st.sampled_from(list(die.orientations(die.STANDARD)))
numbered_dice = st.builds(die.Die, *[st.integers(0, 999)] * 6)
facts = st.lists(st.tuples(st.text(max_size=30), st.text(max_size=30)), max_size=3).map(tuple)


@st.composite
def die_steps(draw) -> tuple[DieScene, DieScene]:
    pips = draw(st.booleans())
    before = DieScene(draw(standard_dice if pips else numbered_dice), [(0, 0)], pips=pips)
    if draw(st.booleans()):
        rows, columns = draw(st.integers(1, 20)), draw(st.integers(1, 20))
        cell = draw(st.integers(0, columns - 1)), -draw(st.integers(0, rows - 1))
        grid = [[row * column for column in range(columns)] for row in range(rows)]
        before = before._replace(grid=grid, trail=[cell], lit=frozenset([cell]), heading="E")
    scene = before._replace(facts=draw(facts))
    for move in draw(st.lists(moves, min_size=1, max_size=6)):
        before, scene = scene, roll(scene, move)
        x, y = scene.trail[-1]
        if scene.grid and not (0 <= x < columns and 0 <= -y < rows):
            scene = before._replace(move=move)
    return before, scene


@st.composite
def pair_steps(draw) -> tuple[DicePairScene, DicePairScene]:
    before = DicePairScene(draw(numbered_dice), draw(numbered_dice), facts=draw(facts))
    move = draw(moves)
    return before, before._replace(second=before.second.roll(move), move=move)


@st.composite
def gear_steps(draw) -> tuple[GearScene, GearScene]:
    train = draw(st.binary(min_size=1, max_size=9)) * draw(st.sampled_from([1, 1, 150]))
    scene = GearScene(train, [1] * len(train))
    for _ in range(draw(st.integers(1, 2))):
        gear, spin = draw(st.integers(0, len(train) - 1)), draw(st.sampled_from([1, -1]))
        before, scene = scene, command(scene, gear, spin)
    return before, scene


@st.composite
def board_steps(draw) -> tuple[BoardScene, BoardScene]:
    side = draw(st.sampled_from([10, 10, 10, 2, 3, 7, 20, 21, 150]))
    square = st.integers(1, side * side) | st.sampled_from([0, -5, side * side + 3, 10**14])
    jumps = draw(st.lists(st.builds(board.Jump, square, square), max_size=12))
    places = draw(st.lists(square, min_size=1, max_size=8))
    before = BoardScene(
        jumps,
        side,
        list(enumerate(places, start=len(places) > 1)),
        starts_off_board=draw(st.booleans()),
        facts=draw(facts),
    )
    rolled = draw(st.integers(0, 6) | st.sampled_from([-3, 40, 10**14]))
    return before, throw(before, rolled, draw(st.sampled_from(board.FINISHES)))


steps = die_steps() | pair_steps() | gear_steps() | board_steps()


def search(start: BoardScene) -> Iterator[BoardScene]:
    """A scene for each roll that a breadth-first search tries, then the route from the goal."""
    game = board.Game(dict(start.jumps), int(not start.starts_off_board), start.side**2)
    distances, arrivals, queue = {game.start: 0}, {}, [game.start]
    yield start._replace(wave=Wave(dict(distances), tuple(queue)))
    while queue and game.goal not in distances:
        source = queue.pop(0)
        for rolled in range(1, min(6, game.goal - source) + 1):
            move = game.move(source, rolled)
            if not (is_seen := move.end in distances):
                distances[move.end], arrivals[move.end] = distances[source] + 1, move
                queue.append(move.end)
            yield start._replace(
                move=move, wave=Wave(dict(distances), tuple(queue), source, is_seen)
            )
    route, square = [], game.goal
    while square in arrivals:
        route = [arrivals[square], *route]
        square = route[0].start
        yield start._replace(route=route, wave=Wave(distances, queue))
