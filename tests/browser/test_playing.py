"""The player, the table of steps, and playing by hand."""

from xml.etree import ElementTree

from playwright.sync_api import expect

GEARS = "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"


def expect_faces(app, *pips):
    for face, value in zip(("top", "front", "right"), pips, strict=True):
        expect(app[f"#stage [data-face={face}]"]).to_have_attribute("data-pips", str(value))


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
        "Step\tMove\tTop\tFront\tRight\tLeft\tBack\tBottom\tx\ty",
        "1\tN\t2\t6\t3\t4\t1\t5\t0\t1",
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
    assert app.text("#caption")[:20] in svg
    with app.page.expect_download() as started:
        app["#save-png"].click()
    png = started.value.path().read_bytes()
    assert png.startswith(b"\x89PNG")
    assert f'width="{int.from_bytes(png[16:20])}" height="{int.from_bytes(png[20:24])}"' in svg


def test_rolling_the_die_by_hand(app):
    app.paste("1 2 N N N")
    app["#step-forward"].click()
    app.press("Roll east")
    expect(app["#toast"]).to_contain_text("replaced 2 later steps")
    app["#toast button"].click()
    assert app.input == "1 2 N N N"
    app["#timeline"].fill("1")
    app.press("Roll east")
    app.page.keyboard.press("s")
    assert (app.input, app.step) == ("1 2 N E S", 3)
    app["#undo"].click()
    app["#undo"].click()
    assert app.input == "1 2 N N N"
    app["#hand"].get_by_label("Front").select_option("6")
    expect(app["#caption"]).to_contain_text("1 and 6 are opposite faces")
    app.press("Roll east")
    expect(app["#toast"]).to_contain_text("cannot roll")


def test_turning_gears_by_touch_and_with_the_controls(visitor, address):
    app = visitor(has_touch=True).open(address)
    app.paste(GEARS)
    app["#stage [data-pick='flip 3 0']"].tap()
    expect(app["#stage [data-gear]"].nth(2)).to_have_attribute("data-teeth", "10000000")
    app["#stage [data-pick='turn 4 -1']"].tap()
    app["#hand"].get_by_label("Gear").first.select_option("2")
    app.press("Turn clockwise")
    app["#hand"].get_by_label("Tooth").select_option(label="6:00")
    app["#first"].click()
    app.press("Flip")
    assert app.input == "00101000\n01000000\n10000000\n00000000\n3\n1 1\n4 -1\n2 1\n"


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
    app["#examples"].select_option("zoj-1208 1")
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
    app.press("Add")
    expect(app["#toast"]).to_contain_text("1 to 100")
    app["#hand input"].last.fill("7")
    app.page.keyboard.press("Enter")
    app["#hand select"].select_option(label="ladder 6 → 14")
    app.press("Remove")
    app.press("Roll 3")
    assert app.input == "3:99, 50:7\n1, 3"
    app["#first"].click()
    app.press("Roll 3")
    app.press("Roll any face, at random")
    assert app.text("#output") == "Yes"
    expect(app["#caption"]).to_contain_text("win")


def test_faces_are_typed_one_after_another_and_a_click_after_typing_counts(app):
    app.paste("10 20 30 40 50 60\nS\n")
    app["#hand input"].first.select_text()
    for key in "1", "Tab", "2", "Tab", "3":
        app.page.keyboard.press(key)
    app.press("Roll east")
    assert app.input == "1 2 3 40 50 60\nSE\n"


def test_space_plays_after_a_click_and_presses_a_button_that_was_tabbed_to(app):
    app.paste("1 2 N")
    app.press("Roll west")
    app.page.keyboard.press("Space")
    expect(app["#play"]).to_have_attribute("aria-label", "Pause")
    expect(app["#play"]).to_have_attribute("aria-label", "Play")
    assert app.input == "1 2 N W"
    app.page.keyboard.press("Tab")
    app.page.keyboard.press("Space")
    assert app.input == "1 2 N W N"


def test_a_double_click_removes_one_jump_and_escape_takes_back_a_pick(app):
    app.paste("3:99, 6:14, 50:7\n1")
    app.page.get_by_role("button", name="Remove").dblclick()
    assert app.input == "6:14, 50:7\n1"
    app["#stage [data-pick='jump 6']"].click(force=True)
    expect(app["#prompt"]).to_contain_text("From 6")
    app.page.keyboard.press("Escape")
    expect(app["#prompt"]).to_be_hidden()
    for square in 6, 40:
        app[f"#stage [data-pick='jump {square}']"].click(force=True)
    assert app.input == "6:40, 50:7\n1"
    expect(app["#toast"]).to_contain_text("14")
    expect(app["#prompt"]).to_be_hidden()


def test_building_by_hand_from_an_empty_input(app):
    app["#problem"].select_option("boj-14891")
    app["#clear"].click()
    app.press("Turn clockwise")
    assert app.input.endswith("\n1\n1 1\n")


def test_the_search_spreads_and_a_route_of_ones_own_is_compared(app):
    expect(app["#view"]).to_be_hidden()
    app.example("boj-16928")
    text, fewest = app.input, app.text("#output").strip()
    app["#view"].select_option("search")
    expect(app["#stage [data-distance]"]).to_have_count(1)
    app["#last"].click()
    expect(app["#stage [data-at='100']"]).to_have_attribute("data-distance", fewest)
    app["#hand"].get_by_role("button", name="Roll 2").click()
    expect(app["#showing-text"]).to_have_text("Your own route")
    assert app.input == text


def test_a_face_that_is_typed_and_at_once_undone_does_not_come_back(app):
    app.paste("1 2 3 4 5 6\nN")
    hand = app["#hand"]
    hand.get_by_label("Top").fill("50")
    app["#undo"].click()  # Leaving the field sets the face, and the click takes that back.
    expect(hand.get_by_label("Top")).to_have_value("1")
    hand.get_by_label("Bottom").fill("60")
    hand.get_by_label("Bottom").press("Tab")
    expect(app["#input"]).to_have_value("1 2 3 4 5 60\nN")
