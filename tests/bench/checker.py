"""Checks in the page with the worker warm, from the click to the verdict."""

from rollwork.checking.suite import DEFAULT_TESTS
from rollwork.problems.catalogue import PROBLEMS
from tests.bench.figure import Figure
from tests.support import programs

TIMED_CHECK = """() => new Promise((resolve) => {
  const verdict = document.querySelector('#verdict'), started = performance.now();
  document.querySelector('#check').click();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    resolve((performance.now() - started) / 1000);
  }).observe(verdict, {attributeFilter: ['data-verdict']});
})"""


def timed_check(app, source):
    app["#check:enabled"].wait_for()
    app["#code"].fill(source)
    return app.page.evaluate(TIMED_CHECK)


def measure(app):
    app.open_checker()
    timed_check(app, programs.correct("zoj-1208"))
    for name in PROBLEMS:
        app.example(name)
        seconds = timed_check(app, programs.correct(name))
        assert app.verdict() == "passed", app["#result"].inner_text()
        yield Figure(f"A pass: {name}", seconds, "s", at_most=3)
        if name == "nptel-snakes-1":
            yield Figure("Small tests a second", DEFAULT_TESTS / seconds, "", at_least=2500)
        times = []
        for program in programs.mistaken(name):
            times.append(timed_check(app, program.source))
            assert app.text("#mistake"), program.name
        yield Figure(f"Shrunk and named, slowest mistake: {name}", max(times), "s", at_most=1)
