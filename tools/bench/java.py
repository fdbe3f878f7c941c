"""Java in the page: a pass, an explanation, and the memory that many checks take."""

from collections.abc import Iterator
from statistics import median

import psutil

from tests.support.java_programs import ROLLS, ROLLS_PROBLEM, ROLLS_SLIP
from tests.support.page import App
from tools.bench.checker import timed_check
from tools.bench.figure import Figure

_CHECKS = 20


def measure(app: App) -> Iterator[Figure]:
    app.example(ROLLS_PROBLEM)
    app.open_checker()
    app["#code-language"].select_option("java")
    passes, explanations, megabytes = [], [], []
    for number in range(_CHECKS // 2 + 1):  # The first pair loads Java. Each edits the last.
        passes.append(timed_check(app, f"{ROLLS}// {number}\n")[0])
        assert app.verdict() == "passed", app["#result"].inner_text()
        explanations.append(timed_check(app, f"{ROLLS.replace(*ROLLS_SLIP)}// {number}\n")[1])
        assert app["#verdict"].get_attribute("data-line"), app["#result"].inner_text()
        megabytes.append(_page_megabytes())
    yield Figure("The first pass, with loading from localhost: Java", passes[0], "s")
    yield Figure("A later pass, median: Java", median(passes[1:]), "s", at_most=3)
    yield Figure("A later explanation, median: Java", median(explanations[1:]), "s", at_most=4)
    yield Figure("The page's memory after two checks: Java", megabytes[0], "MB")
    growth = max(megabytes) - megabytes[0]
    yield Figure(f"Its most growth in {_CHECKS} more checks", growth, "MB", at_most=250)


def _page_megabytes() -> float:
    """Resident in the largest of Chromium's renderers, which holds the page and its workers."""
    ours = psutil.Process().children(recursive=True)
    renderers = (each for each in ours if "--type=renderer" in " ".join(each.cmdline()))
    return max(float(each.memory_info().rss) for each in renderers) / 1e6
