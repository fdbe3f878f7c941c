import json
import re
from functools import partial
from pathlib import Path

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action
from rollwork.session.check.code import Code
from rollwork.session.labels import code_labels, input_labels
from rollwork.session.links import Link, encode
from rollwork.session.recent import Entry
from tests.support.tabs import SmallStore, Tab

ONE, TWO = "2:9, 8:3", "6:14\n6, 3"
ZOJ = PROBLEMS["zoj-1208"]


def stored(name):
    return SmallStore(json.loads((Path(__file__).parent / name).read_text())["storage"])


@pytest.fixture
def tab():
    tab = Tab()
    tab.session.replace(ONE)
    tab.session.replace(TWO)
    return tab


def test_pasted_text_stays_as_it_arrived_and_its_edits_share_one_other_entry(tab):
    tab.type("\b" * 5)
    assert tab.recent == ["6:14", TWO, ONE]
    tab.session.open_entry(tab.session.recent.newest_first("input")[2].id)
    tab.type(", 4:6\b5")
    assert tab.recent == [ONE + ", 4:5", "6:14", TWO, ONE]


def test_erasing_word_by_word_leaves_the_whole_text_and_no_scrap(tab):
    for rest in "6:14\n6, ", "6:14\n", "6:", "":
        tab.edit(rest)
    assert tab.recent == [TWO, ONE]


def test_an_input_that_is_deleted_from_above_a_second_one_is_kept(tab):
    tab.edit(f"{TWO}\n1 2 N")
    tab.edit("1 2 N")
    assert tab.recent == ["1 2 N", f"{TWO}\n1 2 N", TWO, ONE]


@pytest.mark.parametrize("rest", ["", "1 2"])
def test_typed_text_is_kept_when_much_of_it_is_deleted(rest):
    tab = Tab()
    tab.session.replace("")
    tab.type(text := "1 2 N S E W N S")
    tab.type("\b" * (len(text) - len(rest)))
    assert tab.recent == [rest, text][not rest :]


@pytest.mark.parametrize("rest", ["", "p"])
def test_code_that_was_mended_by_deleting_alone_survives_clearing_the_editor(rest):
    tab, mended = Tab(), "print(int(input()) + 1)\n" * 9
    code = Code(tab.session)
    code.replace(mended + "print('here')\n")
    code.edit(mended)
    code.edit(rest)
    assert mended in [entry.text for entry in tab.session.recent.newest_first("code")]


def test_typing_in_an_example_or_indenting_code_takes_one_entry():
    tab = Tab()
    tab.type("1 2 N")
    code = Code(tab.session)
    for _ in range(3):
        code.edit(code.text.replace("\n", "\n "))
    assert [entry.kind for entry in tab.session.recent.everything()] == ["input", "code"]


def test_playing_by_hand_takes_one_entry_though_each_move_changes_the_first_line():
    tab = Tab()
    tab.session.replace(text := "2 2 0 0 1\n0 2\n3 4\n1\n")
    for _ in range(5):
        tab.hand.play(Action("roll", (1,)))
    assert tab.recent == [tab.text, text]


def test_labels_show_where_inputs_that_begin_alike_differ(tab):
    start = "1 2" + " N" * 25
    for text in start + " E W", start + " E S", start, start + " ", "1 2 N", "1  2 N":
        tab.session.replace(text)
    labels = input_labels(tab.session.recent.newest_first("input"))
    assert len(set(labels)) == len(labels) == 8
    assert labels[0] == "ZOJ 1208 Roll the Die!: 1 2 N (2)"
    assert (labels[4][-5:], labels[5][-5:]) == ("N E S", "N E W")


def test_versions_of_code_from_the_same_second_have_different_labels():
    entries = [Entry(id, "code", id, "zoj-1208", "c", 0) for id in "ab"]
    newer, older = code_labels(entries, {"c": "C"})
    assert (newer, "C, 1 line, " in older) == (f"{older} (2)", True)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_picking_the_problem_of_a_mistyped_input_shows_its_error(tab, problem):
    text = re.sub(r"\w", "x", problem.examples[0].text, count=1)
    for choose in partial(tab.session.pick, problem.id), partial(tab.session.read_as, problem):
        tab.session.pick("auto")
        tab.session.replace(text)
        choose()
        assert (tab.text, tab.session.input.choice) == (text, problem.id)
        assert tab.session.input.error


def test_an_offer_keeps_a_text_that_has_its_output_or_odd_line_breaks(tab):
    tab.session.pick("zoj-1208")
    tab.session.replace(text := "2 3 2 4 1 2 3 3 6")
    tab.session.read_as(*tab.session.input.alternatives)
    assert (tab.text, tab.session.input.document.output) == (text, "7\n")


def test_a_problems_address_does_not_take_over_a_broken_text_for_another(tab):
    tab.type(", x")
    assert Tab(tab.store, "problem=zoj-1208).").text == ZOJ.examples[0].text


@pytest.mark.parametrize("warned", [True, False])
def test_a_reload_shows_the_tabs_own_input_and_code(tab, warned):
    code = Code(tab.session)
    code.replace("print(1)")
    code.edit("print(12)")
    tab.type(", 4")
    other = Tab(tab.store)
    assert Code(other.session).text == "print(12)"
    code.edit("print(123)")
    tab.type(", 5")
    assert (other.reload(warned).text, Code(other.session).text) == (TWO + ", 4", "print(12)")
    Code(other.session).replace("int main() {}", "a.c")
    assert (tab.reload(warned).text, Code(tab.session).text) == (TWO + ", 4, 5", "print(123)")


def test_a_reload_keeps_the_open_tabs_and_the_code_beside_an_empty_input(tab):
    session = tab.session
    Code(session).replace("print(1)")
    session.replace("")
    session.mode, session.panel, session.is_other_language = "check", "rules", True
    session = tab.reload().session
    assert (session.mode, session.panel, session.is_other_language) == ("check", "rules", True)
    assert Code(session).text == "print(1)"
    assert Tab(tab.store).session.mode == "answer"


def test_deleted_code_does_not_come_back_with_a_reload(tab):
    code = Code(tab.session)
    code.replace("print(1)")
    tab.session.delete_everything()
    code.leave()
    assert Code(tab.reload().session).entry is None
    assert tab.session.recent.everything() == []


def test_text_that_is_rubbed_out_key_by_key_is_kept_whole(tab):
    tab.type("\b" * len(TWO) + "1")
    assert tab.recent == ["1", TWO, ONE]


def test_what_was_only_looked_at_takes_no_entry(tab):
    tab.session.supply(ZOJ.examples[1].text, ZOJ, "example")
    tab.go(encode(Link("auto", "3 1 S")))
    tab.session.undo()
    assert tab.recent == [TWO, ONE]


def test_picking_keeps_text_that_fits_and_else_shows_the_newest_entry_or_the_example(tab):
    for choice, text in ("nptel-snakes-2", TWO), ("nptel-snakes-1", ONE), ("nptel-snakes-2", TWO):
        tab.session.pick(choice)
        assert tab.text == text
    tab.session.pick("zoj-1208")
    assert (tab.text, tab.session.input.origin) == (ZOJ.examples[0].text, "example")
    assert tab.recent == [TWO, ONE]


def test_a_key_in_an_older_tab_overwrites_neither_input_nor_code(tab):
    Code(tab.session).replace("print(1)")
    older = Tab(tab.store)
    older_code, code = Code(older.session), Code(tab.session)
    tab.type(", 4")
    code.edit("print(12)")
    older.type("1")
    older_code.edit("print(1) ")
    recent = Tab(tab.store).session.recent
    assert {TWO + ", 4", TWO + "1"} <= {entry.text for entry in recent.newest_first("input")}
    assert {"print(12)", "print(1) "} <= {entry.text for entry in recent.newest_first("code")}


def test_code_is_kept_by_problem_and_language(tab):
    code = Code(tab.session)
    code.edit("print('Yes')")
    code.replace('#include <stdio.h>\nint main() { puts("No"); }')
    assert code.language == "c"
    code.choose_language("python")
    assert code.text == "print('Yes')"
    code.follow(ZOJ)
    assert code.entry is None
    code.demonstrate()
    code.edit(code.text + "#")
    code.follow(PROBLEMS["boj-14891"])
    assert code.entry is None


def test_the_way_back_from_a_link_survives_a_second_link_and_a_reload(tab):
    tab.go(encode(Link("auto", "3 1 S")))
    tab.go(encode(Link("auto", "3 1 E")))
    assert (tab.text, tab.address.way_back.text) == ("3 1 E", TWO)
    assert (tab.reload().text, tab.address.way_back.text) == ("3 1 E", TWO)


def test_back_returns_from_an_edit_to_the_link_and_then_to_ones_own_input(tab):
    fragment = encode(Link("auto", "3 1 S"))
    tab.go(fragment)
    at_link = tab.address.current()
    tab.type(" E")
    edited = tab.address.current()
    assert (edited[0] != at_link[0], edited[1]) == (True, "")
    for place, text in (at_link, "3 1 S"), ((tab.visit, ""), TWO), (edited, "3 1 S E"):
        tab.address.arrive(*place)
        assert tab.text == text


def test_an_address_can_name_a_problem(tab):
    assert Tab(tab.store, "problem=nptel-snakes-1").text == ONE
    assert "does not have" in Tab(tab.store, "problem=zoj-9").session.complaint


def test_the_oldest_entries_make_room_and_the_page_says_so(tab):
    tab.store.room = sum(map(len, tab.store.values())) + 20
    tab.session.notices.end_action()
    tab.session.replace("1 2 N")
    assert Tab(tab.store).recent == ["1 2 N", TWO]
    assert tab.said == ["Storage was full, so the oldest entry of Recent was dropped."]


def test_text_that_can_never_fit_costs_no_entry_and_lasts_for_the_visit(tab):
    tab.store.room = 1000
    tab.session.replace(text := "1 2 N\n" * 500)
    assert "blocked or full" in tab.said[0]
    assert (tab.recent, Tab(tab.store).recent) == ([text, TWO, ONE], [TWO, ONE])


def test_entries_can_be_deleted_and_put_back(tab):
    tab.session.delete_entries([tab.session.kept.entry])
    assert tab.reload().recent == [ONE]
    tab.session.delete_everything()
    assert Tab(tab.store).recent == []
    tab.session.notices.shown[-1].action()
    assert Tab(tab.store).recent == [ONE]


def test_entries_belong_to_one_path(tab):
    assert Tab(tab.store, path="/other/").recent == []


@pytest.mark.parametrize("record", ["", "[]", '{"version": 2, "text": 5}', "[" * 9999])
@pytest.mark.parametrize("name", ["recent:a", "shown", "input:zoj-1208", "last"])
def test_a_damaged_record_is_no_record(name, record):
    tab = Tab(SmallStore({f"rollwork:/rollwork/:{name}": record}))
    assert (tab.text, tab.recent) == (ZOJ.examples[0].text, [])


def test_version_1_drafts_open_where_they_were_left():
    tab = Tab(stored("version-1.json"))
    assert (tab.text, tab.session.input.choice) == ("6:99\n6, 1\n", "nptel-snakes-2")
    assert Code(tab.reload().session).text == 'print("Yes")\n'


@pytest.mark.parametrize("has_room", [True, False])
def test_every_kind_of_version_1_draft_is_kept_whole(has_room):
    slots = {
        "input:zoj-1208": {"text": "1 2 N\n", "source": "page"},
        "earlier:zoj-1208": {"text": "예제\n3 1 S\n"},
        "input:unread": {"text": "my notes", "source": "user"},
        "input:nptel-snakes-1": {"text": ONE, "source": "user"},
        "code:zoj-1208": {"text": "pass\n"},
        "last": {"draft": "unread", "problem": "auto"},
    }
    store = SmallStore(
        {f"rollwork:/rollwork/:{k}": json.dumps({"version": 1, **v}) for k, v in slots.items()}
    )
    store.room = store.room if has_room else sum(map(len, store.values()))
    for tab in Tab(store), Tab(store):
        assert tab.text == "my notes"
        assert sorted(tab.recent) == sorted(["1 2 N\n", "예제\n3 1 S\n", "my notes", ONE])
        assert Code(tab.session).text == "pass\n"


def test_version_2_entries_open():
    tab = Tab(stored("version-2.json"))
    assert (tab.text, tab.recent) == (TWO, [TWO, ONE])
    assert (Code(tab.session).text, Code(tab.session).language) == ("int main() {}\n", "c")


def test_a_links_text_outlasts_a_pick_and_a_reload(tab):
    tab.go(encode(Link("auto", "1 2 N")))
    tab.session.pick("zoj-1208")
    assert tab.reload().text == "1 2 N"
    assert tab.address.way_back.text == TWO


def test_the_code_in_the_editor_is_not_dropped_to_make_room(tab):
    Code(tab.session).replace("print(1)")
    tab.store.room = sum(map(len, tab.store.values())) + 400
    for number in range(20):
        tab.session.replace(f"6:14\n{number % 6 + 1}" + ", 1" * number)
    assert Code(tab.reload().session).text == "print(1)"


def test_undoing_a_paste_of_code_keeps_both_programs_and_their_languages(tab):
    code, cpp = Code(tab.session), "#include <iostream>\nint main() {}\n"
    code.replace("print(input())")
    code.replace(cpp)
    code.edit("print(input())")
    assert code.language == "python"
    code.choose_language("cpp")
    assert code.text == cpp


def test_code_can_be_brought_over_to_the_language_that_it_is_in(tab):
    code, source = Code(tab.session), "#include <stdio.h>\nint main() { bool b; }\n"
    code.replace(source)
    code.choose_language("cpp")
    code.bring_over()
    assert (code.text, code.language) == (source, "cpp")


def test_a_key_that_is_taken_back_leaves_no_version_with_it(tab):
    code = Code(tab.session)
    for text in "print(1)", "print(1)x", "print(1)":
        code.edit(text)
    assert Code(Tab(tab.store).session).text == "print(1)"


def test_typing_over_all_of_the_code_keeps_it_and_leaves_no_scrap(tab):
    code = Code(tab.session)
    code.replace("print(1)")
    code.replace("p")
    for text in "pa", "pas", "pass":
        code.edit(text)
    assert [entry.text for entry in tab.session.recent.newest_first("code")] == ["pass", "print(1)"]
