"""In place of a machine: what the problem is, and the input with its two outputs."""

from collections.abc import Iterator

from rollwork.checking.difference import Excerpt, first_difference, opening
from rollwork.checking.result import Result, Run
from rollwork.checking.task import ProblemError
from rollwork.sentences import Sentence, listed, tr
from rollwork.session.any_problem.files import ProblemFiles
from rollwork.session.problem_ids import OWN
from rollwork.tasks import packed
from rollwork.tasks.files import FileProblem
from rollwork.web import dom
from rollwork.web.any_problem import collection, parts
from rollwork.web.check import diff_marks

_NOTHING = tr("(nothing)")


def make() -> None:
    heading = dom.make("h2", id="problem-title", tabindex=-1)
    facts = dom.make("p", id="problem-facts", class_="aside")
    status = dom.make("p", id="problem-status", role="status")
    bar = dom.make("progress", id="problem-bar", aria_labelledby="problem-status", hidden="")
    retry = parts.saying("button", tr("Try again"), id="problem-retry", hidden="")
    fault = dom.make("div", id="problem-fault", role="status", hidden="")
    outputs = dom.make("div", id="outputs")
    dom.by_id("player").prepend(
        dom.make("div", heading, facts, status, bar, retry, fault, outputs, id="any-stage")
    )


def show_facts(files: ProblemFiles, problem: FileProblem) -> None:
    if dom.is_new(
        "problem's facts", files.id, problem.metadata, bool(files.listed), files.is_changed
    ):
        spans = (dom.make("span", *fact) for fact in _facts(files, problem))
        dom.by_id("problem-facts").replaceChildren(*spans)


def _facts(files: ProblemFiles, problem: FileProblem) -> Iterator[list[dom.Element]]:
    metadata = problem.metadata
    if link := metadata.link or packed.usual_link(files.id):
        yield [_link(tr("Read the statement"), link)]
    if metadata.seconds:
        yield [tr("Time limit: {seconds:g} s", seconds=metadata.seconds)]
    if files.listed:
        yield [_link(tr("From testcase.ac’s collection"), packed.SOURCE)]
    if files.listed and collection.COLLECTION["has_licence"]:
        yield [_link(tr("Its licence"), collection.address_of(packed.LICENCE))]
    if authors := list(dict.fromkeys(filter(None, metadata.authors.values()))):
        yield [tr("Files by {authors}", authors=listed(authors))]
    if files.is_changed:
        is_own = files.id.startswith(OWN) or not files.listed
        yield [tr("Your files, kept in this browser") if is_own else tr("With your changes")]


def _link(text: Sentence, address: str) -> dom.Element:
    return dom.make("a", text, href=address, target="_blank", rel="noopener noreferrer")


def show_fault(name: str, fault: ProblemError | None) -> None:
    dom.put(name, hidden=fault is None)
    if dom.is_new(name, fault) and fault:
        shown = (tr("On this input"), fault.input), (tr("It said"), fault.said)
        panes = (pane(title, text) for title, text in shown if text)
        sentence = dom.make("p", *dom.with_code(fault.sentence))
        dom.by_id(name).replaceChildren(sentence, dom.make("div", *panes, class_="panes"))


def show_outputs(result: Result | None, *, is_outdated: bool) -> None:
    run = result.run if result else None
    dom.put("outputs", hidden=run is None)
    dom.mark("outputs", "data-outdated", is_outdated)
    if dom.is_new("two outputs", run, result and result.verdict) and result and run:
        dom.by_id("outputs").replaceChildren(*_outputs(result, run))
        for mark in dom.by_id("outputs").querySelectorAll("mark"):
            box = mark.parentElement
            box.scrollLeft = mark.offsetLeft - box.clientWidth / 2
            box.scrollTop = mark.offsetTop - box.clientHeight / 2


def _outputs(result: Result, run: Run) -> list[dom.Element]:
    verdict = result.verdict
    difference = first_difference(
        run.expected, run.answer, show_whitespace=verdict == "presentation"
    )
    if verdict not in ("wrong-answer", "presentation"):
        difference = None
    panes = [
        pane(tr("Input") if verdict == "passed" else tr("The input that it fails on"), run.input),
        pane(tr("Expected"), difference.expected if difference else run.expected, "expected"),
        pane(tr("Your output"), difference.got if difference else run.answer, verdict),
    ]
    if prints := run.prints + ("" if verdict == "runtime-error" else result.outcome.stderr):
        panes.append(pane(tr("Your debug prints"), prints))
    row = dom.make("div", *panes, class_="panes")
    if not difference or max(len(text.split(None, 1)) for text in (run.expected, run.answer)) < 2:
        return [row]
    line, column = difference[:2]
    where = tr("The first difference is at line {line}, column {column}.", line=line, column=column)
    return [row, dom.make("p", where)]


def pane(title: Sentence, text: str | Excerpt, kind: str = "") -> dom.Element:
    box = parts.text_box(title, data_empty=_NOTHING)
    if isinstance(text, Excerpt):
        box.append(*diff_marks.nodes(text))
    else:
        box.textContent = opening(text)
    return dom.make("div", dom.make("h3", title), box, data_kind=kind)
