"""The input text, and what it has been read as. Everything on the page follows from this."""

from rollwork.problems.catalogue import FIRST_PROBLEM, PROBLEMS
from rollwork.problems.detection import UndetectedError, read
from rollwork.problems.document import AnyDocument, read_as
from rollwork.problems.problem import AnyProblem
from rollwork.reading.errors import InputError
from rollwork.session.history import Origin
from rollwork.session.problem_ids import is_from_files

AUTO = "auto"

SLOW_LENGTH = 100_000
"""From this length on, the page shows that it is working before it reads a text."""


class Input:
    def __init__(self) -> None:
        self.text = ""
        self.choice = AUTO
        self.origin: Origin = "user"
        self.document: AnyDocument | None = None
        self.error: InputError | None = None
        """There is neither a document nor an error while the text is blank, or being read."""
        self.alternatives: list[AnyProblem] = []
        """The problems to offer beside the error."""
        self.problem: AnyProblem = FIRST_PROBLEM
        """The last problem chosen, read or blamed. A half-typed line does not change it."""
        self.is_being_typed = False
        """True until the next pause, while a half-typed line may yet be finished."""
        self.answer: str | None = None
        """For a problem from files, the reference's output, once that has been run."""

    @property
    def files_id(self) -> str:
        """The choice, if that is a problem from files. Its input is not read, but only run."""
        return self.choice if is_from_files(self.choice) else ""

    @property
    def is_blank(self) -> bool:
        return not self.text or self.text.isspace()

    @property
    def suspect(self) -> AnyProblem | None:
        """The one problem that unreadable text resembles."""
        suspects = self.error.suspects if isinstance(self.error, UndetectedError) else ()
        return suspects[0] if len(suspects) == 1 else None

    @property
    def is_a_name(self) -> bool:
        """Whether the text is a problem's title, number or address."""
        return isinstance(self.error, UndetectedError) and bool(self.error.mentioned)

    @property
    def problem_id(self) -> str:
        """Empty if the text is for no problem that we know of."""
        problem = self.document.problem if self.document else self.suspect
        return problem.id if problem else "" if self.choice == AUTO else self.choice

    def read(self) -> None:
        self.document, self.error, self.alternatives = None, None, []
        try:
            if not (self.is_blank or self.files_id):
                self.document = read(self.text, PROBLEMS.get(self.choice))
        except InputError as error:
            self.error = error
        if not self.is_being_typed:
            self.settle()

    def settle(self) -> None:
        self.is_being_typed = False
        self.problem = PROBLEMS.get(self.problem_id, self.problem)
        error = self.error
        if error and self.choice != AUTO:
            try:
                self.alternatives = [read(self.text).problem]
            except InputError as undetected:
                error = undetected
        if isinstance(error, UndetectedError):
            self.alternatives = [each for each in error.offered if each.id != self.choice]

    def choice_for(self, text: str, problem: AnyProblem) -> str:
        """The picker's value under which a text is read as its problem."""
        try:
            if self.choice != problem.id and len(text) < SLOW_LENGTH:
                return AUTO if read(text).problem is problem else problem.id
        except InputError:
            pass
        return problem.id

    def fits(self, problem: AnyProblem) -> bool:
        try:
            return read_as(problem, self.text).fits
        except InputError:
            return False

    def may_be_for(self, problem: AnyProblem) -> bool:
        """Whether the text fits the problem, or is the user's and may have been meant to."""
        document = self.document
        is_sound = document and document.fits and document.is_within_limits
        is_anothers = (is_sound or self.files_id) and self.problem_id != problem.id
        is_brought = self.origin in ("user", "link") and not self.is_a_name
        return not self.is_blank and ((is_brought and not is_anothers) or self.fits(problem))

    def blank_document(self) -> AnyDocument | None:
        """Something to build on by hand, if the text is blank and a problem is picked."""
        problem = PROBLEMS.get(self.choice)
        if problem is None:
            return None
        # A blank case need not be readable yet, so it takes the place of one that is.
        document = read_as(problem, problem.examples[0].text)
        document.cases = [problem.hand.blank]
        return document
