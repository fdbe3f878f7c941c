"""The page in Korean, Chinese and Japanese."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.views import every_view
from tools import catalogues

CLIPPED = """() => [...document.querySelectorAll('button, label, h2, h3, p, dt')]
  .filter((e) => e.checkVisibility() && e.id !== 'input-title' && !e.closest('#input-title, table'))
  .filter((e) => !e.matches('[data-beside]'))  // for screen readers alone
  .filter((e) => e.scrollWidth > e.clientWidth + 1 && e.clientWidth
    || e.getBoundingClientRect().right > innerWidth)
  .map((e) => e.textContent)"""
SAID = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), said = [];
  while (walker.nextNode()) {
    const holder = walker.currentNode.parentElement;
    if (!holder.closest('[translate=no], pre, code, textarea, script, noscript, mpy-config'))
      said.push(walker.currentNode.data);
  }
  for (const name of ['aria-label', 'title', 'placeholder'])
    document.querySelectorAll(`[${name}]`).forEach((e) => said.push(e.getAttribute(name)));
  return said;
}"""
ENGLISH = re.compile(r"\b[a-z]{2,} [a-z]{2,}\b")


def in_language(code, english):
    return catalogues.read(code).get(english).string


@pytest.mark.parametrize("code", catalogues.LOCALES)
def test_no_view_has_english_left_or_overflows_a_narrow_phone(visitor, address, code):
    size = {"width": 320, "height": 640}
    app = visitor(locale=code, viewport=size, reduced_motion="reduce").open(address)
    expect(app["html"]).to_have_attribute("lang", code)
    for view in every_view(app):
        assert list(filter(ENGLISH.search, app.page.evaluate(SAID))) == [], view
        assert app.page.evaluate(CLIPPED) == [], view
        assert app.page.evaluate("document.documentElement.scrollWidth") <= 320, view


def test_a_change_of_language_loses_nothing_and_is_remembered(visitor, address):
    app, fetched = visitor(locale="ko-KR"), []
    app.page.on("request", lambda request: fetched.append(request.url))
    app.open(address).paste("1 2 N E\n")
    assert [url[-5:] for url in fetched if url.endswith(".mo")] == ["ko.mo"]
    app["#step-forward"].click()
    output, caption = app.text("#output"), app.text("#caption")
    app["#locale"].select_option("ja")
    expect(app["#share"]).to_have_text(in_language("ja", "Share"))
    assert app.text("#caption") != caption
    assert (app.input, app.step, app.text("#output")) == ("1 2 N E\n", 1, output)
    expect(app.reload()["html"]).to_have_attribute("lang", "ja")
    app["#locale"].select_option("en")
    expect(app["#caption"]).to_contain_text("Start at")


def test_the_first_screen_is_translated_before_python_is_up(visitor, address):
    app = visitor(locale="zh-CN")
    app.page.route("**/*.wasm", lambda route: None)
    app.page.goto(address)
    expect(app["#tab-check"]).to_have_text(in_language("zh", "Check my solution"))
    expect(app["#stage svg"]).to_contain_text(in_language("zh", "Position"))
    assert list(filter(ENGLISH.search, app.page.evaluate(SAID))) == []


def test_a_catalogue_that_cannot_be_fetched_leaves_the_page_as_it_was(visitor, address):
    app = visitor(errors_expected=True).open(address)
    app.page.route("**/ko.mo", lambda route: route.fulfill(status=404))
    app["#locale"].select_option("ko")
    expect(app["#toast"]).to_contain_text("could not be loaded")
    expect(app["#locale"]).to_have_value("en")
