"""Finding a line by trying edits."""

import pytest

from rollwork.problems.judges import BAEKJOON
from rollwork.wrong_line.imitation.running import imitation_of
from rollwork.wrong_line.mending.edits import Edits
from tests.support.followed_programs import findings

_FLOOD = """n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def size(r, c, seen):
    seen.add((r, c))
    for dr, dc in WAYS:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and (y, x) not in seen:
            if grid[y][x] == grid[r][c]:
                size(y, x, seen)
    return len(seen)
top, east, south = 1, 3, 5
r = c = way = total = 0
for _ in range(k):
    if not (0 <= r + WAYS[way][0] < n and 0 <= c + WAYS[way][1] < m):
        way = (way + 2) % 4
    r, c = r + WAYS[way][0], c + WAYS[way][1]
    if way == 0: top, east = 7 - east, top
    if way == 1: top, south = 7 - south, top
    if way == 2: top, east = east, 7 - top
    if way == 3: top, south = south, 7 - top
    total += grid[r][c] * size(r, c, set())
    way = (way + (7 - top > grid[r][c]) - (7 - top < grid[r][c])) % 4
print(total)
"""
_SEARCH = """#include <stdio.h>
int jump[101], rolls[101], queue[101], size;
int main(void) {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) { scanf("%d %d", &a, &b); jump[a] = b; }
    queue[size++] = 1;
    for (int i = 0; i < size; i++)
        for (int to = queue[i] + 1; to <= queue[i] + 6 && to <= 100; to++) {
            int end = jump[to] ? jump[to] : to;
            if (rolls[end] != 0) {
                rolls[end] = rolls[queue[i]] + 1;
                queue[size++] = end;
            }
        }
    printf("%d", rolls[100]);
}
"""
_RACE = """#include <stdio.h>
int square[1000001], jump[200];
int main(void) {
    int games, players, jumps, rolls, a, b;
    scanf("%d%d%d%d", &games, &players, &jumps, &rolls);
    for (int i = 0; i < players; i++) square[i] = 1;
    while (jumps--) { scanf("%d%d", &a, &b); jump[a] = b; }
    for (int i = 0; i < rolls; i++) {
        scanf("%d", &a);
        a += square[i % players];
        if ((square[i % players] = jump[a] ? jump[a] : a) >= 100) break;
    }
    for (int i = 0; i < players; i++)
        printf("Position of player %d is %d.\\n", i + 1, square[i]);
}
"""


def _lines(found):
    return [blame.line for blame in found.lines]


def test_a_wrong_bound_in_a_flood_fill_is_named_alone():
    slipped = _FLOOD.replace("0 <= x < m and (", "1 <= x < m and (")
    found = findings("boj-23288", slipped, "2 2 1\n1 1\n1 1\n")
    assert (_lines(found), found.remarks) == ([8], ())


@pytest.mark.compilers
def test_a_search_that_never_starts_is_traced_to_its_condition():
    found = findings("boj-16928", _SEARCH, "1 1\n2 3\n5 4\n", file_name="a.c")
    assert _lines(found)[0] == 11


@pytest.mark.compilers
def test_a_line_that_prints_from_an_array_too_large_to_record_is_not_blamed():
    found = findings("uva-11459", _RACE, "1\n1 1 2\n2 99\n1\n6\n", file_name="a.c")
    assert not {13, 14} & set(_lines(found))


@pytest.mark.compilers
def test_a_line_that_only_prints_an_item_does_not_come_first():
    source = _RACE.replace("int square[1000001], jump[200];", "char square[9]; int jump[200];")
    found = findings("uva-11459", source, "1\n1 1 2\n2 99\n1\n6\n", file_name="a.c")
    assert _lines(found)[:1] != [14]
    assert "No step was seen" not in " ".join(found.remarks)


def test_a_name_that_is_never_read_is_tried_however_far_away_it_is():
    source = "n, m = 2, 3\n" + "".join(f"v{i} = n; v{i} += v{i}\n" for i in range(30)) + "print(n)"
    imitation, printed = imitation_of("python", source, BAEKJOON), []
    for edit in Edits(imitation.tree).on(32):
        with edit.made():
            printed.append((imitation.run("", 2000).words, edit.changes[0][1]))
    assert any(words == ["3"] and getattr(node, "name", "") == "m" for words, node in printed)


def test_each_edit_is_taken_back():
    imitation = imitation_of("python", _FLOOD, BAEKJOON)
    edits, text, answers = Edits(imitation.tree), "2 2 3\n1 1\n1 4\n", set()
    before = imitation.run(text, 2000)
    for edit in (edit for line in edits.lines for edit in edits.on(line)):
        with edit.made():
            answers.add(str(imitation.run(text, 2000).words))
    assert len(answers) > 5
    assert imitation.run(text, 2000) == before
