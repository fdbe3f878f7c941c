"""A sheet of feedback for each solution: plain HTML to send or print, in which all is text."""

import html
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rollwork.checking import wording
from rollwork.checking.difference import harmless, opening
from rollwork.checking.result import Result
from rollwork.classroom.table import Row, shared_folder
from rollwork.sentences import tr, translated

_ALL = "all.html"
_NOT_IN_NAMES = re.compile(r"[^\w .()\[\]-]")
_LONGEST_NAME = 70
"""A name may have 255 bytes, and a Korean letter takes three."""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


def as_zip(rows: Sequence[Row], problem: str, locale: str) -> bytes:
    """A file for each solution, and one with all of them, each on a new page."""
    rows = [row for row in rows if row.submission.is_solution]
    folder = shared_folder(rows)
    names = [row.file.removeprefix(folder) for row in rows]
    sheets = [sheet(row, name, problem) for row, name in zip(rows, names, strict=True)]
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        pages = {_ALL: "".join(sheets)}
        for number, (name, body) in enumerate(zip(names, sheets, strict=True), 1):
            safe = _NOT_IN_NAMES.sub("_", name.replace("/", " - "))[:_LONGEST_NAME]
            pages[f"{number:0{len(str(len(rows)))}} {safe}.html"] = body
        for name, body in pages.items():
            page = _document(body, problem, locale)
            archive.writestr(zipfile.ZipInfo(name), page, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def sheet(row: Row, name: str, problem: str) -> str:
    """It says nothing of any other solution."""
    parts = [_element("h1", name), _element("p", problem, "problem")]
    if row.result:
        parts += _result(row.result)
    else:
        parts += _element("h2", tr("Not checked")), _sentences([row.reason])
    if source := row.submission.source:
        lines = (
            _element("li", line, "wrong" if number == row.line else "")
            for number, line in enumerate(source.rstrip("\n").split("\n"), 1)
        )
        parts += _element("h3", tr("Your code")), f"<ol>{''.join(lines)}</ol>"
    return "<article>{}</article>\n".format("\n".join(parts))


def _result(result: Result) -> Iterator[str]:
    yield _element("h2", wording.TITLES[result.verdict])
    for said, mistake in zip(wording.mistakes(result), result.mistakes.shown, strict=True):
        yield _sentences([said, tr("Hint: {hint}", hint=mistake.hint)])
    yield _sentences([wording.more_is_wrong(result), *wording.findings(result)])
    if seen_on := result.findings.seen_on:
        yield _element("h3", wording.SEEN_ON) + _element("pre", opening(seen_on))
    yield _sentences([wording.condition(result), *wording.notes(result)])
    yield _sentences([wording.about_prints(result)])
    if result.verdict in ("runtime-error", "compile-error") and result.outcome.stderr:
        yield _element("pre", opening(result.outcome.stderr))
    if run := result.counterexample:
        texts = (tr("Input"), run.input), (tr("Expected"), run.expected)
        boxes = (
            f"<div>{_element('h3', title)}{_element('pre', opening(text) or tr('(nothing)'))}</div>"
            for title, text in (*texts, (tr("Your output"), run.answer))
        )
        yield f'<div class="texts">{"".join(boxes)}</div>'


def _sentences(sentences: Iterable[str | None]) -> str:
    """Backticks in one of our sentences mark code."""
    paragraphs = (_element("p", each) for each in sentences if each)
    return "".join(re.sub(r"`([^`]*)`", r"<code>\1</code>", each) for each in paragraphs)


def _element(tag: str, text: str, kind: str = "") -> str:
    opened = f'{tag} class="{kind}"' if kind else tag
    # HTML drops a line break that comes first in a `pre`.
    first = "\n" if tag == "pre" else ""
    return f"<{opened}>{first}{html.escape(harmless(translated(text)))}</{tag}>"


def _document(body: str, title: str, locale: str) -> str:
    style = Path(__file__).with_name("feedback.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{html.escape(locale)}">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{_element('title', title)}\n<style>\n{style}</style>\n{body}"
    )
