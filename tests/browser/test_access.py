"""Everyone can use it: axe-core, the keyboard, a phone and a zoomed window."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from rollwork.site import npm
from tests.browser.views import every_view
from tests.support import programs


@pytest.mark.parametrize(
    ("scheme", "width", "height"),
    [("light", 1280, 720), ("dark", 1280, 720), ("light", 320, 740), ("dark", 640, 360)],
    ids=["light", "dark", "phone", "zoomed to 200%"],
)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(visitor, address, scheme, width, height):
    size = {"width": width, "height": height}
    app = visitor(color_scheme=scheme, viewport=size, reduced_motion="reduce").open(address)
    app.page.evaluate((npm.packages() / "axe-core/axe.min.js").read_text(encoding="utf-8"))
    for view in every_view(app):
        violations = app.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        assert [(v["id"], v["nodes"][0]["html"][:200]) for v in violations] == [], view
        assert app.page.evaluate("document.documentElement.scrollWidth") <= width, view


def test_the_whole_job_by_keyboard_alone(app):
    keyboard = app.page.keyboard

    def tab_to(name):
        for _ in range(80):
            keyboard.press("Tab")
            if app.page.evaluate("document.activeElement.id") == name:
                return
        raise AssertionError(f"Tab never reaches #{name}")

    def retype(text):
        keyboard.press("Control+a")
        keyboard.insert_text(text)

    tab_to("input")
    retype("6:14, 22:7")
    tab_to("tab-answer")
    keyboard.press("ArrowRight")
    app["#check:enabled"].wait_for(timeout=90_000)
    tab_to("code")
    retype(programs.with_mistake("nptel-snakes-1", "swapped"))
    keyboard.press("Escape")
    tab_to("check")
    keyboard.press("Enter")
    assert app.verdict() == "wrong-answer"
    tab_to("watch")
    keyboard.press("Enter")
    expect(app["#play"]).to_be_focused()
    keyboard.press("Home")
    assert app.step == 0
    tab_to("code")
    retype(programs.correct("nptel-snakes-1"))
    keyboard.press("Escape")
    tab_to("check")
    keyboard.press("Space")
    assert app.verdict() == "passed", app["#code"].input_value()


def test_on_a_phone_the_checker_is_at_hand_and_nothing_is_covered_or_zoomed(visitor, address):
    size = {"width": 390, "height": 664}
    app = visitor(viewport=size, has_touch=True, is_mobile=True).open(address)
    expect(app["#tab-check"]).to_be_in_viewport(ratio=1)
    expect(app["#hand"]).to_be_hidden()
    app["#copy"].tap()
    expect(app["#toast"]).to_have_css("position", "static")
    app.open_checker()
    sizes = (
        "all => all.filter(e => e.offsetWidth).map(e => parseFloat(getComputedStyle(e).fontSize))"
    )
    assert min(app["select, textarea, input[type=number]"].evaluate_all(sizes)) >= 16


def test_on_a_phone_the_inputs_tools_fill_one_row_or_two_even_ones(visitor, address):
    app = visitor(has_touch=True, is_mobile=True).open(address)
    tools = app[".input .bar > :is(select, button)"]
    for width, rows in (390, [6]), (360, [3, 3]), (320, [3, 3]):
        app.page.set_viewport_size({"width": width, "height": 740})
        tops = Counter(tool.bounding_box()["y"] for tool in tools.all())
        assert list(tops.values()) == rows, width
