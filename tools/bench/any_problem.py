"""A problem of the collection in the page, with the compiler loaded, from the click to a pass.

Baekjoon 14503 has a reference in C++, a generator in Python, and one generator and a validator that
use testlib.
"""

from collections.abc import Iterator
from statistics import median

from tests.support.judged_programs import PLAIN, SOLUTIONS
from tests.support.page import App
from tools.bench.checker import timed_check
from tools.bench.figure import Figure

CLONE = "ROLLWORK_COLLECTION"
"""The environment variable that names a clone of testcase.ac's repository."""

_PYTHON = """\
n, m = map(int, input().split())
r, c, d = map(int, input().split())
room = [list(map(int, input().split())) for _ in range(n)]
dr, dc, cleaned = [-1, 0, 1, 0], [0, 1, 0, -1], 0
while room[r][c] != 1:
    cleaned += room[r][c] == 0
    room[r][c] = 2
    for _ in range(4):
        d = (d + 3) % 4
        if room[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
            break
    else:
        r, c = r - dr[d], c - dc[d]
print(cleaned)
"""
_CPP = """\
#include <bits/stdc++.h>
using namespace std;
int n, m, r, c, d, cleaned, room[50][50], dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
int main() {
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n * m; i++) cin >> room[i / m][i % m];
    while (room[r][c] != 1) {
        cleaned += room[r][c] == 0;
        room[r][c] = 2;
        int way = -1;
        for (int turns = 0; turns < 4 && way < 0; turns++) {
            d = (d + 3) % 4;
            if (room[r + dr[d]][c + dc[d]] == 0) way = 1;
        }
        r += way * dr[d], c += way * dc[d];
    }
    cout << cleaned << endl;
}
"""
_TIMED_SEARCH = """(query) => {
  const box = document.querySelector('#problem-search'), started = performance.now();
  box.value = query;
  box.dispatchEvent(new Event('input', {bubbles: true}));
  return performance.now() - started;
}"""


def _seconds_to_pass(app: App, source: str) -> float:
    seconds, _ = timed_check(app, source)
    assert app.verdict() == "passed", app["#result"].inner_text()
    return seconds


def measure(app: App) -> Iterator[Figure]:
    app["#problem"].select_option(PLAIN)
    app.open_checker()
    app["#code-language"].select_option("cpp")
    _seconds_to_pass(app, SOLUTIONS["cpp"])

    app["#problem-search"].fill("14503")
    app["[data-id=boj-14503]"].wait_for()
    keys = [app.page.evaluate(_TIMED_SEARCH, query) for query in ("b", "boj", "1", "수", "14503")]
    yield Figure("A key in the search, slowest", max(keys), "ms", at_most=50)
    app["#problem-search"].press("Enter")
    app["#files-form"].wait_for()

    app["#code-language"].select_option("python")
    first = _seconds_to_pass(app, _PYTHON)
    yield Figure("The first verdict on a testlib problem", first, "s", at_most=12)
    for language, name, source, most in ("python", "Python", _PYTHON, 2), ("cpp", "C++", _CPP, 3):
        app["#code-language"].select_option(language)
        times = [_seconds_to_pass(app, source + "\n" * edit) for edit in (1, 2, 3)]
        yield Figure(f"After an edit, median: {name}", median(times), "s", at_most=most)
