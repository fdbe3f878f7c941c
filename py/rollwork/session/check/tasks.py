"""The page's problem, built in or from files, and the one place where a check gets its task."""

from rollwork.checking.task import ProblemError, Task, UnansweredError
from rollwork.languages.base import LanguageId
from rollwork.problems.problem import AnyProblem
from rollwork.sentences import Sentence, paragraph, tr
from rollwork.session.any_problem.problem import ProblemFromFiles
from rollwork.session.session import Session
from rollwork.tasks.built_in import built_in

PageProblem = AnyProblem | ProblemFromFiles
"""Either has an `id`, a `name` and a `judge`."""


def page_problem(session: Session) -> PageProblem:
    """The same object for as long as the problem stays."""
    if not (id := session.input.files_id):
        return session.input.problem
    if session.from_files is None or session.from_files.id != id:
        session.from_files = ProblemFromFiles(id)
    return session.from_files


async def task_for(problem: PageProblem, language: LanguageId | None = None) -> Task:
    """This, and any use of the task, may raise `ProblemError`: pass that to `fault_of`."""
    if isinstance(problem, ProblemFromFiles):
        return (await problem.task()).for_language(language)
    return built_in(problem.id)


def revision_of(problem: PageProblem) -> int:
    return problem.revision if isinstance(problem, ProblemFromFiles) else 0


def fault_of(problem: PageProblem, error: ProblemError) -> Sentence:
    """What to say in place of a verdict. The stage shows the rest."""
    if isinstance(problem, ProblemFromFiles):
        problem.fault = error
        if problem.lacks_only_inputs:  # The form then shows a generator that does not count yet.
            return tr(
                "There are no inputs to test with yet. Under “The problem’s files”, edit the "
                "generator to fit your problem, or press “It fits as it is”."
            )
    if isinstance(error, UnansweredError):
        return error.sentence
    return paragraph(tr("This is the problem’s fault, and not the solution’s."), error.sentence)
