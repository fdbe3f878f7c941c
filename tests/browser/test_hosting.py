"""Both forms of the site, starting and failing to start, offline use and upgrades."""

import threading

import pytest
from playwright.sync_api import expect

from rollwork.site import build, npm
from rollwork.site.sources import ROOT, checkout_files
from tests.support import programs
from tests.support.page import wait_for_releases
from tests.support.site import route_cdn, serving


def test_the_checkout_as_it_is_works_under_a_sub_path(visitor, origin):
    app = visitor(also_from=[npm.CDN])
    route_cdn(app.page.context)
    app.open(f"{origin}/course/checkout/").paste("6:14, 22:7")
    assert app.text("#output") == "1 1"
    app.open_checker()
    app["#code"].fill(programs.correct("nptel-snakes-1"))
    app["#check"].click()
    assert app.verdict() == "passed"
    app["#tab-odds"].click()
    expect(app["#odds-fewest"]).to_have_text("16")


def test_what_is_pasted_while_python_loads_is_solved(visitor, address):
    app, held = visitor(), []
    app.page.route("**/*.wasm", lambda route: held.append(route))
    app.page.goto(address)
    expect(app["#loading-text"]).to_contain_text("on a first visit")
    expect(app["body"]).to_have_attribute("data-state", "loading")
    app.paste("6:14, 22:7")
    while not held:
        app.page.wait_for_timeout(20)
    held[0].continue_()
    assert app.ready().text("#output") == "1 1"


def test_only_a_new_visitor_sees_the_first_example_before_python(visitor, address):
    app = visitor().open(address)
    output, caption = app.text("#output"), app.text("#caption")
    app.paste("6:14")
    new, linked = visitor(), visitor()
    for tab, ending in (new, ""), (linked, "#problem=boj-14891"), (app, "?again"):
        tab.page.route("**/*.wasm", lambda route: None)
        tab.page.goto(address + ending)
        expect(tab["#stage svg"]).to_have_count(int(tab is new))
        shown = (output, caption) if tab is new else ("", "")
        assert (tab.text("#output"), tab.text("#caption")) == shown
    expect(new["#stage svg"]).to_be_in_viewport(ratio=1)
    new.paste("6:14")
    expect(new["#output"]).to_be_empty()


@pytest.mark.parametrize(
    "file", ["core.js", "pyodide.mjs", "pyodide.asm.wasm", "start.bundle", "interpreter.js"]
)
def test_a_runtime_that_cannot_load_is_explained(visitor, address, file):
    app = visitor(errors_expected=True)
    app.page.route(f"**/{file}", lambda route: route.fulfill(status=404))
    app.page.goto(address)
    expect(app["body"]).to_have_attribute("data-state", "failed")
    expect(app["#loading"]).to_contain_text("reload")


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "stdlib.bundle"])
def test_a_download_that_breaks_off_is_named(visitor, address, file):
    def cut(route):
        whole = route.fetch()
        route.fulfill(body=whole.body()[:50_000], content_type=whole.headers["content-type"])

    app = visitor(errors_expected=True)
    app.page.route(f"**/{file}", cut)
    app.page.goto(address)
    expect(app["body"]).to_have_attribute("data-state", "failed")
    expect(app["#loading"]).to_contain_text(file)


def test_opening_the_page_as_a_file_is_explained(visitor):
    app = visitor(errors_expected=True, also_from=[npm.CDN])
    app.page.route(f"{npm.CDN}**", lambda route: route.abort())
    app.page.goto((ROOT / "index.html").as_uri())
    expect(app["body"]).to_have_attribute("data-state", "failed")
    expect(app["#loading"]).to_contain_text("python3 scripts/serve.py")


def test_the_checker_the_editor_and_the_odds_are_fetched_only_when_opened(visitor, address):
    app, fetched = visitor(), []
    app.page.on("request", lambda request: fetched.append(request.url))
    app.open(address)
    later = "tests.zip", "check.zip", "odds.zip", ".mo", "prism-code-editor", "whole_stdlib.zip"
    assert not [url for url in fetched for name in later if name in url]
    app.paste("6:14, 22:7")
    app["#tab-odds"].click()
    expect(app["#odds-fewest"]).to_have_text("16")
    assert fetched[-1].endswith("odds.zip")


def test_the_tab_survives_chromiums_heap_sampler(visitor, address):
    """Chromium samples a share of all tabs by itself. See the note on stacks in `boot.js`."""
    app = visitor()
    blank = '<link rel="icon" href="data:,">'
    app.page.route("**/blank", lambda route: route.fulfill(body=blank, content_type="text/html"))
    app.page.goto(f"{address}blank")
    session = app.page.context.new_cdp_session(app.page)
    session.send("Memory.startSampling", {"samplingInterval": 2000})
    assert app.open(address).text("#output").startswith("Problem 2")


def test_the_policy_refuses_connections_to_another_origin(visitor, address, origin):
    app = visitor(errors_expected=True).open(address)
    same_server = origin.replace("127.0.0.1", "localhost")
    directive = app.page.evaluate(
        """(url) => new Promise((resolve) => {
          addEventListener('securitypolicyviolation', (e) => resolve(e.effectiveDirective));
          fetch(url, {mode: 'no-cors'}).then(() => resolve('fetched'), () => {});
        })""",
        same_server,
    )
    assert directive == "connect-src"


def test_one_visit_is_enough_offline_and_an_upgrade_arrives_whole(
    visitor, origin, folders, built_site, tmp_path, monkeypatch
):
    folders["offline"] = built_site
    address = f"{origin}/offline/"
    app = visitor(service_workers="allow").open(address)
    app.page.evaluate("caches.open('another project')")
    app.paste("6:14, 22:7")
    (name,) = wait_for_releases(app, 1)
    assert name.startswith("rollwork:/offline/:")
    session = app.page.context.new_cdp_session(app.page)
    assert session.send("Page.getAppManifest")["errors"] == []

    del folders["offline"]
    app.page.context.set_offline(True)
    app["#manual"].click()
    expect(app["h1"]).to_have_text("The page")
    assert app.open(address).text("#output") == "1 1"
    app.open_checker()
    assert app.check(programs.correct("nptel-snakes-1")) == "passed"

    style = tmp_path / "page.css"
    style.write_text((ROOT / "static/page.css").read_text() + "h1 { opacity: 0.5; }")
    changed = {**checkout_files(), "static/page.css": style}
    monkeypatch.setattr(build, "checkout_files", lambda: changed)
    build.build(tmp_path / "next", with_compiler=False)
    folders["offline"] = tmp_path / "next"
    app.page.context.set_offline(False)
    old_tab = app
    app = type(app)(app.page.context.new_page()).open(address)
    expect(app["h1"]).to_have_css("opacity", "0.5")
    wait_for_releases(app, 2)
    old_tab["#tab-odds"].click()
    expect(old_tab["#odds-fewest"]).to_have_text("16")

    del folders["offline"]
    app.page.context.set_offline(True)
    assert app.reload().input == "6:14, 22:7"
    expect(app["h1"]).to_have_css("opacity", "0.5")
    assert "another project" in app.page.evaluate("caches.keys()")


def test_a_host_that_hangs_gives_way_to_the_cached_page_in_the_language_used(visitor, built_site):
    """Under the name localhost, since 127.0.0.1 is waited for."""
    answering = threading.Event()
    answering.set()
    with serving({"rollwork": built_site}, answering.wait) as origin:
        address = origin.replace("127.0.0.1", "localhost") + "/rollwork/"
        app = visitor(service_workers="allow", also_from=[address], locale="ko").open(address)
        app.paste("6:14, 22:7")
        wait_for_releases(app, 1)
        answering.clear()
        try:
            assert app.reload().text("#output") == "1 1"
            expect(app["html"]).to_have_attribute("lang", "ko")
        finally:
            answering.set()
