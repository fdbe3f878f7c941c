"""C, C++ and JavaScript in the page with the compiler loaded, from the click to a pass."""

from collections.abc import Iterator
from statistics import median

from tests.support.judged_programs import PLAIN, SOLUTIONS
from tests.support.page import App
from tools.bench.checker import timed_check
from tools.bench.figure import Figure

TARGETS = {
    "c": ("C", 2),
    "cpp": ("C++ with bits/stdc++.h", 1.5),
    "javascript": ("JavaScript", 1.5),
}


def measure(app: App) -> Iterator[Figure]:
    app["#problem"].select_option(PLAIN)
    app.open_checker()
    for language, (name, most) in TARGETS.items():
        app["#code-language"].select_option(language)
        times = []
        for number in range(4):  # The first loads the compiler. Each is an edit of the last.
            times.append(timed_check(app, f"{SOLUTIONS[language]}// {number}\n")[0])
            assert app.verdict() == "passed", app["#result"].inner_text()
        yield Figure(f"The first pass, with loading from localhost: {name}", times[0], "s")
        yield Figure(f"A later pass, median: {name}", median(times[1:]), "s", at_most=most)
