"""C, C++ and JavaScript in the page with the compiler loaded, from the click to a pass, and from
a failure to the whole of its explanation."""

from collections.abc import Iterator
from statistics import median

from tests.support.judged_programs import PLAIN, SOLUTIONS
from tests.support.native_programs import fault_file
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
    app["#problem"].select_option("boj-14499")
    for language, (name, source, most) in _slips().items():
        app["#code-language"].select_option(language)
        times = [timed_check(app, f"{source}// {number}\n")[1] for number in range(4)]
        assert app["#walkthrough"].is_visible(), app["#result"].inner_text()
        yield Figure(f"The first explanation, with loading its parser: {name}", times[0], "s")
        yield Figure(f"A later explanation, median: {name}", median(times[1:]), "s", at_most=most)


def _slips() -> dict[str, tuple[str, str, float]]:
    cpp = fault_file("south-roll.cpp").read_text()
    c = cpp.replace("<cstdio>", "<stdio.h>").replace("using namespace std;", "")
    return {
        "c": ("C", c, 4),
        "cpp": ("C++", cpp, 4),
        "javascript": ("JavaScript", fault_file("west-roll.js").read_text(), 2),
    }
