"""Records the page playing each machine. Its clock is stepped, so every frame is in place."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from rollwork.cli.site.build import build
from rollwork.cli.site.sources import ROOT
from tests.support.page import LAUNCH, App
from tests.support.site import serving

FRAME_MS = 80
SCENES = ("zoj-1208", 44), ("boj-14891", 50), ("nptel-snakes-2", 56)

frames = []
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    build(Path(folder))
    with serving({"rollwork": Path(folder)}) as origin:
        browser = playwright.chromium.launch(**LAUNCH)
        app = App(browser.new_page(viewport={"width": 1280, "height": 720}))
        app.page.clock.install(time=0)
        app.open(f"{origin}/rollwork/")
        app.page.clock.pause_at(3600)
        for problem_id, length in SCENES:
            app.example(problem_id)
            app["#play"].dispatch_event("click")
            for _ in range(length):
                app.page.clock.run_for(FRAME_MS)
                frames.append(Image.open(io.BytesIO(app.page.screenshot())))

first, *rest = frames
first.save(ROOT / "docs/rollwork.webp", append_images=rest, duration=FRAME_MS, quality=70)
