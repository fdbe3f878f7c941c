"""Playing by hand: a problem's controls as HTML, and picks in the picture. Both edit the text."""

from collections.abc import Sequence

from rollwork.problems.controls import Action, Control, Field, RefusedError
from rollwork.reading.errors import counted
from rollwork.web import dom, toast
from rollwork.web.player import Player
from rollwork.web.stage import Stage
from rollwork.web.transport import TAKES_KEYS
from rollwork.web.workspace import Change, Workspace

_LONGEST_MENU = 30


class Hand:
    def __init__(self, workspace: Workspace, player: Player, stage: Stage) -> None:
        self._workspace = workspace
        self._player = player
        self._stage = stage.element
        self._panel = dom.by_id("hand")
        self._controls: Sequence[Control] = ()
        self._case: object = None
        self._picked: Action | None = None
        """The first part of an action that takes several picks."""
        self._pressed: str | None = None
        player.listen(self._follow)
        dom.on(self._panel, "click", self._press)
        dom.on(self._panel, "change", self._change)
        dom.on(self._panel, "keydown", self._enter)
        dom.on(dom.document, "keydown", self._key)
        # An animation may replace the picture between press and release, and then no click comes.
        dom.on(dom.document, "pointerdown", self._begin_pick)
        dom.on(self._stage, "pointerup", self._pick)

    @property
    def _is_playable(self) -> bool:
        return self._player.is_live and not self._player.feature and bool(self._controls)

    def _follow(self) -> None:
        player, document = self._player, self._player.document
        self._forget_pick()
        case = document.cases[player.case] if document and document.cases else None
        if case is not self._case:
            self._case = case
            controls = document.problem.hand.controls(case) if document and case is not None else ()
            if controls != self._controls:
                self._rebuild(controls)
        self._panel.hidden = not self._controls or player.feature is not None
        self._panel.disabled = not self._is_playable
        self._stage.toggleAttribute("data-playable", self._is_playable)

    def _forget_pick(self) -> None:
        if self._picked:
            self._picked = None
            for element in self._stage.querySelectorAll("[data-picked]"):
                element.removeAttribute("data-picked")

    def _rebuild(self, controls: Sequence[Control]) -> None:
        """Groups that have not changed are kept, with their values; and so is the focus."""
        focused = dom.document.activeElement.id
        old = list(zip(self._controls, list(self._panel.children), strict=True))
        self._controls = controls
        self._panel.replaceChildren(
            *(
                next((group for kept, group in old[n : n + 1] if kept == control), None)
                or _group(n, control)
                for n, control in enumerate(controls)
            )
        )
        if focused.startswith("hand-") and not dom.is_none(element := dom.by_id(focused)):
            dom.focus_in_place(element)

    def _press(self, event: dom.Event) -> None:
        if button := dom.closest(event, "button"):
            _, control, _, index = button.id.split("-")
            self._send(int(control), self._controls[int(control)].buttons[int(index)].args)

    def _change(self, event: dom.Event) -> None:
        _, number, _, index = event.target.id.split("-")
        control = self._controls[int(number)]
        if not control.buttons:
            self._send(int(number), ())
            if self._controls[int(number)] == control:  # It was refused.
                event.target.value = str(control.fields[int(index)].value)

    def _enter(self, event: dom.Event) -> None:
        if event.key == "Enter" and dom.closest(event, "input"):
            number = int(event.target.id.split("-")[1])
            if len(buttons := self._controls[number].buttons) == 1:
                self._send(number, buttons[0].args)

    def _key(self, event: dom.Event) -> None:
        if dom.is_shortcut(event) or dom.closest(event, TAKES_KEYS):
            return
        key = getattr(event, "key", "").upper()
        for number, control in enumerate(self._controls):
            for button in control.buttons:
                if key and button.key == key and self._is_playable:
                    event.preventDefault()
                    self._send(number, button.args)
                    return

    def _send(self, number: int, args: tuple[int, ...]) -> None:
        control, values = self._controls[number], []
        for index, field in enumerate(control.fields):
            text = dom.by_id(f"hand-{number}-field-{index}").value
            if not text.removeprefix("-").isdigit() or int(text) not in field.values:
                toast.say(f"“{field.label}” takes {field.values[0]} to {field.values[-1]}.")
                return
            values.append(int(text))
        self._play(Action(control.verb, (*values, *args)))

    def _begin_pick(self, event: dom.Event) -> None:
        target = dom.closest(event, "#stage [data-pick]")
        self._pressed = None if target is None or event.button else target.getAttribute("data-pick")

    def _pick(self, event: dom.Event) -> None:
        target = dom.closest(event, "[data-pick]")
        if not (target and self._is_playable and target.getAttribute("data-pick") == self._pressed):
            return
        verb, *numbers = target.getAttribute("data-pick").split()
        control = next((control for control in self._controls if control.verb == verb), None)
        if control is None:
            return
        earlier = self._picked.args if self._picked and self._picked.verb == verb else ()
        action = Action(verb, (*earlier, *map(int, numbers)))
        if len(action.args) >= len(control.fields):
            self._forget_pick()
            self._play(action)
            return
        self._picked = action
        target.toggleAttribute("data-picked", True)
        done, wanted = control.fields[len(action.args) - 1 : len(action.args) + 1]
        toast.say(f"{done.label} {action.args[-1]}. Now pick “{wanted.label}”.")

    def _play(self, action: Action) -> None:
        player, document = self._player, self._player.document
        if document is None:
            return
        try:
            case, _ = document.problem.hand.play(document.cases[player.case], player.step, action)
            step = player.step + (action.verb in ("roll", "turn", "move", "ask"))
        except RefusedError as refusal:
            toast.say(str(refusal))
            return
        text = document.with_case(player.case, case)
        later = player.last_step - player.step if step == player.step + 1 else 0
        self._workspace.replace(text, document.problem, Change("played", player.case, step))
        if later and player.last_step == step:
            replaced = counted(later, "later step")
            toast.say(f"That move replaced {replaced}.", "Undo", self._workspace.undo)


def _group(number: int, control: Control) -> dom.Element:
    name = control.label or control.verb.capitalize()
    group = dom.make("span", class_="row", role="group", aria_label=name)
    if control.label:
        group.append(dom.make("b", control.label))
    if control.hint:
        group.title = control.hint
    for index, field in enumerate(control.fields):
        name = f"hand-{number}-field-{index}"
        group.append(dom.make("label", f"{field.label} ", _field(name, field)))
    for index, (label, _, meaning, key) in enumerate(control.buttons):
        button = dom.make("button", label, id=f"hand-{number}-button-{index}")
        if meaning:
            button.setAttribute("aria-label", meaning)
            button.title = f"{meaning} ({key})" if key else meaning
        group.append(button)
    return group


def _field(name: str, field: Field) -> dom.Element:
    if field.names or len(field.values) <= _LONGEST_MENU:
        labels = field.names or [str(value) for value in field.values]
        element = dom.make("select", *dom.options(zip(field.values, labels, strict=True)), id=name)
    else:
        element = dom.make(
            "input", id=name, type="number", min=field.values[0], max=field.values[-1]
        )
    element.value = str(field.value)
    return element
