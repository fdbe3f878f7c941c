"""What is shown before Python is up, and what becomes of it."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (375, 667)])
def test_nothing_moves_when_python_arrives(visitor, address, width, height):
    app = visitor(viewport={"width": width, "height": height})

    def places():
        boxes = (app[name].bounding_box() for name in ("#output", "#stage", "#play", "#tabs"))
        return [box[side] for box in boxes for side in ("x", "y", "height")]

    app.page.route("**/*.wasm", lambda route: None)
    app.page.goto(address)
    expect(app["#loading-text"]).to_be_in_viewport()
    expect(app["#loading-text"]).to_contain_text("first visit")
    before = places()
    app.page.unroute("**/*.wasm")
    app.ready()
    assert places() == pytest.approx(before, abs=1)


def test_the_badge_of_an_example_covers_none_of_it_on_a_phone(visitor, address):
    app = visitor(viewport={"width": 375, "height": 667}).open(address)
    text, badge, below = (app[name].bounding_box() for name in ("#input", "#origin", "#copy"))
    assert text["y"] + text["height"] <= badge["y"] + 0.5
    assert badge["y"] + badge["height"] <= below["y"] + 1
