"""Showing a report, and taking its input to the stage."""

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.divergence import divergence
from rollwork.checking.report import Phase, Report, describe_progress, headline
from rollwork.checking.suite import DEFAULT_TESTS
from rollwork.checking.verdicts import TITLES
from rollwork.problems.kits import KITS
from rollwork.problems.problem import AnyProblem
from rollwork.web import dom, toast, transfer
from rollwork.web.player import Feature, Player
from rollwork.web.workspace import Change, Workspace

_LONGEST_INPUT = 50_000
_WIDE_LINE = 30


class Result:
    def __init__(self, workspace: Workspace, player: Player) -> None:
        self._workspace = workspace
        self._player = player
        self._shown: tuple[AnyProblem, Report] | None = None
        dom.on_click("watch", self._watch)
        dom.on_click("copy-counterexample", self._copy)

    def clear(self, verdict: str = "", title: str = "") -> None:
        self._shown = None
        heading = dom.by_id("verdict")
        heading.textContent = title
        if verdict:
            heading.dataset.verdict = verdict
        else:
            heading.removeAttribute("data-verdict")
        for name in "counterexample", "mistake", "hint", "result-notes", "check-progress":
            dom.by_id(name).textContent = ""
        for name in "outdated", "diagnosis", "evidence", "stderr-box":
            dom.by_id(name).hidden = True
        dom.by_id("running").hidden = verdict != "running"
        dom.by_id("result-intro").hidden = bool(verdict)
        dom.by_id("check-bar").removeAttribute("value")

    def show_progress(self, phase: Phase, done: int) -> None:
        dom.by_id("check-progress").textContent = describe_progress(phase, done, DEFAULT_TESTS)
        if phase == "testing":
            dom.by_id("check-bar").value = done / DEFAULT_TESTS
        else:
            dom.by_id("check-bar").removeAttribute("value")

    def show(self, problem: AnyProblem, report: Report, *, is_check: bool) -> None:
        """Outside a check the input is the user's own, and a mistake is only a suggestion."""
        title = "The output is right" if report.verdict == "passed" else TITLES[report.verdict]
        self.clear(report.verdict, headline(report) if is_check else title)
        self._shown = problem, report
        notes = list(report.notes)
        if is_check and (report.verdict, report.tests) == ("runtime-error", 1):
            notes.append(f"Is it meant for {problem.name}? If not, pick its problem at the top.")
        dom.by_id("result-notes").append(*map(_paragraph, notes))
        if report.mistake:
            dom.by_id("diagnosis").hidden = False
            dom.by_id("mistake").textContent = report.mistake
            dom.by_id("hint").textContent = f"Hint: {report.hint}"
        dom.by_id("stderr-box").hidden = not report.stderr
        dom.by_id("stderr").textContent = report.stderr
        if report.input is not None:
            is_shrunk = is_check and not report.unstable and not report.cut_short
            label = "Smallest failing input" if is_shrunk else "Input"
            dom.by_id("counterexample-title").textContent = label
            self._show_evidence(report, report.input)
        dom.by_id("verdict").scrollIntoView(dom.to_js({"block": "nearest"}))

    def _show_evidence(self, report: Report, text: str) -> None:
        dom.by_id("evidence").hidden = False
        counterexample = dom.by_id("counterexample")
        counterexample.hidden = report.verdict == "passed"
        counterexample.previousElementSibling.hidden = report.verdict == "passed"
        if report.verdict != "passed":
            counterexample.textContent = text if len(text) <= _LONGEST_INPUT else opening(text)
        expected, got = report.expected or "", report.got or ""
        is_wide = any(len(line) > _WIDE_LINE for line in expected[:1000].split("\n"))
        dom.document.querySelector("#evidence .outputs").toggleAttribute("data-wide", is_wide)
        visible = report.verdict == "presentation"
        difference = first_difference(expected, got, show_whitespace=visible)
        if difference and report.verdict in ("wrong-answer", "presentation"):
            _show_excerpt("expected", difference.expected)
            _show_excerpt("got", difference.got)
            where = (
                f"The first difference is at line {difference.line}, column {difference.column}."
            )
            key = " Only whitespace differs: · is a space and ↵ ends a line." if visible else ""
            dom.show_text("difference", where + key)
        else:
            dom.by_id("expected").textContent = opening(expected)
            dom.by_id("got").textContent = opening(got)
            dom.show_text("difference", "")

    async def _copy(self) -> None:
        if self._shown:
            await transfer.copy(self._shown[1].input or "", "Copied the input.")

    def _watch(self) -> None:
        if self._shown is None:
            return
        problem, report = self._shown
        change = Change(
            "replaced", is_supplied=True, then=lambda: self._show_mistake(problem, report)
        )
        self._workspace.replace(report.input or "", problem, change)
        dom.focus_in_place(dom.by_id("play"))
        dom.by_id("player").scrollIntoView()

    def _show_mistake(self, problem: AnyProblem, report: Report) -> None:
        document = self._workspace.document
        mistake = next((m for m in KITS[problem.id].mistakes if m.id == report.mistake_id), None)
        if document is None or mistake is None:
            return
        form = mistake.models[report.mistake_form]
        if where := divergence(problem.model, form, document.cases):
            case, step = where
            right, wrong = (
                each.trace_among(document.cases, case) for each in (problem.model, form)
            )
            self._player.go_to_case(case)
            self._player.present(Feature(mistake.sentence, right, wrong), step)
        else:
            toast.say("Your run takes the same steps as this one. It differs in what it prints.")


def _paragraph(note: str) -> dom.Element:
    """Backticks mark code."""
    parts = note.split("`")
    return dom.make("p", *(dom.make("code", p) if n % 2 else p for n, p in enumerate(parts)))


def _show_excerpt(name: str, excerpt: Excerpt) -> None:
    box, mark = dom.by_id(name), dom.make("mark")
    mark.textContent = excerpt.marked
    box.replaceChildren(excerpt.before, mark, excerpt.after)
    overhang = mark.getBoundingClientRect().right - box.getBoundingClientRect().right
    box.scrollLeft = max(0, box.scrollLeft + overhang + 40)
