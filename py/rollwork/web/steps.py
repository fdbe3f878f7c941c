"""The Steps panel: the state after every step, a page of rows at a time."""

from rollwork.problems.table import row
from rollwork.problems.trace import Trace
from rollwork.web import dom, transfer
from rollwork.web.player import Player
from rollwork.web.tables import table

_PAGE = 101
"""So that steps 0 to 100 are one page."""
_MOST_COPIED = 20_000
_DELAY = 0.05


class Steps:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._box = dom.by_id("steps")
        self._purpose = dom.by_id("steps-note").textContent
        self._trace: Trace | None = None
        self._rows = range(0)
        self._marked: dom.Element | None = None
        # A new table waits until the answer and the picture are up.
        self._filling = dom.Timer(self._fill)
        player.listen(self.refresh)
        dom.on(self._box, "click", self._click)
        dom.on_click("steps-earlier", lambda: player.go_to(self._rows.start - 1))
        dom.on_click("steps-later", lambda: player.go_to(self._rows.stop))
        dom.on_click("steps-copy", self._copy)

    def refresh(self) -> None:
        if dom.by_id("panel-steps").hidden:
            return
        trace = next(iter(self._player.traces), None)
        if trace is self._trace and (trace is None or self._step(trace) in self._rows):
            self._mark()
        elif not self._filling.is_set:
            self._filling.start(_DELAY)

    def _step(self, trace: Trace) -> int:
        return min(self._player.step, trace.steps)

    def _fill(self) -> None:
        self._trace = trace = next(iter(self._player.traces), None)
        self._rows, markup, note = range(0), "", self._purpose
        if trace:
            first = self._step(trace) // _PAGE * _PAGE
            self._rows = range(first, min(first + _PAGE, trace.steps + 1))
            steps = zip(self._rows, map(trace.at, self._rows), strict=True)
            rows = ((number, *dict(row(step)).values(), step.caption) for number, step in steps)
            markup = table(("Step", *dict(row(trace.at(0))), "What happened"), rows)
            if trace.steps >= _PAGE:
                note = f"Steps {first:,} to {self._rows[-1]:,} of {trace.steps:,}."
        self._box.innerHTML = markup
        dom.by_id("steps-note").textContent = note
        dom.by_id("steps-copy").disabled = trace is None
        for name in "steps-earlier", "steps-later":
            dom.by_id(name).hidden = trace is None or trace.steps < _PAGE
        self._mark()

    def _mark(self) -> None:
        if self._marked:
            self._marked.removeAttribute("aria-current")
        if self._trace is None:
            return
        box = self._box
        self._marked = row = box.firstChild.rows.item(
            self._step(self._trace) - self._rows.start + 1
        )
        row.setAttribute("aria-current", "step")
        top, height = row.offsetTop, row.offsetHeight
        if not box.scrollTop + height <= top <= box.scrollTop + box.clientHeight - height:
            box.scrollTop = top - box.clientHeight / 2

    def _click(self, event: dom.Event) -> None:
        if row := dom.closest(event, "tbody tr"):
            self._player.go_to(self._rows.start + row.sectionRowIndex)

    async def _copy(self) -> None:
        if trace := self._trace:
            last = min(trace.steps, _MOST_COPIED)
            rows = [
                ("Step", *dict(row(trace.at(0)))),
                *((n, *dict(row(trace.at(n))).values()) for n in range(last + 1)),
            ]
            text = "".join("\t".join(map(str, row)) + "\n" for row in rows)
            await transfer.copy(text, f"Copied steps 0 to {last:,} of {trace.steps:,}.")
