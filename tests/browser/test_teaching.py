"""The stage alone: embedded in another page, or presented to a class."""

import re
from html import unescape

from playwright.sync_api import expect


def test_share_offers_a_frame_that_holds_the_stage_and_stores_nothing(app, visitor):
    app.paste("6:14, 22:7\n6, 3, 5")
    app["#step-forward"].click()
    app["#share"].click()
    app.press("Copy HTML to embed")
    expect(app["#toast"]).to_contain_text("Copied the HTML")
    source = re.fullmatch(r'<iframe src="(.*?)" width="700" height="450".*', app.clipboard())[1]

    frame = visitor(viewport={"width": 700, "height": 450}).open(unescape(source))
    for selector in "#stage svg", "#caption", "#transport":
        expect(frame[selector]).to_be_in_viewport(ratio=1)
    expect(frame["#input"]).to_be_hidden()
    frame["#step-forward"].click()
    assert frame.step == 2
    assert frame.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert frame.page.evaluate("document.documentElement.scrollHeight") == 450


def test_present_keeps_the_keys_and_holds_the_answer_back_until_the_last_step(app):
    app.example("boj-16928")
    answer = app.text("#output").strip()
    app["#present"].click()
    expect(app["#output"]).to_be_hidden()
    app.page.keyboard.press("ArrowRight")
    assert (app.text("#answer"), app.text("#step-count")) == ("", "1 / ?")
    app.page.keyboard.press("End")
    expect(app["#answer"]).to_have_text(f"Answer: {answer}")
    app.page.keyboard.press("Escape")
    expect(app["#output"]).to_be_visible()
