"""`version-1.json` is what users have stored. It is never edited: later formats get new files."""

import base64
import json
import zlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollwork.session.links import Link, LinkError, decode, encode, named_problem

VERSION_1 = json.loads((Path(__file__).parent / "version-1.json").read_text())


def link_holding(content):
    data = base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    return f"v=1&problem=auto&case=0&step=0&input={data}"


def test_a_version_1_link_opens():
    text = "예제 입력 1\n1 2 W W W N\n4 6 E W S\n"
    assert decode(VERSION_1["link"]) == Link("zoj-1208", text, case=1, step=2)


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
        ("v=4&anything", "newer version"),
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


@pytest.mark.parametrize(
    "extra", [{"view": "search"}, {"mistake": "reversed.0"}, {"states": "[1]"}]
)
def test_only_a_link_that_needs_version_2_has_it_and_it_cannot_be_cut_unnoticed(extra):
    assert encode(Link("auto", "1 2 N")).startswith("v=1&")
    fragment = encode(link := Link("auto", "1 2 N", **extra))
    assert (fragment[:4], decode(fragment)) == ("v=2&", link)
    for end in range(2, len(fragment)):
        with pytest.raises(LinkError, match="cut short"):
            decode(fragment[:end])


@pytest.mark.parametrize(
    "ending", [".", ")", ").", "%22", "_", "__", "-", "&utm_source=chat", "?fbclid=a", "%EC%9D%84"]
)
def test_what_a_sentence_or_a_tracker_adds_to_a_link_is_ignored(ending):
    for moves in range(1, 9):  # The data ends differently for each length.
        for view in "", "search":
            link = Link("auto", "1 2 " + "NSEWWESN"[:moves], view=view)
            assert decode(encode(link) + ending) == link
    assert named_problem(f"problem=zoj-1208{ending}") == "zoj-1208"
