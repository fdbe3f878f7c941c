"""A first visit, beside one to an empty stock PyScript page."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from rollwork.site import npm
from tools.bench.figure import Figure
from tools.catalogues import LOCALES

VISITS = 11
STOCK = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="../npm/@pyscript/core/dist/core.js"></script>
<body><script type="py" config='{"interpreter": "../npm/pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.dataset.state = "ready"
</script>"""
WHEN_READY = """window.readyAt = new Promise((resolve) => new MutationObserver(() => {
  if (document.body.dataset.state === 'ready') resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ['data-state']}))"""


def stock_page(folder: Path) -> dict[str, Path]:
    (folder / "stock").mkdir()
    (folder / "stock/index.html").write_text(STOCK)
    return {"stock": folder / "stock", "npm": npm.packages()}


def visit(browser: Browser, address: str, locale: str, *, weigh: bool = False) -> float:
    """Seconds until ready or, with `weigh`, the gzipped megabytes fetched until then."""
    with browser.new_context(service_workers="block", locale=locale) as context:
        page, addresses = context.new_page(), set()
        if weigh:  # Listening slows each request, and so must not be timed.
            page.on("request", lambda request: addresses.add(request.url))
        page.add_init_script(WHEN_READY)
        page.goto(address)
        seconds: float = page.evaluate("readyAt") / 1000
        if not weigh:
            return seconds
        return sum(len(gzip.compress(page.request.get(a).body(), 6)) for a in list(addresses)) / 1e6


def measure(browser: Browser, origin: str) -> Iterator[Figure]:
    pages = {"stock PyScript page": (f"{origin}/stock/", "en")}
    pages |= {f"built site, {code}": (f"{origin}/rollwork/", code) for code in ("en", *LOCALES)}
    rounds = [[visit(browser, *page) for page in pages.values()] for _ in range(VISITS)]
    times = list(map(median, zip(*rounds, strict=True)))
    for (name, page), seconds in zip(pages.items(), times, strict=True):
        is_ours = name.startswith("built")
        yield Figure(f"Start: {name}", seconds, "s")
        if is_ours:
            yield Figure(f"Start: {name} / stock page", seconds / times[0], "", at_most=0.5)
        size = visit(browser, *page, weigh=True)
        yield Figure(f"Download: {name}", size, "MB", at_most=5.5 if is_ours else None)
