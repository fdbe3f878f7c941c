"""The stage alone: embedded in another page, or presented to a class."""

import re
from html import unescape

from playwright.sync_api import expect

from rollwork.session.links import Link, encode


def test_a_frame_holds_the_stage_cannot_be_edited_and_stores_nothing(app, visitor):
    app.paste("6:14, 22:7\n6, 3, 5")
    app["#step-forward"].click()
    app.press("Copy HTML to embed")
    expect(app["#toast"]).to_contain_text("Copied the HTML")
    source = re.fullmatch(r'<iframe src="(.*?)" width="700" height="450".*', app.clipboard())[1]

    frame = visitor(viewport={"width": 700, "height": 450}).open(unescape(source))
    for selector in "#stage svg", "#caption", "#transport":
        expect(frame[selector]).to_be_in_viewport(ratio=1)
    expect(frame["#input"]).to_be_hidden()
    frame["#step-forward"].click()
    assert frame.step == 2
    for key in "1", "Control+z":
        frame.page.keyboard.press(key)
    assert frame.input == "6:14, 22:7\n6, 3, 5"
    assert frame.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert frame.page.evaluate("document.documentElement.scrollHeight") == 450
    frame.page.evaluate("to => location.hash = to", encode(Link("zoj-1208", "1 2 Q")))
    expect(frame["#embed-error"]).to_be_visible()
    expect(frame["#embed-error"]).to_contain_text('line 1, column 5: found "Q"')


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

    app.paste("1 2 S S S")
    app["#present"].click()
    expect(app["#save-png"]).to_be_visible()
    app.page.keyboard.press("ArrowRight")
    app["#hand-0-button-0"].click()
    expect(app["#toast"]).to_contain_text("replaced 2 later steps")
    app["#toast button"].click()
    assert app.input == "1 2 S S S"
