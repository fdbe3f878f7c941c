"""Playing by hand: the controls that a problem offers, described without any DOM."""

from collections.abc import Callable, Sequence
from typing import Generic, Literal, NamedTuple

from rollwork.problems.models import Case
from rollwork.sentences import Sentence


class Action(NamedTuple):
    """A request to change a case: a control's field values, then its button's arguments.

    The stage can send one too, from a `data-pick="VERB NUMBER…"` attribute. A pick with fewer
    numbers than that verb's control has fields fills the next field, and the last one sends it.
    """

    verb: str
    args: tuple[int, ...] = ()


class Field(NamedTuple):
    label: Sentence
    values: Sequence[int]
    value: int
    names: Sequence[Sentence] = ()
    """What to call each value, if not by its number."""


class Button(NamedTuple):
    label: Sentence
    args: tuple[int, ...] = ()
    name: Sentence | None = None
    """What it does in words, if the label does not say."""
    key: str = ""


class Control(NamedTuple):
    """A group of fields and buttons. Without buttons, changing a field sends the action."""

    verb: str
    label: Sentence
    fields: Sequence[Field] = ()
    buttons: Sequence[Button] = ()
    hint: Sentence | None = None
    effect: Literal["move", "edit", "restart"] = "edit"
    """A move becomes the next step, in place of all later ones. An edit leaves the player where it
    is, and a restart takes it to step 0."""


class Played(NamedTuple, Generic[Case]):
    case: Case
    remark: Sentence | None = None
    """What else the action did, such as replacing a jump."""
    unplayed: int = 0
    """How many moves it dropped that were no steps, as they came after the game had ended."""


class Hand(NamedTuple, Generic[Case]):
    controls: Callable[[Case], Sequence[Control]]
    play: Callable[[Case, int, Action], Played[Case]]
    """An action taken at a step. It may raise `RefusedError`."""
    blank: Case
    """What to build on while the input is empty. Any action must make it a readable case."""


class RefusedError(ValueError):
    """An action that makes no sense here. Its argument is a `Sentence` for the user."""
