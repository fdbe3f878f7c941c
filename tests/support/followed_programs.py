"""Correct Python solutions that keep their state in many ways, each with a slip to put in it."""

from typing import NamedTuple

from rollwork.cli.host import local_host
from rollwork.languages.base import Solution
from rollwork.languages.catalogue import by_suffix
from rollwork.problems.kits import KITS
from rollwork.wrong_line.finder import find_lines
from tests.support.runners import wait_for


class Style(NamedTuple):
    problem: str
    source: str
    slip: tuple[str, str]
    failing: str

    @property
    def slipped(self):
        assert self.source.count(self.slip[0]) == 1
        return self.source.replace(*self.slip)

    @property
    def line(self):
        return self.source[: self.source.index(self.slip[0])].count("\n") + 1


_ROLLS = "10 20 30 40 50 60\nNE\n"
_BOARD = "2 1\n2 60\n31 98\n65 30\n"

STYLES = {
    "six names, moved one at a time": Style(
        "aoj-itp1-11-a",
        """a, b, c, d, e, f = map(int, input().split())
for move in input():
    for _ in range(3 if move in "SW" else 1):
        t = a
        if move in "NS":
            a = b
            b = f
            f = e
            e = t
        else:
            a = d
            d = f
            f = c
            c = t
print(a)
""",
        ("d = f\n", "d = e\n"),
        "10 20 30 40 50 60\nEE\n",
    ),
    "an object with strings in a dict, rolled by a loop on one line": Style(
        "aoj-itp1-11-a",
        """RINGS = {"N": "ufdb", "S": "ubdf", "E": "uldr", "W": "urdl"}
class Die:
    def __init__(self, faces):
        self.at = dict(zip("ufrlbd", faces))
    def roll(self, ring):
        self.at.update(zip(ring, [self.at[side] for side in ring[1:] + ring[0]]))
die = Die(input().split())
for move in input(): die.roll(RINGS[move])
print(die.at["u"])
""",
        ('"E": "uldr"', '"E": "urdl"'),
        _ROLLS,
    ),
    "indices that roll, from a function that returns them": Style(
        "aoj-itp1-11-a",
        """def rolled(o, move):
    if move in "NS":
        return [o[int(i)] for i in ("152304" if move == "N" else "402351")]
    return [o[int(i)] for i in ("310542" if move == "E" else "215043")]
faces, order = input().split(), list(range(6))
for move in input():
    order = rolled(order, move)
print(faces[order[0]])
""",
        ('"310542"', '"215043"'),
        _ROLLS,
    ),
    "three faces, and many cases": Style(
        "uva-10409",
        """top, north, west = 1, 2, 3
while n := int(input()):
    top, north, west = 1, 2, 3  # afresh
    for way in [input()[0] for _ in range(n)]:
        if way in "ns":
            top, north = (7 - north, top) if way == "n" else (north, 7 - top)
        else:
            top, west = (west, 7 - top) if way == "e" else (7 - west, top)
    print(top)
""",
        ("top, north, west = 1, 2, 3  # afresh", "pass"),
        "1\nnorth\n1\nnorth\n0\n",
    ),
    "faces that lie still under labels, on a padded map": Style(
        "boj-14499",
        """n, m, r, c, _ = map(int, input().split())
grid = [[0]] + [[0, *map(int, input().split())] for _ in range(n)]
r, c, faces, up, down, east, south = r + 1, c + 1, [0] * 7, 1, 6, 3, 5
for way in map(int, input().split()):
    nr, nc = r + (way == 4) - (way == 3), c + (way == 1) - (way == 2)
    if 1 <= nr <= n and 1 <= nc <= m:
        r, c = nr, nc
        if way < 3:
            up, east = (7 - east, up) if way == 1 else (east, down)
        else:
            up, south = (south, down) if way == 3 else (7 - south, up)
        down = 7 - up
        if grid[r][c]:
            faces[down], grid[r][c] = grid[r][c], 0
        else:
            grid[r][c] = faces[down]
        print(faces[up])
""",
        ("grid[r][c], 0", "grid[r][c], 1"),
        "1 4 0 0 6\n0 7 0 0\n1 2 1 1 1 2\n",
    ),
    "a heading that is reversed in a pass of its own": Style(
        "boj-23288",
        """n, m, k = map(int, input().split())
grid = {(r, c): int(v) for r in range(n) for c, v in enumerate(input().split())}
WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)
def size(cells):
    near = {(r + a, c + b) for r, c in cells for a, b in WAYS}
    more = cells | {p for p in near if grid.get(p) == grid[min(cells)]}
    return len(cells) if more == cells else size(more)
die, at, way, score = [1, 6, 2, 5, 3, 4], (0, 0), 0, 0
while k:
    ahead = at[0] + WAYS[way][0], at[1] + WAYS[way][1]
    if ahead not in grid:
        way ^= 2
        continue
    at, k = ahead, k - 1
    die = [die[int(i)] for i in ("542301", "231045", "452310", "320145")[way]]
    score += grid[at] * size({at})
    way = (way + (die[1] > grid[at]) - (die[1] < grid[at])) % 4
print(score)
""",
        ("die[1] > grid", "die[1] >= grid"),
        "3 3 2\n1 3 9\n2 5 4\n7 8 6\n",
    ),
    "strings of teeth in a dict, inside a function": Style(
        "boj-14891",
        """def main():
    gears = {n: input() for n in (1, 2, 3, 4)}
    def turn(n, spin, came):
        for side in {-1, 1} - {came}:
            if n + side in gears and gears[n][2 * side] != gears[n + side][-2 * side]:
                turn(n + side, -spin, -side)
        gears[n] = gears[n][-spin:] + gears[n][:-spin]
    for _ in range(int(input())):
        turn(*map(int, input().split()), 0)
    print(sum(int(gears[n][0]) << n - 1 for n in gears))
main()
""",
        ("if n + side in gears", "if n + side in (2, 3, 4)"),
        "10100000\n01010001\n11100101\n00111001\n1\n2 1\n",
    ),
    "offsets in place of turning": Style(
        "boj-14891",
        """teeth, top = [input() for _ in range(4)], [0] * 4
for _ in range(int(input())):
    n, spin = map(int, input().split())
    grips = [teeth[i][(top[i] + 2) % 8] != teeth[i + 1][(top[i + 1] + 6) % 8] for i in range(3)]
    for i in range(4):
        if all(grips[min(i, n - 1) : max(i, n - 1)]):
            top[i] -= spin * (-1) ** abs(i - n + 1)
print(sum(int(teeth[i][top[i] % 8]) << i for i in range(4)))
""",
        ("all(grips", "i == n - 1 or any(grips"),
        "00100000\n00000000\n00000001\n00000000\n1\n1 1\n",
    ),
    "a token that stops at the goal": Style(
        "nptel-snakes-2",
        """jumps = dict(map(int, pair.split(":")) for pair in input().split(","))
at = 0
for roll in input().split(","):
    at = min(at + int(roll), 100)
    if at in jumps:
        at = jumps[at]
print("Yes" if at == 100 else "No", end="")
""",
        ("at in jumps", "jumps.get(at, 0) > at"),
        "3:95, 97:2\n3, 2, 6\n",
    ),
    "a table from 0 that is improved until it settles": Style(
        "boj-16928",
        """jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
best, waiting = [1] + [999] * 99, {0}
while waiting:
    waiting.remove(at := min(waiting))
    for end in [jumps.get(to + 1, to + 1) - 1 for to in range(at + 1, min(at + 7, 100))]:
        if best[at] + 1 < best[end]:
            best[end] = best[at] + 1
            waiting.add(end)
print(best[99] - 1)
""",
        ("< best[end]", "< best[end] and end > at"),
        _BOARD,
    ),
    "a search by levels": Style(
        "boj-16928",
        """jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
seen, level, rolls = {1}, [1], 0
while 100 not in seen:
    rolls, last, level = rolls + 1, level, []
    for at in last:
        for end in {jumps.get(to, to) for to in range(at + 1, at + 7)} - seen:
            seen.add(end)
            level.append(end)
print(rolls)
""",
        ("jumps.get(to, to)", "max(jumps.get(to, to), to)"),
        "1 1\n2 88\n94 3\n",
    ),
}

LATE_JUMP = """jumps = dict(map(int, pair.split(":")) for pair in input().split(","))
at = 0
for roll in input().split(","):
    at = jumps.get(at, at) + int(roll)
at = jumps.get(at, at)
print("No" if at >= 100 else "Yes", end="")
"""
"""Its order of updates is valid. Only its last line is wrong."""

LATE_EXCHANGE = """n, m, r, c, _ = map(int, input().split())
grid, die = [list(map(int, input().split())) for _ in range(n)], [0] * 6
for way in map(int, input().split()):
    nr, nc = r + (way == 4) - (way == 3), c + (way == 1) - (way == 2)
    if 0 <= nr < n and 0 <= nc < m:
        die[1], grid[r][c] = (grid[r][c], 0) if grid[r][c] else (die[1], die[1])
        r, c = nr, nc
        die = [die[int(i)] for i in ("542301", "452310", "320145", "231045")[way - 1]]
        print(die[0] + 1)
"""
"""It trades with a cell on leaving it, which is valid. Only its last line is wrong."""

SEARCH = """jumps = dict(map(int, input().split()) for _ in range(sum(map(int, input().split()))))
dist, waiting = [-1, 0] + [-1] * 99, [1]
while waiting:
    at = waiting.pop(0)
    for roll in range(1, 7):
        end = jumps.get(at + roll, at + roll)
        if end <= 100 and dist[end] < 0:
            dist[end] = dist[at] + 1
            waiting.append(end)
print(dist[100])
"""


def findings(problem_id, source, failing, verdict="wrong-answer", file_name="a.py"):
    return watched(problem_id, source, failing, verdict, file_name)[1]


def watched(problem_id, source, failing, verdict, file_name="a.py"):
    kit, language = KITS[problem_id], by_suffix(file_name)

    async def find(host):
        solution = Solution(kit.problem, source, file_name)
        recorder = await language.recorder(solution, await host.load(language.id, solution), host)
        return recorder, await find_lines(kit, recorder, failing, verdict, lambda _, output: output)

    with local_host(kit.problem.judge) as host:
        return wait_for(find(host))
