"""The Rules panel."""

import re
from html import escape

from rollwork.web import dom
from rollwork.web.workspace import Change, Workspace


class Rules:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._shown = ""
        workspace.listen(self._follow)

    def _follow(self, change: Change) -> None:
        problem = self._workspace.problem
        if problem.id != self._shown:
            self._shown = problem.id
            rules, given, wanted = map(_marked_up, problem.statement)
            dom.by_id("panel-rules").innerHTML = (
                f"<h2>{escape(problem.name)}</h2><p>{rules}</p>"
                f"<h3>Input</h3><p>{given}</p><h3>Output</h3><p>{wanted}</p>"
                f"<h3>On the command line</h3><p><code>--problem {problem.id}</code></p>"
            )


def _marked_up(text: str) -> str:
    text = re.sub(r"`(.+?)`", r"<code>\1</code>", escape(text))
    return re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", text)
