"""For programs in other languages: revealing inputs, each with a box for the output."""

from collections.abc import Sequence

from rollwork.web import dom, toast, transfer


class Revealing:
    def __init__(self) -> None:
        self._inputs: Sequence[str] = ()
        self._problem = ""
        self._kept: dict[str, list[tuple[str, str]]] = {}
        dom.on("revealing-list", "click", self._copy)

    def switch_to(self, problem: str) -> None:
        """Each problem keeps its inputs and what was pasted beside them."""
        self._kept[self._problem], self._problem = self._pairs(), problem
        self.show([text for text, _ in self._kept.get(problem, ())])

    def show(self, inputs: Sequence[str]) -> None:
        pasted = dict([*self._kept.get(self._problem, ()), *self._pairs()])
        self._inputs = inputs
        dom.by_id("revealing").hidden = not inputs
        which = "this input" if len(inputs) == 1 else f"each of these {len(inputs)} inputs"
        dom.by_id("revealing-note").textContent = (
            f"Run your program on {which} and paste what it prints. The right answer and every "
            "known mistake give different results."
        )
        dom.by_id("revealing-list").replaceChildren(*map(_pair, range(len(inputs)), inputs))
        for index, text in enumerate(inputs):
            dom.by_id(f"revealing-{index}").value = pasted.get(text, "")

    def _pairs(self) -> list[tuple[str, str]]:
        return [(text, dom.by_id(f"revealing-{n}").value) for n, text in enumerate(self._inputs)]

    def runs(self) -> list[tuple[str, str]] | None:
        """The inputs with their outputs. If one is missing, the user is asked for it instead."""
        boxes = (f"revealing-{index}" for index in range(len(self._inputs)))
        return self._pairs() if all(map(pasted_output, boxes)) else None

    async def _copy(self, event: dom.Event) -> None:
        if button := dom.closest(event, "button"):
            await transfer.copy(self._inputs[int(button.value)], "Copied the input.")


def pasted_output(name: str) -> str:
    """What is in a box. An empty one is asked for, since it is more likely forgotten than meant."""
    box = dom.by_id(name)
    if not box.value:
        toast.say("Paste your program’s output in this box, or a space if it prints nothing.")
        box.focus()
    return str(box.value)


def _pair(index: int, text: str) -> dom.Element:
    name, title = f"revealing-{index}", f"Input {index + 1}"
    copy = dom.make("button", "Copy", class_="quiet", value=index, aria_label=f"Copy {title}")
    given = dom.make(
        "div",
        dom.make("div", dom.make("h3", title), copy, class_="bar"),
        dom.make("pre", text, tabindex=0, role="group", aria_label=title),
    )
    label = dom.make("label", f"Your output for input {index + 1}", for_=name)
    box = dom.make("textarea", id=name, rows=3, spellcheck="false")
    return dom.make(
        "div", given, dom.make("div", dom.make("div", label, class_="bar"), box), class_="outputs"
    )
