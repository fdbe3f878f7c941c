"""`version-1.json` is what users have stored. It is never edited: later formats get new files."""

import base64
import json
import zlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.saving.drafts import Drafts
from rollwork.saving.history import History, State
from rollwork.saving.links import Link, LinkError, decode, encode

VERSION_1 = json.loads((Path(__file__).parent / "version-1.json").read_text())


class Store(dict):
    is_full = False

    def set(self, key, value):
        if not self.is_full:
            self[key] = value
        return not self.is_full


def link_holding(content):
    data = base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    return f"v=1&problem=auto&case=0&step=0&input={data}"


def test_a_version_1_link_opens():
    text = "예제 입력 1\n1 2 W W W N\n4 6 E W S\n"
    assert decode(VERSION_1["link"]) == Link("zoj-1208", text, case=1, step=2)


def test_version_1_drafts_open():
    drafts = Drafts(Store(VERSION_1["storage"]), "/rollwork/index.html")
    assert drafts.last() == ("nptel-snakes-2", "nptel-snakes-2")
    assert drafts.input("nptel-snakes-2") == "6:99\n6, 1\n"
    assert drafts.code("nptel-snakes-2") == 'print("Yes")\n'


@given(st.text(), st.integers(0, 10**6), st.integers(0, 10**6))
def test_a_link_holds_any_text(text, case, step):
    link = Link("zoj-1208", text, case, step)
    assert decode(encode(link)) == link


def test_a_link_cut_anywhere_is_refused():
    link = VERSION_1["link"]
    for end in range(2, len(link)):
        with pytest.raises(LinkError, match="cut short"):
            decode(link[:end])


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        (link_holding(b" " * 50_000_000), "more than 10 MB"),
        (link_holding(b"\xff"), "damaged"),
        ("v=1" + "x" * 200_000, "too long"),
        ("v=2&anything", "newer version"),
    ],
    ids=["inflates", "no text", "oversized", "newer"],
)
def test_bad_links_are_explained(fragment, message):
    with pytest.raises(LinkError, match=message):
        decode(fragment)


def test_input_too_large_for_a_link_is_refused_when_sharing():
    with pytest.raises(LinkError, match="too large"):
        encode(Link("auto", Random(0).randbytes(100_000).hex()))


def test_other_fragments_are_not_links():
    assert decode("top") is None


def test_drafts_belong_to_one_path():
    assert Drafts(Store(VERSION_1["storage"]), "/other/").input("nptel-snakes-2") is None


@pytest.mark.parametrize("record", ["", "[]", '{"version": 1, "text": 5}', "[" * 9999])
def test_a_damaged_draft_is_no_draft(record):
    assert Drafts(Store({"rollwork:/:input:a": record}), "/").input("a") is None


def test_a_draft_that_cannot_be_stored_lasts_for_the_visit():
    store = Store()
    drafts = Drafts(store, "/")
    assert drafts.save_input("a", "old")
    store.is_full = True
    assert not drafts.save_input("a", "new")
    assert drafts.input("a") == "new"


def test_undo_and_redo():
    history, (a, b, c) = History(), (State(text, "auto") for text in "abc")
    history.record(a)
    assert history.undo(b) == a
    assert history.redo(a) == b
    assert history.undo(b) == a
    history.record(a)
    assert history.redo(c) is None
