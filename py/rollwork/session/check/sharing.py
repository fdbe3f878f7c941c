"""Links that hold code."""

from contextlib import suppress

from rollwork.problems.catalogue import PROBLEMS
from rollwork.sentences import Sentence, tr
from rollwork.session.check.checker import Checker
from rollwork.session.links import Link, LinkError, encode
from rollwork.session.problem_ids import OWN


def link_to_code(checker: Checker) -> tuple[Link, Sentence]:
    """With what to say once it is copied. It may raise `LinkError`."""
    code, checked = checker.code, checker.checked
    if code.problem.id.startswith(OWN):
        raise LinkError(tr("A link cannot hold your problem’s files. Copy the report instead."))
    if not code.text.strip():
        raise LinkError(tr("There is no code to share yet."))
    built_in = PROBLEMS.get(code.problem.id)
    example = built_in.examples[0].text if built_in else ""
    link = Link(code.problem.id, example, language=code.language, code=code.text)
    if checked and not checker.is_outdated and (run := checked.result.counterexample):
        with suppress(LinkError):
            encode(whole := link._replace(text=run.input))
            return whole, tr("Copied a link. Your code is in it, with the input that it fails on.")
        return link, tr("Copied a link. Your code is in it, but its failing input is too large.")
    return link, tr("Copied a link. Your code is in it.")
