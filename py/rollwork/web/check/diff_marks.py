"""Marking where one text differs from another, in whole numbers."""

import re

from rollwork.checking.difference import Excerpt
from rollwork.reading.changes import differing_stretch
from rollwork.web import dom

_MOST_DIGITS = 20


def changed(text: str, other: str) -> Excerpt:
    start, marked, _ = differing_stretch(text, other)
    return Excerpt(text[:start], marked, text[start + len(marked) :])


def nodes(excerpt: Excerpt) -> tuple[str, dom.Element, str]:
    before, marked, after = excerpt
    if marked.startswith(("·", "↵")):  # Whitespace that is shown as a mark stands alone.
        return before, dom.make("mark", marked), after
    head = re.findall(r"-?[0-9]*\Z", before[-_MOST_DIGITS:])[0]
    tail = re.findall(r"\A[0-9]*", after[:_MOST_DIGITS])[0]
    return before.removesuffix(head), dom.make("mark", head + marked + tail), after[len(tail) :]
