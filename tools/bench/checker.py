"""Checks in the page with the worker warm, from the click to the verdict and on to its cause."""

from collections.abc import Iterator

from rollwork.checking.progress import DEFAULT_TESTS
from rollwork.problems.catalogue import PROBLEMS
from tests.support import programs
from tests.support.followed_programs import STYLES, Style
from tests.support.page import App
from tools.bench.figure import Figure

TIMED_CHECK = """async () => {
  const verdict = document.querySelector('#verdict'), stop = document.querySelector('#stop');
  const secondsUntil = (isDone) => new Promise((resolve) => {
    const started = performance.now();
    const look = () => {
      if (!isDone()) return;
      observer.disconnect();
      resolve((performance.now() - started) / 1000);
    };
    const observer = new MutationObserver(look);
    for (const element of [verdict, stop]) observer.observe(element, {attributes: true});
    look();
  });
  const isRunning = () => verdict.dataset.verdict === 'running';
  const starting = secondsUntil(isRunning);
  document.querySelector('#check').click();
  const toVerdict = await starting + await secondsUntil(() => !isRunning());
  return [toVerdict, await secondsUntil(() => stop.disabled)];
}"""

WATCH_FOR_THE_LINE = """() => {
  const verdict = document.querySelector('#verdict');
  let failedAt;
  window.secondsToLine = null;
  new MutationObserver((_, observer) => {
    if (verdict.dataset.verdict === 'wrong-answer') failedAt ??= performance.now();
    if (!failedAt || !verdict.dataset.line) return;
    observer.disconnect();
    window.secondsToLine = (performance.now() - failedAt) / 1000;
  }).observe(verdict, {attributes: true});
}"""


def timed_check(app: App, source: str) -> tuple[float, float]:
    """Seconds to the verdict, and from then until all of the explanation is shown."""
    app["#check:enabled"].wait_for()
    app["#code"].fill(source)
    to_verdict, to_the_end = app.page.evaluate(TIMED_CHECK)
    return to_verdict, to_the_end


def timed_line(app: App, style: Style) -> float:
    """Seconds from the verdict until the line is shown, or that none stands out."""
    app.example(style.problem)
    app["#code"].fill(source := style.source.replace(*style.slip))
    app.page.evaluate(WATCH_FOR_THE_LINE)
    _, to_the_end = timed_check(app, source)
    assert app.text("#finding"), app["#result"].inner_text()
    seconds: float | None = app.page.evaluate("secondsToLine")
    return seconds or to_the_end


def measure(app: App) -> Iterator[Figure]:
    app.open_checker()
    timed_check(app, programs.correct("zoj-1208"))
    slowest = max(timed_line(app, style) for style in STYLES.values())
    yield Figure("The wrong line found, slowest style of solution", slowest, "s", at_most=1.5)
    for name in PROBLEMS:
        app.example(name)
        seconds, _ = timed_check(app, programs.correct(name))
        assert app.verdict() == "passed", app["#result"].inner_text()
        yield Figure(f"A pass: {name}", seconds, "s", at_most=3)
        if name == "nptel-snakes-1":
            yield Figure("Small tests a second", DEFAULT_TESTS / seconds, "", at_least=2500)
        times = []
        for program in programs.mistaken(name):
            times.append(timed_check(app, program.source))
            assert app.text("#mistake"), program.name
        named, explained = map(max, zip(*times, strict=True))
        yield Figure(f"Shrunk and named, slowest mistake: {name}", named, "s", at_most=1)
        yield Figure(f"Explained, slowest mistake: {name}", explained, "s", at_most=2)
