"""The judge's output."""

from rollwork.sentences import tr
from rollwork.web import dom, transfer
from rollwork.web.page import Page

_MOST_LINES = 2_000


class Output:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        page.on_click("copy", lambda: transfer.copy(page, self._text, tr("Copied the output.")))
        page.on_click("download", self._download)

    @property
    def _text(self) -> str:
        now = self._session.input
        return now.document.output if now.document else now.answer or ""

    def render(self) -> None:
        session, now = self._session, self._session.input
        dom.put("busy", textContent=tr("Working…") if session.is_reading else "")
        dom.mark("body", "data-stale", not session.is_stage_current)
        is_answered = now.document is not None or now.answer is not None
        for name in "copy", "download":
            dom.put(name, disabled=not is_answered)
        is_waiting = session.is_reading or (now.error and now.is_being_typed)
        if is_waiting or not dom.is_new("output", now.document, now.answer):
            return
        shown, lines = self._text, self._text.count("\n")
        note = tr("The output for this input is empty.") if is_answered and not shown else None
        if lines > _MOST_LINES:
            end = 0
            for _ in range(_MOST_LINES):
                end = shown.index("\n", end) + 1
            shown = shown[:end]
            note = tr(
                "The first {shown:,} of {lines:,} lines. Copy and Download give them all.",
                shown=_MOST_LINES,
                lines=lines,
            )
        widest = max(map(len, shown[:1000].split("\n")))
        dom.put("output", textContent=shown)
        dom.mark("output", "data-size", "wide" if widest > 50 else len(shown) < 12 and "short")
        dom.say("output-note", note)

    def _download(self) -> None:
        now = self._session.input
        transfer.download(f"{now.files_id or now.problem.id}.out", self._text, "text/plain")
