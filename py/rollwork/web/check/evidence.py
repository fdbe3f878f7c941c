"""The failing input, the two outputs, and the ways to take them elsewhere."""

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.result import Result, Run
from rollwork.checking.wording import SEEN_ON
from rollwork.languages.catalogue import LANGUAGES
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.session.check.checker import Checker
from rollwork.session.check.report import report
from rollwork.web import dom, transfer
from rollwork.web.check import diff_marks
from rollwork.web.page import Page

_LONGEST_INPUT = 50_000
_WIDE_LINE = 22
_NO_RUN = Run("", "", "")
NOTHING = Result("passed", run=_NO_RUN)


class EvidenceView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._page, self._checker = page, checker
        self._has_prints = False
        page.on_click("watch", self._watch)
        page.on_click("step-through", self._step_through)
        page.on_click("show-failing", lambda: self._show(failing=True))
        page.on_click("show-clearer", lambda: self._show(failing=False))
        page.on_click("use-counterexample", checker.take_input)
        page.on_click("copy-counterexample", self._copy)
        page.on_click("copy-report", self._copy_report)

    def render(self) -> None:
        checker, checked = self._checker, self._checker.checked
        result, stage = (checked.result, checked.stage) if checked else (NOTHING, None)
        if dom.is_new("evidence", result):
            self._show_run(result, checked is not None and result.run is not None)
        is_in_view = stage is not None and stage.is_in_view
        is_stepping = stage is not None and stage.is_stepping
        has_two = is_in_view and _clearer_input(result) is not None
        dom.put("watch", hidden=not (stage and stage.has_failure))
        dom.put("step-through", hidden=not (stage and stage.walkthrough) or is_stepping)
        dom.put("two-inputs", hidden=not has_two)
        dom.mark("show-clearer", "aria-pressed", str(is_stepping).lower())
        dom.mark("show-failing", "aria-pressed", str(not is_stepping).lower())
        dom.put("copy-report", disabled=not checked or checker.is_outdated)
        dom.put("prints-box", hidden=not (self._has_prints and is_in_view) or checker.is_outdated)
        dom.put("showing-outdated", hidden=not (is_in_view and checker.is_outdated))

    def _show_run(self, result: Result, is_shown: bool) -> None:
        run, stderr = result.run or _NO_RUN, result.outcome.stderr
        is_crash = result.verdict in ("runtime-error", "compile-error")
        dom.say("traceback", stderr if is_crash else "")
        prints = run.prints + ("" if is_crash else stderr)
        dom.put("prints", textContent=opening(prints))
        self._has_prints = bool(prints)

        text = run.input if result.counterexample else ""
        is_smallest = run.size == "smallest" and not self._checker.is_other
        label = tr("Smallest failing input") if is_smallest else tr("Input")
        dom.put("evidence", hidden=not is_shown)
        dom.put("failing", hidden=not result.counterexample)
        dom.put("counterexample-title", textContent=label)
        dom.put(
            "counterexample", textContent=text if len(text) <= _LONGEST_INPUT else opening(text)
        )
        passing = result.extent.nearest_passing
        dom.put("passing-box", hidden=passing is None)
        if passing is not None:
            _show_excerpt("passing", diff_marks.changed(passing, text))
        is_on_stage = _clearer_input(result) is not None
        clearer = _clearer_input(result) or result.findings.seen_on
        dom.put("clearer-title", textContent=tr("Easier to see") if is_on_stage else SEEN_ON)
        dom.put("clearer-box", hidden=clearer is None)
        dom.put("clearer", textContent=opening(clearer or ""))
        dom.put("show-failing", textContent=label)
        texts = text, run.expected
        is_wide = any(len(line) > _WIDE_LINE for each in texts for line in each[:1000].split("\n"))
        dom.mark("evidence", "data-wide", is_wide)
        dom.say("difference", _show_outputs(result, run))

    def _copy(self) -> None:
        if (checked := self._checker.checked) and (run := checked.result.run):
            transfer.copy(self._page, run.input, tr("Copied the input."))

    def _watch(self) -> None:
        if checked := self._checker.checked:
            checked.stage.show(failing=True)
            self._page.session.player.replay()
            self._page.focus("play")
            self._page.bring_into_view("player")

    def _copy_report(self) -> None:
        if checked := self._checker.checked:
            code = self._checker.code
            language = LANGUAGES[code.language]
            text = report(checked.title, code.problem.name, language, code.text, checked.result)
            transfer.copy(self._page, text, tr("Copied the report, as Markdown."))

    def _show(self, *, failing: bool) -> None:
        if checked := self._checker.checked:
            checked.stage.show(failing=failing)

    def _step_through(self) -> None:
        self._show(failing=False)
        self._page.focus("line-forward")
        self._page.bring_into_view("player")


def _clearer_input(result: Result) -> str | None:
    """The input that the code is stepped through, if that is not the failing one."""
    walk, run = result.walkthrough, result.counterexample
    return walk.input if walk and run and walk.input != run.input else None


def _show_outputs(result: Result, run: Run) -> Sentence | None:
    """Gives where they differ, unless that is plain to see."""
    expected, got = run.expected, run.answer
    is_whitespace = result.verdict == "presentation"
    difference = first_difference(expected, got, show_whitespace=is_whitespace)
    if not difference or result.verdict not in ("wrong-answer", "presentation"):
        dom.by_id("expected").textContent = opening(expected)
        dom.by_id("got").textContent = opening(got)
        return None
    _show_excerpt("expected", difference.expected)
    _show_excerpt("got", difference.got)
    line, column = difference[:2]
    where = tr("The first difference is at line {line}, column {column}.", line=line, column=column)
    key = tr("Only whitespace differs: · is a space and ↵ ends a line.")
    is_one_word = len(expected.split()) <= 1 and len(got.split()) <= 1
    return paragraph(None if is_one_word else where, key if is_whitespace else None)


def _show_excerpt(name: str, excerpt: Excerpt) -> None:
    box, (before, mark, after) = dom.by_id(name), diff_marks.nodes(excerpt)
    box.replaceChildren(before, mark, after)
    overhang = mark.getBoundingClientRect().right - box.getBoundingClientRect().right
    box.scrollLeft = max(0, box.scrollLeft + overhang + 40)
