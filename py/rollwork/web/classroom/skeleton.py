"""The class view's fixed elements. They are not in `index.html`, which every visitor fetches."""

from rollwork.sentences import tr
from rollwork.web import dom
from rollwork.web.dom import make

_TEXTS = {
    "class-invitation": tr("Drop a folder, a zip or files here"),
    "class-about": tr(
        "Each solution is checked, and those that fail are grouped by cause. A zip from a course "
        "site works as it is, up to 100 MB and 10,000 files."
    ),
    "class-privacy": tr("Students’ code is not stored, and nothing leaves this computer."),
    "class-files-label": tr("Choose files or a zip"),
    "class-folder-label": tr("Choose a folder"),
    "class-stop": tr("Stop"),
    "class-continue": tr("Continue"),
    "class-csv": tr("Save CSV"),
    "class-feedback": tr("Save feedback sheets"),
}


def build() -> None:
    panel = dom.by_id("panel-class")
    styles = make("link", rel="stylesheet", href=panel.dataset.styles)
    view = make(
        "div", make("h2", id="class-title"), _intake(), _progress(), id="class-view", hidden=""
    )
    view.append(make("div", id="class-table"))
    for event in "load", "error":
        dom.listen(styles, event, lambda _: view.removeAttribute("hidden"))
    dom.document.head.append(styles)
    panel.append(view)


def render() -> None:
    for name, text in _TEXTS.items():
        dom.put(name, textContent=text)


def _intake() -> dom.Element:
    def chooser(name: str, **attributes: str) -> dom.Element:
        field = make("input", id=name, type="file", class_="unseen", **attributes)
        return make("label", make("span", id=f"{name}-label"), field, class_="button")

    choosers = chooser("class-files", multiple=""), chooser("class-folder", webkitdirectory="")
    return make(
        "div",
        make("p", id="class-invitation"),
        make("p", id="class-about"),
        make("div", *choosers, class_="row actions"),
        make("p", id="class-privacy", class_="aside"),
        id="class-intake",
    )


def _progress() -> dom.Element:
    buttons = (
        make("button", id=f"class-{name}") for name in ("stop", "continue", "csv", "feedback")
    )
    shares = (make("span", id=f"class-{k}") for k in ("passed", "failed", "not-checked", "waiting"))
    return make(
        "div",
        make("p", id="class-summary", role="status"),
        make("p", id="class-status", class_="aside"),
        make("div", *buttons, class_="row actions", data_notices=""),
        make("div", *shares, id="class-shares", aria_hidden="true"),
        make("button", id="class-again", class_="primary"),
        id="class-progress",
        tabindex=-1,
    )
