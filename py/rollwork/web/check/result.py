"""Showing a result's verdict and its causes."""

from collections.abc import Iterable

from rollwork.checking import wording
from rollwork.checking.result import Result
from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import Sentence, tr
from rollwork.session.check.checker import Checker
from rollwork.session.check.line_notes import line_notes
from rollwork.web import dom
from rollwork.web.check.evidence import NOTHING
from rollwork.web.lazy_parts import SETTINGS
from rollwork.web.page import Page
from rollwork.web.toast import NARROW


class ResultView:
    def __init__(self, page: Page, checker: Checker) -> None:
        self._page, self._checker = page, checker

    def render(self) -> None:
        checker, checked = self._checker, self._checker.checked
        result = checked.result if checked else NOTHING
        state = {"running": tr("Running…"), "stopped": tr("Stopped")}.get(checker.state)
        verdict = checker.state if state else checked and not checker.is_outdated and result.verdict
        lines = result.lines if verdict else []
        dom.put("verdict", textContent=state or (checked.title if checked else ""))
        dom.put("news", textContent=(checked and checked.news) or "")
        dom.mark("verdict", "data-verdict", verdict or None)
        dom.mark("verdict", "data-line", next(iter(lines), None))
        dom.mark("verdict", "data-lines", " ".join(map(str, lines)) or None)
        dom.mark("result", "data-outdated", checker.is_outdated)
        dom.mark("result", "aria-busy", "true" if checker.state == "explaining" else None)
        dom.put("outdated", hidden=not checker.is_outdated)
        by_file_only = checker.code.language == "java" and "java" not in SETTINGS
        dom.put("result-intro", hidden=bool(state or checked or checker.is_other or by_file_only))
        dom.put("check-bar", hidden=checker.state != "running")
        dom.mark("check-bar", "value", checker.fraction)
        if dom.is_new("status", checker.status):
            dom.by_id("check-status").replaceChildren(*dom.with_code(checker.status or ""))
        self._show_offer()
        if dom.is_new("result", result, checker.state):
            self._show_causes(result)
            self._show_for_a_lesson(result)
        if checked and dom.is_new("scrolled to", checked.stage, bool(line_notes(result))):
            self._bring_into_view(result)
        is_shown = checked is not None and checked.stage.is_in_view and not checker.is_outdated
        dom.put("lesson", hidden=not (is_shown and self._page.session.player.is_presenting))

    def _bring_into_view(self, result: Result) -> None:
        """Beside the stage the verdict is always in view, but the stage may not be. On a phone the
        editor goes to the top, which leaves room for the note in it and the verdict under it."""
        dom.by_id("result").scrollTop = 0
        if dom.matches(NARROW):
            self._page.bring_into_view("editor" if line_notes(result) else "actions", at="start")
        else:
            self._page.bring_into_view("player")

    def _show_offer(self) -> None:
        checked = self._checker.checked
        offer = checked.offer if checked and not self._checker.is_outdated else None
        dom.put("offer", hidden=offer is None)
        if offer:
            dom.put("offer-text", textContent=offer.why)
            dom.mark("meant-for", "data-problem", offer.problem.id)

    def _show_causes(self, result: Result) -> None:
        checker, checked, shown = self._checker, self._checker.checked, result.mistakes.shown
        is_anothers = bool(checked and checked.meant_for)
        whole = result.mistakes.whole
        dom.put("mistake", textContent=whole.sentence if whole else "")
        dom.mark("mistake", "data-label", tr("Mistake: {mistake}", mistake=""))
        others = (*wording.mistakes(result), wording.more_is_wrong(result))
        _show_paragraphs("mistakes", () if whole else others)
        _show_findings(result)
        dom.say("condition", wording.condition(result))
        dom.say("hint", tr("Hint: {hint}", hint=shown[0].hint) if shown else None)
        notes: list[Sentence | None] = [*wording.notes(result)]
        if result.outcome.failed_reading and result.tests <= 1 and not is_anothers:
            name = checker.code.problem.name
            notes.append(
                tr(
                    "Is it meant for “{problem}”? If not, pick its problem at the top.",
                    problem=name,
                )
            )
        if checker.state == "idle" and checked and checked.kind == "check" and not is_anothers:
            knows_rules = checker.code.problem.id in PROBLEMS
            notes.append(wording.for_want_of_a_cause(result, knows_rules=knows_rules))
        # Where the answer is wrong as well, the input that shows it comes before talk of prints.
        prints = wording.about_prints(result)
        _show_paragraphs("result-notes", [*notes, None if result.can_have_cause else prints])
        _show_paragraphs("prints-notes", [prints if result.can_have_cause else None])

    def _show_for_a_lesson(self, result: Result) -> None:
        """Present has the stage alone, so the cause and its line go above that."""
        note = next(iter(line_notes(result)), None)
        causes = wording.mistakes(result)[:1]
        causes += [note.sentence] if note else wording.findings(result)[:1]
        last_resort = wording.condition(result) or wording.TITLES[result.verdict]
        _show_paragraphs("lesson-cause", causes or [last_resort])
        dom.put("lesson-line", hidden=note is None)
        if note and not self._checker.is_outdated:
            lines = self._checker.code.text.split("\n")
            dom.put("lesson-number", textContent=str(note.line))
            dom.put("lesson-code", textContent="".join(lines[note.line - 1 : note.line]).strip())


def _show_findings(result: Result) -> None:
    """Each line's sentence leads to that line. The first is read beside it, in the editor."""
    beside = [note.line for note in line_notes(result)[:1]]
    rows = []
    for line, sentence in result.findings.lines:
        name = tr("Show line {line}", line=line)
        button = dom.make("button", str(line), value=line, title=name, aria_label=name)
        said = dom.make("span", *dom.with_code(sentence))
        rows.append(dom.make("p", button, said))
        if line in beside and len(result.findings.lines) > 1:  # The others begin with "Or".
            said.before(dom.make("span", tr("Line {line} is the likeliest.", line=line)))
            said.toggleAttribute("data-beside", True)
        else:
            rows[-1].toggleAttribute("data-beside", line in beside)
    remarks = (dom.make("p", *dom.with_code(each)) for each in result.findings.remarks)
    dom.by_id("finding").replaceChildren(*rows, *remarks)


def _show_paragraphs(name: str, sentences: Iterable[Sentence | None]) -> None:
    said = list(filter(None, sentences))
    if dom.is_new(name, said):
        dom.by_id(name).replaceChildren(*(dom.make("p", *dom.with_code(each)) for each in said))
