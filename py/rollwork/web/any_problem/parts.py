"""Elements that are not in `index.html`, as the first screen must not pay for them."""

from functools import cache

from rollwork.sentences import Sentence, translated
from rollwork.web import dom
from rollwork.web.lazy_parts import SETTINGS

_labels: list[tuple[dom.Element, str, Sentence]] = []


@cache
def add_style() -> None:
    dom.document.head.append(dom.make("link", rel="stylesheet", href=SETTINGS["any_problem_style"]))


def saying(tag: str, sentence: Sentence, **attributes: object) -> dom.Element:
    return labelled(dom.make(tag, **attributes), sentence, "")


def labelled(element: dom.Element, sentence: Sentence, by: str = "aria-label") -> dom.Element:
    """The sentence is put in by `translate`."""
    _labels.append((element, by, sentence))
    return element


def text_box(label: Sentence | str, **attributes: object) -> dom.Element:
    """It may scroll, so the keyboard must reach it."""
    return dom.make("pre", tabindex=0, role="group", aria_label=label, **attributes)


def translate() -> None:
    if dom.is_new("any problem's labels", len(_labels)):
        for element, attribute, sentence in _labels:
            if attribute:
                element.setAttribute(attribute, translated(sentence))
            else:
                element.replaceChildren(*dom.with_code(sentence))
