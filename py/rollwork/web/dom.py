"""The few ways in which the page touches the browser. Users' text only ever becomes text nodes.

Panels say what each element should show, every time that the page is rendered. `put` and `mark`
remember what they last set, and only reach the browser when that changes.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window
from pyscript.ffi import is_none, to_js

from rollwork.sentences import translated

Element = Any
Event = Any
Option = tuple[object, object]
"""A value and its label."""

__all__ = ["JsException", "document", "is_none", "to_js", "window"]

_shown: dict[object, object] = {}


def by_id(name: str) -> Element:
    return document.getElementById(name)


def is_new(name: object, *values: object) -> bool:
    """Whether these values differ from the last ones given under this name."""
    # Equal ones are kept too: the same objects will come again, and those compare at once.
    last, _shown[name] = _shown.get(name), values
    return last != values


def forget() -> None:
    """Have the next render draw everything anew, as it must in another language."""
    _shown.clear()


def put(name: str, **properties: object) -> None:
    for property, value in properties.items():
        if is_new((name, property), value):
            setattr(by_id(name), property, translated(value) if isinstance(value, str) else value)


def say(name: str, text: str | None) -> None:
    """Set an element's text, and hide it if there is none."""
    put(name, textContent=text or "", hidden=not text)


def mark(name: str, attribute: str, value: object) -> None:
    """Set an attribute, or with None or False take it away."""
    if is_new((name, attribute), value):
        if value is None or value is False:
            by_id(name).removeAttribute(attribute)
        else:
            by_id(name).setAttribute(attribute, "" if value is True else translated(value))


def set_value(element: Element, value: object) -> None:
    """For a control whose value the user changes too."""
    if element.value != str(value):
        element.value = str(value)


def set_options(select: Element, options: Sequence[Option]) -> None:
    """In place, so that a menu that is open stays so."""
    there = list(select.options)
    for surplus in there[len(options) :]:
        surplus.remove()
    for option, (value, label) in zip(there, options, strict=False):
        if option.value != str(value) or option.label != translated(label):
            option.value, option.textContent = str(value), translated(label)
    select.append(*make_options(options[len(there) :]))


def make(tag: str, *children: str | Element, **attributes: object) -> Element:
    """`class_="row"` sets `class`, and `data_step=1` sets `data-step`."""
    element = document.createElement(tag)
    for name, value in attributes.items():
        element.setAttribute(name.rstrip("_").replace("_", "-"), translated(value))
    if children:
        element.append(*(translated(c) if isinstance(c, str) else c for c in children))
    return element


def make_options(options: Iterable[Option]) -> list[Element]:
    return [window.Option.new(translated(label), str(value)) for value, label in options]


def with_code(text: str) -> list[str | Element]:
    """Backticks in one of our sentences mark code."""
    parts = translated(text).split("`")
    return [make("code", part) if index % 2 else part for index, part in enumerate(parts)]


def listen(
    target: str | Element,
    event: str,
    handler: Callable[[Event], object],
    *,
    before_others: bool = False,
) -> None:
    """For the life of the page. For elements that come and go, listen on their parent."""
    element = by_id(target) if isinstance(target, str) else target
    element.addEventListener(event, create_proxy(handler), before_others)


def on_resize(element: Element, action: Callable[[], None]) -> None:
    window.ResizeObserver.new(create_proxy(lambda *_: action())).observe(element)


def closest(event: Event, selector: str) -> Element | None:
    found = event.target.closest(selector) if hasattr(event.target, "closest") else None
    return None if is_none(found) else found


def is_shortcut(event: Event) -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def focus_in_place(element: Element) -> None:
    """Move the focus without scrolling the page."""
    element.focus(to_js({"preventScroll": True}))


def matches(media: str) -> bool:
    return bool(window.matchMedia(media).matches)


def absolute(address: str) -> str:
    return str(window.URL.new(address, window.location.href).href)


def blob_address(content: object, kind: str) -> str:
    return str(window.URL.createObjectURL(window.Blob.new(to_js([content]), to_js({"type": kind}))))
