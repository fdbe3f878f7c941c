"""Showing a result."""

from collections.abc import Iterable

from rollwork.checking import wording
from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.result import Result, Run
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.session.check.checker import Checked, Checker
from rollwork.web import dom, transfer
from rollwork.web.check import diff_marks
from rollwork.web.lazy_parts import SETTINGS
from rollwork.web.page import Page
from rollwork.web.toast import NARROW

_LONGEST_INPUT = 50_000
_WIDE_LINE = 22
_NO_RUN = Run("", "", "")
_NOTHING = Result("passed", run=_NO_RUN)


class ResultView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._page, self._checker = page, checker
        self._has_prints = False
        page.on_click("watch", self._watch)
        page.on_click("step-through", self._step_through)
        page.on_click("use-counterexample", checker.take_input)
        page.on_click("copy-counterexample", self._copy)

    def render(self) -> None:
        checker, checked = self._checker, self._checker.checked
        result, stage = (checked.result, checked.stage) if checked else (_NOTHING, None)
        state = {"running": tr("Running…"), "stopped": tr("Stopped")}.get(checker.state)
        verdict = checker.state if state else checked and not checker.is_outdated and result.verdict
        lines = result.lines if verdict else []
        dom.put("verdict", textContent=state or (_title(checked) if checked else ""))
        dom.mark("verdict", "data-verdict", verdict or None)
        dom.mark("verdict", "data-line", next(iter(lines), None))
        dom.mark("verdict", "data-lines", " ".join(map(str, lines)) or None)
        room = "small" if checked and result.verdict == "passed" else "large"
        dom.mark("result", "data-room", room if state or checked else None)
        dom.mark("result", "data-outdated", checker.is_outdated)
        dom.mark("result", "aria-busy", "true" if checker.state == "explaining" else None)
        dom.put("outdated", hidden=not checker.is_outdated)
        by_file_only = checker.code.language == "java" and "java" not in SETTINGS
        dom.put("result-intro", hidden=bool(state or checked or checker.is_other or by_file_only))
        dom.put("check-bar", hidden=checker.state != "running")
        dom.mark("check-bar", "value", checker.fraction)
        if dom.is_new("status", checker.status):
            dom.by_id("check-status").replaceChildren(*dom.with_code(checker.status or ""))
        dom.put("watch", hidden=not (stage and stage.has_failure))
        dom.put(
            "step-through",
            hidden=not (stage and stage.walkthrough) or bool(stage and stage.is_stepping),
        )
        if dom.is_new("result", result, checker.state):
            self._show_causes(result)
            self._show_run(result, checked is not None and result.run is not None)
            if checked and dom.is_new("scrolled to", result.tests, checked.basis):
                dom.by_id("result").scrollTop = 0
                # Beside the stage the verdict is always in view, but the stage may not be.
                self._page.bring_into_view("verdict" if dom.matches(NARROW) else "player")
        is_in_view = stage is not None and stage.is_in_view
        dom.put("prints-box", hidden=not (self._has_prints and is_in_view and verdict))
        dom.put("showing-outdated", hidden=not (is_in_view and checker.is_outdated))

    def _show_causes(self, result: Result) -> None:
        checker, shown = self._checker, result.mistakes.shown
        findings, condition = wording.findings(result), wording.condition(result)
        whole = result.mistakes.whole
        dom.put("diagnosis", hidden=not (shown or condition or findings))
        dom.put("mistake", textContent=whole.sentence if whole else "")
        others = (*(each.sentence for each in shown), wording.more_is_wrong(result))
        _show_paragraphs("mistakes", () if whole else others)
        _show_paragraphs("finding", findings)
        dom.say("condition", condition)
        dom.say("hint", tr("Hint: {hint}", hint=shown[0].hint) if shown else None)
        notes: list[Sentence | None] = [*wording.notes(result)]
        if result.outcome.failed_reading and result.tests == 1:
            name = checker.code.problem.name
            notes.append(
                tr("Is it meant for {problem}? If not, pick its problem at the top.", problem=name)
            )
        if checker.state == "idle" and checker.checked and checker.checked.kind == "check":
            notes.append(wording.for_want_of_a_cause(result))
        # Where the answer is wrong as well, the input that shows it comes before talk of prints.
        prints = wording.about_prints(result)
        _show_paragraphs("result-notes", [*notes, None if result.can_have_cause else prints])
        _show_paragraphs("prints-notes", [prints if result.can_have_cause else None])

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

    def _step_through(self) -> None:
        if checked := self._checker.checked:
            checked.stage.show()
            self._page.focus("line-forward")


def _title(checked: Checked) -> Sentence:
    verdict = checked.result.verdict
    if checked.kind in ("check", "java"):
        return wording.headline(checked.result)
    return tr("Right on this one input") if verdict == "passed" else wording.TITLES[verdict]


def _show_paragraphs(name: str, sentences: Iterable[Sentence | None]) -> None:
    said = list(filter(None, sentences))
    if dom.is_new(name, said):
        dom.by_id(name).replaceChildren(*(dom.make("p", *dom.with_code(each)) for each in said))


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
