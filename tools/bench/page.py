"""Work done in the page, timed with its own clock. Each time includes the layout that follows."""

from collections.abc import Iterator, Sequence
from statistics import median

from rollwork import solve
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.games import MILTON_BRADLEY
from tests.support.page import App
from tools.bench.figure import Figure
from tools.bench.inputs import die_lines, largest

TOOLS = """() => {
  const $ = (selector) => document.querySelector(selector);
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const timed = (work) => {
    const started = performance.now();
    work();
    document.body.getBoundingClientRect();
    return performance.now() - started;
  };
  const type = (data) => timed(() => document.execCommand('insertText', false, data));

  window.frameTimes = async () => {
    const plain = requestAnimationFrame, times = [];
    window.requestAnimationFrame = (work) => plain((now) => times.push(timed(() => work(now))));
    $('#play').click();
    while (times.length < 150 && $('#play').ariaLabel === 'Pause') await pause(50);
    $('#first').click();
    window.requestAnimationFrame = plain;
    return times;
  };
  window.jumpTimes = async () => {
    const timeline = $('#timeline'), times = [];
    for (let n = 0; n < 21; n++) {
      timeline.value = Math.round((timeline.max * ((n * 13) % 21)) / 20);
      times.push(timed(() => timeline.dispatchEvent(new Event('input'))));
      await pause(80);
    }
    return times;
  };
  window.keyTimes = async (at, keys) => {
    const times = [];
    $('#input').focus();
    for (let n = 0; n < 20; n++) {
      $('#input').setSelectionRange(at, at + 1);
      times.push(type(keys[n % keys.length]));
      if (document.body.hasAttribute('data-stale')) throw new Error('The input broke');
      await pause(120);
    }
    return times;
  };
  window.fileTime = async (text) => {
    $('#clear').click();
    const files = new DataTransfer();
    files.items.add(new File([text], 'input.txt'));
    await pause(700);
    const started = performance.now();
    $('#input').dispatchEvent(new DragEvent('drop', {dataTransfer: files, bubbles: true}));
    while (!$('#stage svg')) await pause(2);
    document.body.getBoundingClientRect();
    return performance.now() - started;
  };
  window.oddsTime = async (at, key) => {
    const before = $('#odds-expected').textContent, started = performance.now();
    $('#input').focus({preventScroll: true});
    $('#input').setSelectionRange(at, at + 1);
    type(key);
    while ($('#odds-expected').textContent === before) await pause(1);
    const headline = performance.now() - started;
    let longest = 0;
    while ($('#odds').ariaBusy === 'true') {
      const asked = performance.now();
      await pause(0);
      longest = Math.max(longest, performance.now() - asked);
    }
    return [headline, longest];
  };
}"""
KEYSTROKES = {
    "zoj-1208": (4, "NE"),
    "boj-14891": (0, "01"),
    "nptel-snakes-1": (0, "12"),
    "nptel-snakes-2": (0, "12"),
}
ANIMATED = "zoj-1208", "boj-14891", "nptel-snakes-2", "boj-23288", "boj-15662", "leetcode-909"


def ninetieth(times: Sequence[float]) -> float:
    return sorted(times)[len(times) * 9 // 10]


def measure(app: App) -> Iterator[Figure]:
    run = app.page.evaluate
    run(TOOLS)
    jumps = {}
    for name in PROBLEMS:
        text = largest(name)
        seconds = median(run("text => fileTime(text)", text) for _ in range(3)) / 1000
        assert app.text("#output")[:500] == solve(text, name)[:500]
        yield Figure(f"Largest input, to answer and picture: {name}", seconds, "s", at_most=1)
        jumps[name] = max(run("jumpTimes()"))
        if name in ANIMATED:
            app["#first"].click()
            frame = median(run("frameTimes()"))
            yield Figure(f"One frame, median: {name}", frame, "ms", at_most=8)
        if name in KEYSTROKES:
            work = ninetieth(run("([at, keys]) => keyTimes(at, keys)", KEYSTROKES[name]))
            yield Figure(f"Keystroke, 90th percentile: {name}", work, "ms", at_most=50)
    slowest = max(jumps, key=jumps.__getitem__)
    yield Figure(f"Jump to a step, slowest of all: {slowest}", jumps[slowest], "ms", at_most=50)

    text = die_lines(100_000)
    seconds = median(run("text => fileTime(text)", text) for _ in range(3)) / 1000
    yield Figure("100,000 lines, to answer and picture", seconds, "s", at_most=2)
    yield Figure(
        "100,000 lines, slowest jump afterwards", max(run("jumpTimes()")), "ms", at_most=50
    )

    app.paste(MILTON_BRADLEY)
    app["#tab-odds"].click()
    app["#odds[aria-busy=false]"].wait_for()
    edits = [run("key => oddsTime(0, key)", key) for key in "23123"]
    headlines, waits = zip(*edits, strict=True)
    yield Figure("Odds: from an edit to the headline figures", max(headlines), "ms", at_most=300)
    yield Figure("Odds: longest wait for the page meanwhile", max(waits), "ms")
