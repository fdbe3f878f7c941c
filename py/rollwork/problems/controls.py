"""Playing by hand: the controls that a problem offers, described without any DOM."""

from collections.abc import Sequence
from typing import NamedTuple


class Action(NamedTuple):
    """A request to change a case: a control's field values, then its button's arguments.

    The stage can send one too, from a `data-pick="VERB NUMBER…"` attribute. A pick with fewer
    numbers than that verb's control has fields fills the next field, and the last one sends it.
    """

    verb: str
    args: tuple[int, ...] = ()


class Field(NamedTuple):
    label: str
    values: Sequence[int]
    value: int
    names: Sequence[str] = ()
    """What to call each value, if not by its number."""


class Button(NamedTuple):
    label: str
    args: tuple[int, ...] = ()
    name: str = ""
    """What it does in words, if the label does not say."""
    key: str = ""


class Control(NamedTuple):
    """A group of fields and buttons. Without buttons, changing a field sends the action."""

    verb: str
    label: str
    fields: Sequence[Field] = ()
    buttons: Sequence[Button] = ()
    hint: str = ""


class RefusedError(ValueError):
    """An action that makes no sense here. The message is for the user."""
