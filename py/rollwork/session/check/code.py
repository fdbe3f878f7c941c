"""The solution in the editor. Code is kept in Recent, by problem and language."""

import re

from rollwork.languages.base import LanguageId, Solution
from rollwork.languages.catalogue import LANGUAGES, recognise
from rollwork.languages.unsupported import Unsupported, unsupported
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.starters import starter
from rollwork.problems.starters.demonstration import DEMONSTRATION, DEMONSTRATION_PROBLEM
from rollwork.sentences import Sentence, tr
from rollwork.session.check.tasks import PageProblem, page_problem
from rollwork.session.edit_run import EditRun, replaces_most
from rollwork.session.recent import Entry
from rollwork.session.session import Session

_GUEST = "demonstration"
"""It stands for the problem in Recent, so that edits of a guest never displace the user's code."""
_WHOLE_PROGRAM = re.compile(r"\binput\b|stdin|open\(0|\bmain\s*\(|\bsnakesAndLadders\b|readline")
_IDS: dict[str, LanguageId] = {id: id for id in LANGUAGES}


class Code:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._run = EditRun(session.recent, "code")
        self._followed = self.problem = page_problem(session)
        self._is_language_chosen = False
        self.language: LanguageId = "python"
        self.text = ""
        self.is_guest = False
        """Whether it is not the user's. Such code is stored only if the user edits it."""
        self.left_behind: Entry | None = None
        """Code that has just gone out of view, as when it was pasted before its input."""
        self.opened = 0
        """Counts the times that other code was shown. The editor's undo does not cross them."""
        self._file = "", ""
        """The text and name of the last file that was opened."""
        self._open_as_left()

    @property
    def solution(self) -> Solution:
        name = "Main" if self.language == "java" else "solution"
        return Solution(self.problem, self.text, name + LANGUAGES[self.language].suffixes[0])

    @property
    def unsupported(self) -> Unsupported | None:
        """The language of the code, if it is one that cannot be run."""
        text, name = self._file
        return unsupported(self.text, name if text == self.text else "")

    @property
    def entry(self) -> Entry | None:
        return self._run.entry

    def follow(self, problem: PageProblem) -> None:
        is_dismissed = self.is_guest and not self._session.guest
        if problem is not self._followed or is_dismissed:
            self._followed = problem
            self.dismiss_guest()

    def keep_following(self, problem: PageProblem) -> None:
        """The input is now for the problem that this code is for."""
        self._followed = problem

    def choose_language(self, language: str) -> None:
        self.language, self._is_language_chosen = _IDS[language], True
        self._use_followed_problem()
        self._show(self._newest(language))
        self._session.settings.write("language", {"code": language})

    def takes_whole(self, pasted: str) -> bool:
        """Whether a paste is meant to take the place of an untouched starter. Several lines may be
        meant to follow it, but not a program that reads the input itself."""
        is_untouched = self.entry is None and bool(self.text)
        is_whole = self.is_guest or _WHOLE_PROGRAM.search(pasted) or unsupported(pasted)
        return is_untouched and bool(is_whole)

    def edit(self, text: str) -> None:
        was, self.text, self.left_behind = self.text, text, None
        kept = [entry.detail for entry in self._kept() if entry.text == text]
        if kept and self.language not in kept:  # As when the editor undoes a paste.
            self.language = _IDS.get(kept[0], self.language)
            self._run.begin(text, *self._labels)
        elif replaces_most(was, text):
            self.replace(text)
        else:
            self._run.type(was, text, *self._labels)
        self._remember()

    def replace(self, text: str, file_name: str = "") -> None:
        """By pasting over all of it or opening a file, which also says what language it is in."""
        if self.is_guest:
            self._use_followed_problem()
        self._file = text, file_name
        found = None if unsupported(text, file_name) else recognise(text, file_name)
        # Plain C is good C++ too, for someone who has asked for that.
        is_overruled = self._is_language_chosen and self.language == "cpp" and not file_name
        if found and not (found.id == "c" and is_overruled):
            self.language = found.id
            self._session.settings.write("language", {"code": found.id})
        self.text, self.left_behind, self._is_language_chosen = text, None, False
        # The first key in an empty editor, or over all of its text, only begins a draft.
        self._run.end()
        (self._run.begin if len(text.strip()) > 2 else self._run.edit)(text, *self._labels)
        self._remember()

    def open_file(self, text: str, name: str) -> None:
        self._offer_undo(tr("Replaced your code with {file}.", file=name), text)
        self.replace(text, name)

    def start_over(self) -> None:
        self._use_followed_problem()
        text = self._starter
        self._offer_undo(tr("Replaced your code with the starter."), text)
        self.text, self.left_behind = text, None
        self._run.show(None)
        self._remember()

    def open_entry(self, id: str) -> None:
        """Code for another problem is brought over to this one."""
        if entry := self._session.recent.get(id):
            self._use_followed_problem()
            self.take_over(entry.text, entry.detail)

    def take_over(self, text: str, language: str) -> None:
        self.text, self.language, self.left_behind = text, _IDS.get(language, self.language), None
        self._run.begin(text, *self._labels)
        self._remember()

    def bring_over(self) -> None:
        """Code that was left behind by a choice of language is taken to be in that language."""
        if left := self.left_behind:
            is_anothers = left.problem != self.problem.id
            self.take_over(left.text, left.detail if is_anothers else self.language)

    def demonstrate(self) -> None:
        problem = PROBLEMS[DEMONSTRATION_PROBLEM]
        title = tr("Demo: {problem}", problem=problem.name)
        self.show_guest(title, problem, "python", DEMONSTRATION)
        self._session.demonstrated = problem

    def show_guest(self, title: Sentence, problem: PageProblem, language: str, text: str) -> None:
        self._run.show(None)
        self.opened += 1
        self._session.guest, self._session.demonstrated = title, None
        self.problem, self.is_guest, self.left_behind = problem, True, None
        self.text, self.language = text, _IDS.get(language, "python")

    def dismiss_guest(self) -> None:
        self._use_followed_problem()
        self._open_newest()

    def leave(self) -> None:
        self._run.end()
        self._remember()

    def _use_followed_problem(self) -> None:
        self.problem, self.is_guest = self._followed, False
        self._session.guest = self._session.demonstrated = None

    @property
    def _starter(self) -> str:
        """Only a built-in problem's format is known."""
        return starter(self.problem.id, self.language) if self.problem.id in PROBLEMS else ""

    @property
    def _labels(self) -> tuple[str, str]:
        return _GUEST if self.is_guest else self.problem.id, self.language

    def _kept(self) -> list[Entry]:
        entries = self._session.recent.newest_first("code")
        return [entry for entry in entries if entry.problem == self._labels[0]]

    def _newest(self, language: str = "") -> Entry | None:
        return next((entry for entry in self._kept() if language in ("", entry.detail)), None)

    def _open_as_left(self) -> None:
        """After a reload, this tab's own code, though another tab's may be newer."""
        last_view = self._session.last_view
        left = last_view.read("code")
        text = last_view.text_of(left)
        if left.get("problem") != self.problem.id or left.get("language") not in _IDS:
            self._open_newest()
            return
        self.language = _IDS[left["language"]]
        recent = self._session.recent
        entry = recent.new_entry("code", text, *self._labels) if text else None
        self._show(entry and recent.rescue(entry))

    def _open_newest(self) -> None:
        """In the language last used for this problem, or else for any."""
        entry = self._newest()
        last_used = entry.detail if entry else self._session.settings.read("language").get("code")
        self.language = _IDS.get(last_used or "", "python")
        self._show(entry)

    def _show(self, entry: Entry | None) -> None:
        left = self.entry
        self.left_behind = left if not entry and left and left.problem != _GUEST else None
        self._run.show(entry)
        self.text = entry.text if entry else self._starter
        self.opened += 1
        self._remember()

    def _remember(self) -> None:
        """A reload dismisses a guest, and so goes back to the code from before it."""
        if not self.is_guest:
            fields = {"problem": self.problem.id, "language": self.language}
            self._session.last_view.write("code", fields, self.entry)

    def _offer_undo(self, said: Sentence, new_text: str) -> None:
        if (entry := self.entry) and entry.text != new_text:
            self._session.notices.say(said, tr("Undo"), lambda: self.open_entry(entry.id))
