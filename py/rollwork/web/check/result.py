"""Showing a report."""

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.report import Report, headline
from rollwork.checking.verdicts import TITLES
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.session.check.checker import Checker, Result
from rollwork.web import dom, transfer
from rollwork.web.check import diff_marks
from rollwork.web.page import Page
from rollwork.web.toast import NARROW

_LONGEST_INPUT = 50_000
_WIDE_LINE = 22
_NO_REPORT = Report("passed")


class ResultView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._page, self._checker = page, checker
        self._has_prints = False
        page.on_click("watch", self._watch)
        page.on_click("use-counterexample", checker.take_input)
        page.on_click("copy-counterexample", self._copy)

    def render(self) -> None:
        checker, result = self._checker, self._checker.result
        report = result.report if result else _NO_REPORT
        state = {"running": tr("Running…"), "stopped": tr("Stopped")}.get(checker.state)
        verdict = checker.state if state else result and not checker.is_outdated and report.verdict
        dom.put("verdict", textContent=state or (_title(result) if result else ""))
        dom.mark("verdict", "data-verdict", verdict or None)
        dom.mark("verdict", "data-line", verdict and report.line)
        room = "small" if result and report.verdict == "passed" else "large"
        dom.mark("result", "data-room", room if state or result else None)
        dom.mark("result", "data-outdated", checker.is_outdated)
        dom.put("outdated", hidden=not checker.is_outdated)
        is_java = checker.code.language == "java"
        dom.put("result-intro", hidden=bool(state or result or checker.is_other or is_java))
        dom.put("check-bar", hidden=checker.state != "running")
        dom.mark("check-bar", "value", checker.fraction)
        if dom.is_new("status", checker.status):
            dom.by_id("check-status").replaceChildren(*dom.with_code(checker.status or ""))
        dom.say("condition", report.condition)
        dom.put("watch", hidden=not (result and result.exhibit))
        walkthrough = result.walkthrough if result and not report.is_final else None
        finding = walkthrough and walkthrough.finding
        if dom.is_new("finding", finding):
            dom.by_id("finding").replaceChildren(*dom.with_code(finding or ""))
        dom.put("diagnosis", hidden=not (report.mistake or report.condition or finding))
        dom.put("mistake", textContent=report.mistake or "")
        dom.say("hint", report.hint and tr("Hint: {hint}", hint=report.hint))
        if dom.is_new("report", report, bool(finding)):
            self._show_details(report)
            if result and dom.is_new("scrolled to", result.report.tests, result.basis):
                dom.by_id("result").scrollTop = 0
                # Beside the stage the verdict is always in view, but the stage may not be.
                self._page.bring_into_view("verdict" if dom.matches(NARROW) else "player")
        dom.put("prints-box", hidden=not (self._has_prints and checker.is_on_stage and verdict))
        dom.put("showing-outdated", hidden=not (checker.is_on_stage and checker.is_outdated))

    def _show_details(self, report: Report) -> None:
        result, name = self._checker.result, self._checker.code.problem.name
        # Where the answer is wrong as well, the input that shows it comes before talk of prints.
        said, about_prints = report.notes, report.sieve and report.sieve.note
        cut = said.index(about_prints) if about_prints in said else len(said)
        notes = list(said[:cut])
        if report.line and report.verdict in ("time-limit", "output-limit"):
            notes.insert(0, tr("It was at line {line} when it was stopped.", line=report.line))
        if report.failed_reading and report.tests == 1:
            notes.append(
                tr("Is it meant for {problem}? If not, pick its problem at the top.", problem=name)
            )
        for box, held in ("result-notes", notes), ("prints-notes", said[cut:]):
            dom.by_id(box).replaceChildren(*(dom.make("p", *dom.with_code(n)) for n in held))
        is_crash = report.verdict in ("runtime-error", "compile-error")
        dom.say("traceback", report.stderr if is_crash else "")
        prints = report.prints + ("" if is_crash else report.stderr)
        dom.put("prints", textContent=opening(prints))
        self._has_prints = bool(prints)

        is_failure = report.verdict != "passed"
        text = (report.input or "") * is_failure
        is_shrunk = (
            result
            and result.task in ("check", "java")
            and not (report.unstable or report.cut_short)
        )
        label = tr("Smallest failing input") if is_shrunk else tr("Input")
        dom.put("evidence", hidden=report.input is None)
        dom.put("failing", hidden=not is_failure)
        dom.put("counterexample-title", textContent=label)
        dom.put(
            "counterexample", textContent=text if len(text) <= _LONGEST_INPUT else opening(text)
        )
        dom.put("passing-box", hidden=report.passing is None)
        if report.passing is not None:
            _show_excerpt("passing", diff_marks.changed(report.passing, text))
        texts = text, report.expected or ""
        is_wide = any(len(line) > _WIDE_LINE for each in texts for line in each[:1000].split("\n"))
        dom.mark("evidence", "data-wide", is_wide)
        dom.say("difference", _show_outputs(report))

    def _copy(self) -> None:
        if result := self._checker.result:
            transfer.copy(self._page, result.report.input or "", tr("Copied the input."))

    def _watch(self) -> None:
        self._checker.exhibit()
        self._page.session.player.replay()
        self._page.focus("play")
        self._page.bring_into_view("player")


def _title(result: Result) -> Sentence:
    if result.task in ("check", "java"):
        return headline(result.report)
    is_right = result.report.verdict == "passed"
    return tr("Right on this one input") if is_right else TITLES[result.report.verdict]


def _show_outputs(report: Report) -> Sentence | None:
    """Gives where they differ, unless that is plain to see."""
    expected, got = report.expected or "", report.got or ""
    is_whitespace = report.verdict == "presentation"
    difference = first_difference(expected, got, show_whitespace=is_whitespace)
    if not difference or report.verdict not in ("wrong-answer", "presentation"):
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
