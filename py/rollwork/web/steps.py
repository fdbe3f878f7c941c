"""The Steps panel: the state after every step, a page of rows at a time."""

from rollwork.problems.table import row
from rollwork.problems.trace import Trace
from rollwork.sentences import Sentence, tr, translated
from rollwork.web import dom, transfer
from rollwork.web.page import Page, Timer
from rollwork.web.tables import table

_PAGE = 101
"""So that steps 0 to 100 are one page."""
_MOST_COPIED = 20_000
_DELAY = 0.05
_PURPOSE = tr("The state after every step, to compare with your own debug prints.")


class Steps:
    def __init__(self, page: Page) -> None:
        self._page, self._player = page, page.session.player
        self._box = dom.by_id("steps")
        self._rows = range(0)
        self._marked: dom.Element | None = None
        # A new table waits until the answer and the picture are up.
        self._filling = Timer(page, self._fill)
        page.on(self._box, "click", self._click)
        page.on_click("steps-earlier", lambda: self._player.go_to(self._rows.start - 1))
        page.on_click("steps-later", lambda: self._player.go_to(self._rows.stop))
        page.on_click("steps-copy", self._copy)

    @property
    def _trace(self) -> Trace | None:
        return next(iter(self._player.traces), None)

    @property
    def _step(self) -> int:
        return min(self._player.step, self._trace.steps) if self._trace else 0

    def render(self) -> None:
        if self._page.session.open_panel != "steps":
            return
        if dom.is_new("table", self._trace, self._step // _PAGE):
            self._filling.start(_DELAY)
        elif not self._filling.is_set and dom.is_new("row", self._step):
            self._mark()

    def _fill(self) -> None:
        trace, markup, note = self._trace, "", _PURPOSE
        self._rows = range(0)
        if trace:
            first = self._step // _PAGE * _PAGE
            self._rows = range(first, min(first + _PAGE, trace.steps + 1))
            steps = zip(self._rows, map(trace.at, self._rows), strict=True)
            rows = ((n, *(cell for _, cell in row(step)), step.caption) for n, step in steps)
            markup = table((*_headings(trace), tr("What happened")), rows)
            if trace.steps >= _PAGE:
                span = {"first": first, "last": self._rows[-1], "steps": trace.steps}
                note = tr("Steps {first:,} to {last:,} of {steps:,}.", **span)
        self._box.innerHTML = markup
        dom.put("steps-note", textContent=note)
        dom.put("steps-copy", disabled=trace is None)
        for name in "steps-earlier", "steps-later":
            dom.put(name, hidden=trace is None or trace.steps < _PAGE)
        self._mark()

    def _mark(self) -> None:
        if self._marked:
            self._marked.removeAttribute("aria-current")
        if self._step not in self._rows:
            return
        box = self._box
        self._marked = marked = box.firstChild.rows.item(self._step - self._rows.start + 1)
        marked.setAttribute("aria-current", "step")
        top, height = marked.offsetTop, marked.offsetHeight
        if not box.scrollTop + height <= top <= box.scrollTop + box.clientHeight - height:
            box.scrollTop = top - box.clientHeight / 2

    def _click(self, event: dom.Event) -> None:
        if clicked := dom.closest(event, "tbody tr"):
            self._player.go_to(self._rows.start + clicked.sectionRowIndex)

    def _copy(self) -> None:
        if trace := self._trace:
            last = min(trace.steps, _MOST_COPIED)
            rows = ((n, *(cell for _, cell in row(trace.at(n)))) for n in range(last + 1))
            lines = (
                "\t".join(map(translated, cells)) + "\n" for cells in (_headings(trace), *rows)
            )
            done = tr("Copied steps 0 to {last:,} of {steps:,}.", last=last, steps=trace.steps)
            transfer.copy(self._page, "".join(lines), done)


def _headings(trace: Trace) -> list[Sentence]:
    return [tr("Step"), *(heading for heading, _ in row(trace.at(0)))]
