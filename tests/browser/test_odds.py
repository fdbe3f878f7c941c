import re

from playwright.sync_api import expect

from rollwork.problems.games import MILTON_BRADLEY


def expect_figures(app, *figures):
    for name, figure in zip(("expected", "fewest", "median", "likeliest"), figures, strict=True):
        expect(app[f"#odds-{name}"]).to_have_text(figure)


def test_the_milton_bradley_board(app):
    expect(app["#tab-odds"]).to_be_hidden()
    app.paste(MILTON_BRADLEY)
    app["#tab-odds"].click()
    expect_figures(app, "35.8349", "7", "29", "20")
    app["#finish"].select_option("exact")
    expect_figures(app, "39.2251", "7", "32", "22")
    expect(app["#odds-chart svg"]).to_contain_text("Median 32")
    expect(app["#odds-effects tbody tr"]).to_have_count(19)
    app["#heat-rolls"].fill("1")
    expect(app["#heat-title"]).to_have_text("Where the token is after 1 roll")
    expect(app["#odds-heat"]).to_contain_text("17%")
    app["#input"].press("Control+End")
    app.page.keyboard.type(" ")
    expect(app["#finish"]).to_have_value("exact")
    board = app.input
    app["#speed"].select_option("16")
    app["#play-fewest"].click()
    expect(app["#timeline"]).to_have_value("7")
    expect(app["#stage [data-token]"]).to_have_attribute("data-square", "100")
    assert app.input == board
    app["#share"].click()
    expect(app.page).to_have_url(re.compile("&step=0&"))
    app.paste("garbage")
    expect(app["#play-fewest"]).to_be_disabled()


def test_the_odds_follow_the_input_and_its_problems_rules(app):
    app.example("boj-16928")
    app["#tab-odds"].click()
    expect(app["#finish"]).to_have_value("exact")
    expect(app["#odds-fewest"]).to_have_text(app.text("#output").strip())
    app.paste(", ".join(f"{square}:1" for square in range(20, 26)))
    expect_figures(app, "none", "none", "none", "none")
    expect(app["#odds-explanation"]).not_to_be_empty()
    expect(app["#play-fewest"]).to_be_hidden()
