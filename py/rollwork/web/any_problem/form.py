"""The problem's files, each in a field of its own, and what its generator makes."""

import time
from collections.abc import Callable
from functools import partial

from rollwork.checking.difference import opening
from rollwork.languages.catalogue import LANGUAGES, by_suffix
from rollwork.sentences import tr, verbatim
from rollwork.session.any_problem.fields import PARTS, STARTER, Field, Part
from rollwork.session.any_problem.files import ProblemFiles
from rollwork.session.any_problem.trying import Example
from rollwork.web import dom, transfer
from rollwork.web.any_problem import parts, stage
from rollwork.web.page import Page
from rollwork.web.recent import on_choice, show_entries

_LONGEST_EDITED = 100_000


class FilesForm:
    def __init__(
        self,
        page: Page,
        on_change: Callable[[], None],
        open_files: Callable[[list[dom.Element]], None],
    ) -> None:
        self._page, self._on_change, self._open_files = page, on_change, open_files
        self.files: ProblemFiles | None = None
        self.fields: dict[str, Field] = {}
        _make()
        for part in PARTS:
            page.on(f"{part.id}-text", "input", partial(self._edit, part.id))
            page.on(f"{part.id}-name", "change", partial(self._choose, part.id))
            page.on(f"{part.id}-language", "change", partial(self._choose_language, part.id))
        page.on_click("open-problem-files", dom.by_id("problem-files").click)
        page.on_click("open-problem-folder", dom.by_id("problem-folder").click)
        page.on("problem-folder", "change", self._folder_chosen)
        page.on_click("save-problem", self._save)
        page.on_click("take-starter", self._take_starter)
        page.on("files-form", "toggle", lambda _: None)
        on_choice(page, "recent-files", self._restore)

    @property
    def is_open(self) -> bool:
        return bool(dom.by_id("files-form").open)

    def show(self, files: ProblemFiles, *, is_open: bool) -> None:
        self.files, self.fields = files, {part.id: Field(part, files) for part in PARTS}
        dom.by_id("files-form").open = is_open

    def render(self, files: ProblemFiles, revision: int) -> None:
        dom.put("files-form", hidden=files is not self.files)
        chosen = [field.chosen for field in self.fields.values()]
        if files is not self.files or not self.is_open:
            return
        if dom.is_new("files form", list(self.fields.values()), chosen, revision):
            for id, field in self.fields.items():
                _show(id, field)
            dom.put("starter-note", hidden=not self.fields["generator"].shows_starter)
            dom.put("save-problem", disabled=not files.texts)
        if dom.is_new("recent-files", files, self._page.session.recent.changes):
            entries = files.versions
            times = (
                time.strftime("%m-%d %H:%M:%S", time.localtime(e.time / 1000)) for e in entries
            )
            labels = [verbatim(f"{e.detail} · {at}") for e, at in zip(entries, times, strict=True)]
            show_entries("recent-files", tr("Earlier files"), entries, labels)

    def show_preview(self, examples: list[Example], *, is_stale: bool) -> None:
        dom.mark("preview", "aria-busy", is_stale and "true")
        dom.put("preview", hidden=not examples)
        if dom.is_new("preview", examples):
            dom.by_id("preview").replaceChildren(*map(_example, range(1, 99), examples))

    def _edit(self, id: str, event: dom.Event) -> None:
        self.fields[id].edit(event.target.value)
        self._on_change()

    def _choose(self, id: str, event: dom.Event) -> None:
        self.fields[id].chosen = event.target.value

    def _choose_language(self, id: str, event: dom.Event) -> None:
        self.fields[id].set_suffix(LANGUAGES[event.target.value].suffixes[0])
        self._on_change()

    def _take_starter(self) -> None:
        self.fields["generator"].edit(STARTER)
        self._on_change()
        self._page.focus("generator-text")

    def _restore(self, entry_id: str) -> None:
        if self.files and (name := self.files.restore(entry_id)):
            for field in self.fields.values():
                field.chosen = name if field.part.takes(name) else field.chosen
            self._on_change()

    def _folder_chosen(self, event: dom.Event) -> None:
        files, event.target.value = list(event.target.files), ""
        if files:
            self._open_files(files)

    def _save(self) -> None:
        if files := self.files:
            transfer.download(f"{files.id}.zip", files.as_zip(), "application/zip")


def _show(id: str, field: Field) -> None:
    names, name, text = field.names, field.name, field.text
    language, is_long = by_suffix(name), len(text) > _LONGEST_EDITED
    dom.set_options(dom.by_id(f"{id}-name"), [(each, each) for each in names])
    dom.set_value(dom.by_id(f"{id}-name"), name)
    dom.put(f"{id}-name", hidden=len(names) < 2)
    dom.put(f"{id}-language", hidden=language is None)
    dom.set_value(dom.by_id(f"{id}-language"), language.id if language else "")
    dom.set_value(dom.by_id(f"{id}-text"), opening(text) if is_long else text)
    dom.put(f"{id}-text", readOnly=is_long)


def _example(seed: int, example: Example) -> dom.Element:
    output, complaint, fault = example.answer
    shown = [stage.pane(tr("Seed {seed}", seed=seed), example.input)]
    if output is not None:
        shown.append(stage.pane(tr("The reference prints"), output))
    if said := complaint or (fault and fault.sentence):
        nodes = [said] if complaint else dom.with_code(said)
        shown.append(dom.make("p", *nodes, class_="complaint"))
    return dom.make("div", *shown)


def _make() -> None:
    tools = dom.make(
        "div",
        parts.saying("button", tr("Open files"), id="open-problem-files"),
        parts.saying("button", tr("Open a folder"), id="open-problem-folder"),
        dom.make("input", id="problem-folder", type="file", webkitdirectory="", hidden=""),
        parts.saying("span", tr("Or drop them here, or paste each below."), class_="aside"),
        parts.labelled(
            dom.make("select", id="recent-files", class_="quiet menu"), tr("Earlier files")
        ),
        parts.saying("button", tr("Save as a zip"), id="save-problem", class_="quiet"),
        class_="row actions",
    )
    note = dom.make(
        "div",
        parts.saying("span", tr("This generator is a start. Edit it to fit your problem’s input.")),
        parts.saying("button", tr("It fits as it is"), id="take-starter", class_="quiet"),
        id="starter-note",
        class_="strip",
    )
    preview = parts.labelled(
        dom.make("div", id="preview", role="group", hidden=""), tr("What the generator makes")
    )
    fault = dom.make("div", id="preview-fault", role="status", hidden="")
    reference, generator, *others = map(_field, PARTS)
    more = dom.make(
        "details",
        parts.saying("summary", tr("Samples, validator, checker and time limit")),
        dom.make("div", *others, class_="fields"),
        id="more-files",
    )
    form = dom.make(
        "details",
        parts.saying("summary", tr("The problem’s files")),
        tools,
        dom.make("div", reference, generator, class_="fields"),
        *(note, preview, fault, more),
        id="files-form",
        class_="card",
        hidden="",
    )
    dom.by_id("player").after(form)


def _field(part: Part) -> dom.Element:
    id, languages = part.id, dom.make_options((id, each.name) for id, each in LANGUAGES.items())
    language = dom.make("select", *languages, id=f"{id}-language", class_="quiet")
    bar = dom.make(
        "div",
        dom.make("h3", parts.saying("label", part.title, for_=f"{id}-text")),
        parts.labelled(dom.make("select", id=f"{id}-name", class_="quiet"), part.title),
        parts.labelled(language, tr("Programming language")),
        class_="bar",
    )
    plain = {"spellcheck": "false", "autocomplete": "off", "autocapitalize": "off", "wrap": "off"}
    text = dom.make("textarea", id=f"{id}-text", aria_describedby=f"{id}-purpose", **plain)
    purpose = parts.saying("p", part.purpose, id=f"{id}-purpose", class_="aside")
    return dom.make("div", bar, text, purpose)
