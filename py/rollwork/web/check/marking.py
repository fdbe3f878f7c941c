"""Marking where one text differs from another, in whole numbers."""

import re
from os.path import commonprefix

from rollwork.checking.difference import Excerpt
from rollwork.web import dom

_MOST_DIGITS = 20


def changed(text: str, other: str) -> Excerpt:
    start = len(commonprefix([text, other]))
    end = len(text) - len(commonprefix([text[start:][::-1], other[start:][::-1]]))
    return Excerpt(text[:start], text[start:end], text[end:])


def nodes(excerpt: Excerpt) -> tuple[str, dom.Element, str]:
    before, marked, after = excerpt
    if marked.startswith(("·", "↵")):  # Whitespace that is shown as a mark stands alone.
        return before, dom.make("mark", marked), after
    head = re.findall(r"-?[0-9]*\Z", before[-_MOST_DIGITS:])[0]
    tail = re.findall(r"\A[0-9]*", after[:_MOST_DIGITS])[0]
    return before.removesuffix(head), dom.make("mark", head + marked + tail), after[len(tail) :]
