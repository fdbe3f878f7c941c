"""The Rules panel."""

import re
from html import escape

from rollwork.sentences import listed, tr, translated
from rollwork.web import dom
from rollwork.web.page import Page


class Rules:
    def __init__(self, page: Page) -> None:
        self._session = page.session

    def render(self) -> None:
        problem = self._session.problem_in_view
        if dom.is_new("rules", problem):
            rules, given, wanted = problem.statement
            names = listed(twin.name for twin in problem.twins)
            twins = [("h3", tr("On other judges")), ("p", names)] if problem.twins else []
            parts = (
                *(("h2", problem.name), ("p", rules)),
                *(("h3", tr("Input")), ("p", given), ("h3", tr("Output")), ("p", wanted)),
                *twins,
                *(("h3", tr("On the command line")), ("p", f"`--problem {problem.id}`")),
            )
            markup = "".join(f"<{tag}>{_marked_up(text)}</{tag}>" for tag, text in parts)
            dom.by_id("panel-rules").innerHTML = markup


def _marked_up(text: str) -> str:
    text = re.sub(r"`(.+?)`", r"<code>\1</code>", escape(translated(text)))
    return re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", text)
