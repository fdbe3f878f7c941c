"""A class in the page, from choosing its zip until the table is whole. No worker is warm."""

from collections.abc import Iterator
from time import monotonic

from tests.support import programs
from tests.support.classes import check_class, zipped
from tests.support.page import App
from tools.bench.figure import Figure

PROBLEM = "boj-14499"

_SLIPS = (
    ("0 <= x + dx < n", "0 < x + dx < n"),
    ("0 <= y + dy < m", "0 <= y + dy <= m"),
    ("grid[x][y] == 0", "grid[x][y] <= 1"),
    ("die = [0] * 6", "die = [0] * 5 + [1]"),
    ("print(die[0])", "print(die[0] % 9)"),
    ("x + dx < n", "x + dx < m"),
)
"""Bugs that are meant not to be known mistakes, and so to need every stage."""
_WATCH = """() => {
  let last = performance.now();
  window.longestPause = 0;
  setInterval(() => {
    longestPause = Math.max(longestPause, performance.now() - last);
    last = performance.now();
  }, 10);
}"""


def solutions() -> list[str]:
    """Forty, right and wrong by turns."""
    right = programs.correct(PROBLEM)
    known = [program.source for program in programs.mistaken(PROBLEM)]
    wrong = [*known[:10], *known[:4], *(right.replace(*slip) for slip in _SLIPS)]
    return [source for each in wrong for source in (right, each)]


def measure(app: App) -> Iterator[Figure]:
    files = {f"{n:02}/main.py": f"{source}# {n}\n" for n, source in enumerate(solutions())}
    app.example(PROBLEM)
    app["#tab-class"].click()
    app["#class-intake"].wait_for()
    app.page.evaluate(_WATCH)
    started = monotonic()
    check_class(app, {"class.zip": zipped(files)})
    seconds = monotonic() - started
    assert app.text("#class-summary") == "20 of 40 passed", app["#class-table"].inner_text()
    yield Figure("A class of 40 Python solutions, half of them wrong", seconds, "s", at_most=60)
    pause = app.page.evaluate("longestPause")
    yield Figure("The page's longest pause meanwhile", pause, "ms", at_most=500)
