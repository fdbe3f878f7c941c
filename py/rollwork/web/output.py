"""The judge's output."""

from rollwork.web import dom, transfer
from rollwork.web.workspace import Change, Workspace

_MOST_LINES = 2_000


class Output:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._text = ""
        workspace.listen(self._follow)
        dom.on_click("copy", lambda: transfer.copy(self._text, "Copied the output."))
        dom.on_click("download", self._download)

    def _follow(self, change: Change) -> None:
        workspace, document = self._workspace, self._workspace.document
        is_working = not workspace.is_settled and not workspace.error
        dom.by_id("busy").textContent = "Working…" if is_working else ""
        dom.document.body.toggleAttribute("data-stale", document is None)
        for name in "copy", "download":
            dom.by_id(name).disabled = document is None
        if not workspace.is_settled:
            return
        self._text = shown = document.output if document else ""
        lines = shown.count("\n")
        note = "The output for this input is empty." if document and not shown else ""
        if lines > _MOST_LINES:
            end = 0
            for _ in range(_MOST_LINES):
                end = shown.index("\n", end) + 1
            shown = shown[:end]
            note = f"The first {_MOST_LINES:,} of {lines:,} lines. Copy and Download give them all."
        output = dom.by_id("output")
        output.textContent = shown
        widest = max(map(len, shown[:1000].split("\n")))
        output.dataset.size = "wide" if widest > 50 else "short" if len(shown) < 12 else "plain"
        dom.show_text("output-note", note)

    def _download(self) -> None:
        transfer.download(f"{self._workspace.problem.id}.out", self._text, "text/plain")
