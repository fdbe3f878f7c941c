"""A first visit, beside one to an empty stock PyScript page."""

import gzip
from statistics import median

from rollwork.cli.site import npm
from tests.bench.figure import Figure

VISITS = 7
STOCK = """<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="../npm/@pyscript/core/dist/core.js"></script>
<body><script type="py" config='{"interpreter": "../npm/pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.dataset.state = "ready"
</script>"""
WHEN_READY = """window.readyAt = new Promise((resolve) => new MutationObserver(() => {
  if (document.body.dataset.state === 'ready') resolve(performance.now());
}).observe(document, {subtree: true, attributeFilter: ['data-state']}))"""


def stock_page(folder):
    (folder / "stock").mkdir()
    (folder / "stock/index.html").write_text(STOCK)
    return {"stock": folder / "stock", "npm": npm.packages()}


def visit(browser, address, *, weigh=False):
    """Seconds until ready or, with `weigh`, the gzipped megabytes fetched until then."""
    with browser.new_context(service_workers="block") as context:
        page, addresses = context.new_page(), set()
        page.on("request", lambda request: addresses.add(request.url))
        page.add_init_script(WHEN_READY)
        page.goto(address)
        seconds = page.evaluate("readyAt") / 1000
        if not weigh:
            return seconds
        return sum(len(gzip.compress(page.request.get(a).body(), 6)) for a in list(addresses)) / 1e6


def measure(browser, origin):
    pages = f"{origin}/stock/", f"{origin}/rollwork/"
    rounds = [[visit(browser, page) for page in pages] for _ in range(VISITS)]
    stock, ours = map(median, zip(*rounds, strict=True))
    yield Figure("Start: stock PyScript page", stock, "s")
    yield Figure("Start: built site", ours, "s")
    yield Figure("Start: built site / stock page", ours / stock, "", at_most=0.6)
    yield Figure("Download: stock PyScript page", visit(browser, pages[0], weigh=True), "MB")
    yield Figure("Download: built site", visit(browser, pages[1], weigh=True), "MB", at_most=5.8)
