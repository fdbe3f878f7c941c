"""The class's table: a block for each cause, with a row for each file."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from rollwork.checking.difference import Excerpt, first_difference, harmless, opening
from rollwork.checking.result import Run
from rollwork.classroom.table import Group, Kind, Row, grouped, shared_folder
from rollwork.sentences import tr
from rollwork.session.classroom import Classroom
from rollwork.web import dom
from rollwork.web.check import diff_marks

_NEW_ROWS_AT_ONCE = 60
"""More would hold up the page. The rest are left for the next renders."""


class TableView:
    """Elements are kept and moved, so that the focus and the scroll stay put as it fills."""

    def __init__(self, classroom: Classroom) -> None:
        self._class = classroom
        self._made: dict[Hashable, tuple[object, dom.Element]] = {}
        """Each element, with what it was made from."""
        self._children: dict[Hashable, list[dom.Element]] = {}
        self._used: set[Hashable] = set()
        self._room = 0
        self.groups: dict[str, Group] = {}
        """By the value of its button."""

    @property
    def is_behind(self) -> bool:
        return self._room < 0

    def render(self, opened: str | None) -> None:
        classroom = self._class
        if dom.is_new("class-language"):
            self._made.clear()
        is_new = dom.is_new("class", classroom.rows, classroom.current, classroom.state, opened)
        if not (is_new or self.is_behind):
            return
        focused = dom.document.activeElement
        self._room, self._used, folder = _NEW_ROWS_AT_ONCE, set(), shared_folder(classroom.rows)
        self.groups = {f"{each.kind} {each.cause}": each for each in grouped(classroom.rows)}
        blocks = [self._block(key, group, folder, opened) for key, group in self.groups.items()]
        self._arrange("table", dom.by_id("class-table"), blocks)
        self._made = {key: made for key, made in self._made.items() if key in self._used}
        self._children = {key: each for key, each in self._children.items() if key in self._used}
        if not dom.is_none(focused) and dom.document.activeElement != focused:
            _focus_again(focused)

    def _block(self, key: str, group: Group, folder: str, opened: str | None) -> dom.Element:
        is_pending = self._class.is_busy and any(map(self._class.awaits_cause, group.rows))
        run = group.example.counterexample if group.example else None
        head = self._kept(
            ("head", key),
            (len(group.rows), is_pending, run),
            lambda: _head(key, group, run, is_pending=is_pending),
        )
        files = self._kept(("files", key), None, lambda: dom.make("ul"))
        rows = [self._row(row, folder, is_opened=row.file == opened) for row in group.rows]
        self._arrange(("files", key), files, [row for row in rows if row is not None])
        block = self._kept(key, None, lambda: dom.make("section", data_kind=group.kind))
        self._arrange(key, block, [head, files])
        return block

    def _row(self, row: Row, folder: str, *, is_opened: bool) -> dom.Element | None:
        key, is_current = ("row", row.file), row.file == self._class.current
        basis = row, folder, is_current, is_opened
        if key not in self._made or self._made[key][0] != basis:
            self._room -= 1
            if self.is_behind:
                self._used.add(key)
                return self._made[key][1] if key in self._made else None
        return self._kept(key, basis, lambda: _row(*basis))

    def _kept(self, key: Hashable, basis: object, make: Callable[[], dom.Element]) -> dom.Element:
        self._used.add(key)
        if key not in self._made or self._made[key][0] != basis:
            self._made[key] = basis, make()
            self._children.pop(key, None)
        return self._made[key][1]

    def _arrange(self, key: Hashable, parent: dom.Element, wanted: Sequence[dom.Element]) -> None:
        self._used.add(key)
        if list(map(id, self._children.get(key, [None]))) != list(map(id, wanted)):
            self._children[key] = list(wanted)
            parent.replaceChildren(*wanted)


def _focus_again(was: dom.Element) -> None:
    """On the same button, or the one that has taken its place."""
    value = dom.window.CSS.escape(getattr(was, "value", ""))
    now = dom.by_id("class-table").querySelector(f'button[value="{value}"]')
    if not dom.is_none(now):
        dom.focus_in_place(now)


def _head(key: str, group: Group, run: Run | None, *, is_pending: bool) -> dom.Element:
    count = dom.make("span", f"{len(group.rows):,}", class_="tally")
    title = dom.make("h3", count, " ", dom.make("span", group.title))
    bar = dom.make("div", title, class_="bar")
    head = dom.make("div", bar, class_="cause")
    if group.cause:
        head.append(dom.make("p", *dom.with_code(group.cause), class_="sentence"))
    elif is_pending:
        head.append(dom.make("p", tr("Looking for the cause…"), class_="aside"))
    elif run:
        alone = tr("Open a row to see its code and its result.")
        head.append(dom.make("p", alone, class_="aside"))
    if hint := group.hint:
        head.append(dom.make("p", *dom.with_code(tr("Hint: {hint}", hint=hint)), class_="aside"))
    if run:
        bar.append(dom.make("button", tr("Present"), value=key, data_does="present"))
        head.append(dom.make("dl", *_texts(run, group.kind)))
    return head


def _texts(run: Run, kind: Kind) -> Iterator[dom.Element]:
    """What a run printed before it crashed or was stopped is no answer."""
    yield _text(tr("Shortest input"), [opening(run.input)])
    is_whitespace = kind == "presentation"
    difference = first_difference(run.expected, run.answer, show_whitespace=is_whitespace)
    if difference and kind in ("wrong-answer", "presentation"):
        yield _text(tr("Expected"), _near(difference.expected))
        yield _text(tr("Output"), _near(difference.got))


def _near(excerpt: Excerpt) -> Sequence[str | dom.Element]:
    """So few lines that the mark is in view."""
    before, marked, after = excerpt
    if not any(excerpt):
        return []
    above, below = before.split("\n"), after.rstrip("\n").split("\n")
    before = "\n".join(above if len(above) <= 3 else ["…", *above[-2:]])
    after = "\n".join(below if len(below) <= 2 else [below[0], "…"])
    return diff_marks.nodes(Excerpt(before, marked, after))


def _text(title: str, parts: Sequence[str | dom.Element]) -> dom.Element:
    nothing = tr("(nothing)")
    box = dom.make("pre", *parts, tabindex=0, role="group", aria_label=title, data_empty=nothing)
    return dom.make("div", dom.make("dt", title), dom.make("dd", box))


def _row(row: Row, folder: str, is_current: bool, is_opened: bool) -> dom.Element:
    name = dom.make("span", harmless(row.file.removeprefix(folder)), class_="name", translate="no")
    parts = [name]
    if row.line:
        parts.append(dom.make("span", tr("line {line}", line=row.line), class_="count"))
    if row.remark:
        parts.append(dom.make("span", *dom.with_code(row.remark), class_="aside"))
    elif row.error:
        parts.append(dom.make("span", harmless(row.error), class_="aside", translate="no"))
    if row.submission.language:
        body = dom.make("button", *parts, value=row.file, data_does="open")
    else:
        body = dom.make("div", *parts)
    marks = {"data_verdict": row.verdict, "aria_busy": is_current, "aria_current": is_opened}
    there = {name: str(value).lower() for name, value in marks.items() if value}
    return dom.make("li", body, data_file=row.file, **there)
