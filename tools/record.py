"""Records the page catching a bug. Its clock is stepped, so every frame is in place."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from rollwork.problems.starters.demonstration import DEMONSTRATION, DEMONSTRATION_PROBLEM
from rollwork.site.build import build
from rollwork.site.sources import ROOT
from tests.support.page import LAUNCH, App
from tests.support.site import serving

FRAME_MS = 80
frames: list[Image.Image] = []
durations: list[int] = []


def hold(app: App, milliseconds: int) -> None:
    frames.append(Image.open(io.BytesIO(app.page.screenshot())))
    durations.append(milliseconds)


def play(app: App, button: str, length: int) -> None:
    app.page.clock.pause_at(app.page.evaluate("Date.now()") / 1000 + 5)
    app[button].dispatch_event("click")
    for _ in range(length):
        app.page.clock.run_for(FRAME_MS)
        hold(app, FRAME_MS)
    app.page.clock.resume()


with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    build(Path(folder), with_compiler=False)
    with serving({"rollwork": Path(folder)}) as origin:
        browser = playwright.chromium.launch(**LAUNCH)
        app = App(browser.new_page(viewport={"width": 1280, "height": 800}))
        app.page.clock.install(time=0)
        app.open(f"{origin}/rollwork/").example(DEMONSTRATION_PROBLEM)
        app.open_checker()
        app["#code"].fill(DEMONSTRATION)
        app["#code"].press("Control+Home")
        app["#check"].click()
        assert app.verdict() == "wrong-answer", app["#result"].inner_text()
        app["#stop:disabled"].wait_for()
        app.page.wait_for_timeout(3000)
        hold(app, 2500)
        for _ in range(2):
            play(app, "#watch", 40)
            hold(app, 2000)

first, *rest = frames
first.save(ROOT / "docs/rollwork.webp", append_images=rest, duration=durations, quality=70)
