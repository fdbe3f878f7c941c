"""The player, the table of steps, and playing by hand."""

from xml.etree import ElementTree

from playwright.sync_api import expect

GEARS = "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"


def expect_faces(app, *pips):
    for face, value in zip(("top", "front", "right"), pips, strict=True):
        expect(app[f"#stage [data-face={face}]"]).to_have_attribute("data-pips", str(value))


def press(app, name):
    app.page.get_by_role("button", name=name, exact=True).click()


def test_the_transport_and_its_keys(app):
    app.paste("1 2 N E S\n3 1 W\n")
    expect_faces(app, 1, 2, 3)
    app["#step-forward"].click()
    expect(app["#caption"]).to_have_text("Roll north: 2 comes to the top. Now at (0, 1).")
    expect_faces(app, 2, 6, 3)
    for button, step in ("#last", 3), ("#step-back", 2), ("#first", 0):
        app[button].click()
        assert app.step == step
    app["#timeline"].fill("2")
    expect_faces(app, 4, 6, 2)
    app["#caption"].click()
    for key, step in ("ArrowLeft", 1), ("End", 3), ("Home", 0), ("ArrowRight", 1):
        app.page.keyboard.press(key)
        assert app.step == step
    app["#speed"].select_option("4")
    app["#caption"].click()
    app.page.keyboard.press("Space")
    expect(app["#timeline"]).to_have_value("3")
    expect(app["#play"]).to_have_attribute("aria-label", "Play")
    app["#case-forward"].click()
    expect_faces(app, 3, 1, 2)
    app["#case-back"].click()
    expect(app["#timeline"]).to_have_attribute("max", "3")
    app["#input"].press("End")
    app.page.keyboard.press("Space")
    expect(app["#play"]).to_have_attribute("aria-label", "Play")


def test_fast_clicks_end_on_the_right_still_and_nothing_runs_while_paused(app):
    app.paste("1 2" + " N E" * 8)
    app["#timeline"].fill("5")
    still = app["#stage"].inner_html()
    app["#first"].click()
    clicks = ["step-forward"] * 7 + ["play", "play"] + ["step-back"] * 3
    app.page.evaluate("ids => ids.forEach(id => document.getElementById(id).click())", clicks)
    app.page.wait_for_function("s => document.querySelector('#stage').innerHTML === s", arg=still)
    scheduled = app.page.evaluate(
        """async () => {
          let calls = 0;
          await new Promise((resolve) => setTimeout(resolve, 500));
          const pause = new Promise((resolve) => setTimeout(resolve, 500));
          window.requestAnimationFrame = window.setTimeout = () => ++calls;
          await pause;
          return calls;
        }"""
    )
    assert (app.step, scheduled) == (5, 0)


def test_a_move_is_animated_unless_motion_is_reduced(app):
    frames = """async () => {
      const stage = document.querySelector('#stage'), seen = new Set();
      document.querySelector('#step-forward').click();
      for (let n = 0; n < 4; n++) {
        seen.add(stage.innerHTML);
        await new Promise(requestAnimationFrame);
      }
      return seen.size;
    }"""
    app["#speed"].select_option("0.25")
    assert app.page.evaluate(frames) > 1
    app.page.emulate_media(reduced_motion="reduce")
    assert app.page.evaluate(frames) == 1


def test_the_input_and_the_stage_follow_each_other(app):
    app.paste("6:14, 22:7\n6, 3, 5")
    app["#timeline"].fill("2")
    highlight = app["#highlight"]
    expect(highlight).to_have_attribute("data-text", "3")
    box = highlight.bounding_box()
    app["#first"].click()
    app.page.mouse.click(box["x"] + 1, box["y"] + box["height"] / 2)
    assert app.step == 2
    expect(app["#stage [data-token]"]).to_have_attribute("data-square", "17")


def test_the_table_of_steps(app):
    app.paste("1 2 N E")
    expect(app["#steps tbody tr"]).to_have_count(3)
    app["#steps tbody tr"].nth(1).click()
    assert app.step == 1
    expect(app["#steps [aria-current]"]).to_contain_text("Roll north")
    app["#steps-copy"].click()
    expect(app["#toast"]).to_contain_text("Copied")
    assert app.clipboard().splitlines()[::2] == [
        "Step\tMove\tTop\tFront\tRight\tx\ty",
        "1\tN\t2\t6\t3\t0\t1",
    ]
    app.paste("1 2" + " N" * 150)
    app["#steps-later"].click()
    expect(app["#steps-note"]).to_have_text("Steps 101 to 150 of 150.")
    app["#steps-earlier"].click()
    expect(app["#steps [aria-current] td"].first).to_have_text("100")


def test_the_saved_picture_stands_alone(app):
    app.paste("<script>Sample</script>\n" + GEARS)
    svg = app.download("#save-picture")
    assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
    assert 'data-teeth="00100000"' in svg
    assert "var(" not in svg
    assert '=""' not in svg
    assert "script" not in svg


def test_rolling_the_die_by_hand(app):
    app.paste("1 2 N N N")
    app["#step-forward"].click()
    press(app, "Roll east")
    expect(app["#toast"]).to_contain_text("replaced 2 later steps")
    app["#toast button"].click()
    assert app.input == "1 2 N N N"
    app["#timeline"].fill("1")
    press(app, "Roll east")
    app.page.keyboard.press("s")
    assert (app.input, app.step) == ("1 2 N E S", 3)
    app["#undo"].click()
    app["#undo"].click()
    assert app.input == "1 2 N N N"
    app["#hand"].get_by_label("Front").select_option("6")
    expect(app["#caption"]).to_contain_text("1 and 6 are opposite faces")
    press(app, "Roll east")
    expect(app["#toast"]).to_contain_text("cannot roll")


def test_turning_gears_by_touch_and_with_the_controls(visitor, address):
    app = visitor(has_touch=True).open(address)
    app.paste(GEARS)
    app["#stage [data-pick='flip 3 0']"].tap()
    expect(app["#stage [data-gear]"].nth(2)).to_have_attribute("data-teeth", "10000000")
    app["#stage [data-pick='turn 4 -1']"].tap()
    app["#hand"].get_by_label("Gear").first.select_option("2")
    press(app, "Turn clockwise")
    app["#hand"].get_by_label("Tooth").select_option(label="6:00")
    app["#first"].click()
    press(app, "Flip")
    assert app.input == "00101000\n01000000\n10000000\n00000000\n2\n4 -1\n2 1\n"


def test_a_drag_that_ends_on_the_stage_edits_nothing(app):
    app.paste(GEARS)
    app["#input"].hover()
    app.page.mouse.down()
    app["#stage [data-pick='flip 1 0']"].hover()
    app.page.mouse.up()
    assert app.input == GEARS


def test_a_refused_edit_is_taken_out_of_its_field(app):
    app.paste("1 2 3 4 5 6\n1\n1 2\n")
    top = app["#hand"].get_by_role("group", name="Faces").get_by_label("Top")
    top.fill("2")
    top.press("Enter")
    expect(app["#toast"]).not_to_be_empty()
    expect(top).to_have_value("1")


def test_the_examples_menu_by_keyboard_hands_over_to_the_player(app):
    keyboard, before = app.page.keyboard, app.input
    app["#examples"].press("ArrowDown")
    expect(app["#examples:open"]).to_be_visible()
    assert app.input == before
    keyboard.press("Escape")
    app.example("zoj-1208", 1)
    keyboard.press("ArrowRight")
    keyboard.press("s")
    assert app.input == "1 2 N S\n"


def test_building_a_board_and_rolling_on_it(app):
    app.paste("6:14\n1")
    app["#stage [data-pick='jump 3']"].click(force=True)
    app["#stage [data-pick='jump 99']"].click(force=True)
    assert app.input == "3:99, 6:14\n1"
    app["#hand"].get_by_label("From").fill("50")
    app["#hand"].get_by_label("To", exact=False).last.fill("101")
    press(app, "Add")
    expect(app["#toast"]).to_contain_text("1 to 100")
    app["#hand input"].last.fill("7")
    app.page.keyboard.press("Enter")
    app["#hand select"].select_option(label="ladder 6 → 14")
    press(app, "Remove")
    press(app, "Roll 3")
    assert app.input == "3:99, 50:7\n3"
    press(app, "Roll any face, at random")
    assert app.text("#output") == "Yes"
    expect(app["#caption"]).to_contain_text("win")
