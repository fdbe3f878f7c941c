"""Playing by hand: a problem's controls as HTML, and picks in the picture."""

from collections.abc import Sequence

from rollwork.problems.controls import Action, Control, Field
from rollwork.sentences import tr, translated
from rollwork.session.hand import Hand
from rollwork.web import dom
from rollwork.web.page import Page
from rollwork.web.toast import NARROW
from rollwork.web.transport import TAKES_KEYS

_LONGEST_MENU = 30


class HandPanel:
    def __init__(self, page: Page, hand: Hand) -> None:
        self._page, self._hand = page, hand
        self._panel = dom.by_id("hand")
        self._controls: Sequence[Control] = ()
        """Those in the page, to which the ids of its buttons and fields refer."""
        self._pressed: str | None = None
        page.on(self._panel, "click", self._press)
        page.on(self._panel, "change", self._change)
        page.on(self._panel, "keydown", self._enter)
        dom.listen(dom.document, "keydown", self._key)
        # An animation may replace the picture between press and release, and then no click comes.
        dom.listen(dom.document, "pointerdown", self._begin_pick)
        page.on("stage", "pointerup", self._pick)

    def render(self) -> None:
        """Groups are mended in place. Making one anew would take the focus and what was typed."""
        controls = self._hand.controls
        dom.put("hand-fold", hidden=not controls)
        if dom.is_new("unfolded", self._page.session.player.is_presenting):
            dom.by_id("hand-fold").open = (
                self._page.session.player.is_presenting or not dom.matches(NARROW)
            )
        dom.put("hand", disabled=not self._hand.is_usable)
        dom.say("prompt", self._hand.prompt)
        if not controls or not dom.is_new("hand", controls, self._page.session.changes):
            return
        groups = list(self._panel.children)
        for surplus in groups[len(controls) :]:
            surplus.remove()
        for number, control in enumerate(controls):
            is_there = number < len(groups)
            if dom.is_new(("group", number), _shape(control)) or not is_there:
                place = groups[number].replaceWith if is_there else self._panel.append
                place(_group(number, control))
                continue
            fields = zip(self._controls[number].fields, control.fields, strict=True)
            for index, (old, new) in enumerate(fields):
                if new != old:
                    _fill(_field(number, index), new, is_reset=new.value != old.value)
                elif not control.buttons:
                    # It may have been changed, and that undone, since the last render.
                    dom.set_value(_field(number, index), new.value)
        self._controls = controls

    def _press(self, event: dom.Event) -> None:
        if button := dom.closest(event, "button"):
            _, number, _, index = button.id.split("-")
            control = self._controls[int(number)]
            # The second click of a double click would act on whatever the first has left there.
            if event.detail < 2 or not control.fields or control.effect == "move":
                self._send(int(number), control.buttons[int(index)].args)

    def _change(self, event: dom.Event) -> None:
        _, number, _, index = event.target.id.split("-")
        control = self._controls[int(number)]
        if not control.buttons:
            self._send(int(number), ())
            if control in self._hand.controls:  # It was refused.
                event.target.value = str(control.fields[int(index)].value)

    def _enter(self, event: dom.Event) -> None:
        if event.key == "Enter" and dom.closest(event, "input"):
            number = int(event.target.id.split("-")[1])
            if len(buttons := self._controls[number].buttons) == 1:
                self._send(number, buttons[0].args)

    def _key(self, event: dom.Event) -> None:
        key = getattr(event, "key", "").upper()
        if key == "ESCAPE" and self._hand.picked:
            self._page.act(self._hand.cancel_pick)
        if not key or dom.is_shortcut(event) or dom.closest(event, TAKES_KEYS):
            return
        controls = enumerate(self._controls if self._hand.is_usable else ())
        keyed = ((n, b.args) for n, control in controls for b in control.buttons if b.key == key)
        if found := next(keyed, None):
            event.preventDefault()
            self._page.act(lambda: self._send(*found))

    def _send(self, number: int, args: tuple[int, ...]) -> None:
        control, values = self._controls[number], []
        for index, (label, allowed, *_) in enumerate(control.fields):
            text = _field(number, index).value
            if not text.removeprefix("-").isdecimal() or int(text) not in allowed:
                bounds = {"least": allowed[0], "most": allowed[-1]}
                refusal = tr("“{field}” takes {least} to {most}.", field=label, **bounds)
                self._page.session.notices.say(refusal)
                return
            values.append(int(text))
        self._hand.play(Action(control.verb, (*values, *args)))

    def _begin_pick(self, event: dom.Event) -> None:
        target = dom.closest(event, "#stage [data-pick]")
        self._pressed = None if target is None or event.button else target.getAttribute("data-pick")

    def _pick(self, event: dom.Event) -> None:
        target = dom.closest(event, "[data-pick]")
        if target and self._pressed and target.getAttribute("data-pick") == self._pressed:
            verb, *numbers = self._pressed.split()
            self._hand.pick(Action(verb, tuple(map(int, numbers))))


def _field(number: int, index: int) -> dom.Element:
    return dom.by_id(f"hand-{number}-field-{index}")


def _is_menu(field: Field) -> bool:
    return bool(field.names) or len(field.values) <= _LONGEST_MENU


def _shape(control: Control) -> object:
    return control._replace(fields=()), [(each.label, _is_menu(each)) for each in control.fields]


def _group(number: int, control: Control) -> dom.Element:
    name = control.label or control.buttons[0].label
    group = dom.make("span", class_="row", role="group", aria_label=name, title=control.hint or "")
    group.dataset.effect = control.effect
    if control.label:
        group.append(dom.make("b", control.label))
    for index, field in enumerate(control.fields):
        element = dom.make("select") if _is_menu(field) else dom.make("input", type="number")
        element.id = f"hand-{number}-field-{index}"
        _fill(element, field, is_reset=True)
        group.append(dom.make("label", field.label, " ", element))
    for index, (label, _, meaning, key) in enumerate(control.buttons):
        button = dom.make("button", label, id=f"hand-{number}-button-{index}")
        if meaning:
            button.setAttribute("aria-label", translated(meaning))
            button.title = translated(meaning) + (key and f" ({key})")
        group.append(button)
    return group


def _fill(element: dom.Element, field: Field, *, is_reset: bool) -> None:
    """Unless it is reset, the field keeps what the user has chosen."""
    chosen = element.value
    if _is_menu(field):
        dom.set_options(element, list(zip(field.values, field.names or field.values, strict=True)))
        is_reset |= chosen not in map(str, field.values)
    else:
        element.min, element.max = field.values[0], field.values[-1]
    dom.set_value(element, field.value if is_reset else chosen)
