"""Whatever text the user left standing can be had back, whatever they do next."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action
from rollwork.problems.kits import KITS
from rollwork.session.links import Link, encode
from tests.support.tabs import SmallStore, Tab

IDS = "zoj-1208", "nptel-snakes-1", "nptel-snakes-2", "boj-16928"
problems = st.sampled_from(IDS)
texts = st.sampled_from(
    ["6:14", "6:14\n6, 3", "2:9, 8:3\n1", "1 1\n2 88\n94 3\n", "1 2 N", "3 1 S S", "my notes", ""]
)


class Browsing(RuleBasedStateMachine):
    """Text is left standing when anything but an edit of it follows. It is the user's if they
    typed, pasted or played it: the model knows that without asking the session."""

    def __init__(self):
        super().__init__()
        self.store = SmallStore()
        self.tabs = [Tab(self.store)]
        self.made = {}
        """For each tab, the text that the user's last action there made."""
        self.left = set()

    @property
    def tab(self):
        return self.tabs[0]

    def leave(self):
        if (text := self.made.pop(self.tab, "")).strip():
            self.left.add(text)

    @rule(keys=st.text("1 26:N\n,\b", min_size=1, max_size=6))
    def type(self, keys):
        self.tab.type(keys)
        self.made[self.tab] = self.tab.text

    @rule(key=st.sampled_from("16"))
    def type_over_everything(self, key):
        self.leave()
        self.tab.session.type(key, 1, over_all=True)
        self.tab.session.input.settle()
        self.made[self.tab] = key

    @precondition(lambda self: len(self.tab.text) > 3 and self.tab.text[0] != "~")
    @rule(text=texts)
    def paste_over_all_but_the_last_character(self, text):
        self.leave()
        self.tab.session.type(f"~{text}~{self.tab.text[-1]}", 1)
        self.made[self.tab] = self.tab.text

    @rule(text=texts)
    def paste_or_open(self, text):
        self.leave()
        self.tab.session.replace(text)
        self.made[self.tab] = text

    @rule()
    def roll(self):
        before = self.tab.text
        self.tab.hand.play(Action("roll", (1,)))
        if self.tab.text != before:
            self.made[self.tab] = self.tab.text

    @rule(choice=st.sampled_from(["auto", *IDS]))
    def pick(self, choice):
        self.leave()
        self.tab.session.pick(choice)

    @rule(text=texts, problem=st.sampled_from(["auto", *IDS]))
    def link(self, text, problem):
        self.leave()
        self.tab.go(encode(Link(problem, text)))

    @rule(problem=problems)
    def example(self, problem):
        self.leave()
        self.tab.session.supply(PROBLEMS[problem].examples[1].text, PROBLEMS[problem], "example")

    @rule(problem=problems, seed=st.integers(0, 3))
    def random(self, problem, seed):
        self.leave()
        self.tab.session.supply(KITS[problem].generate(seed), PROBLEMS[problem], "random")

    @rule(redo=st.booleans())
    def undo_or_redo(self, redo):
        before = self.tab.text
        self.tab.session.undo(redo=redo)
        if self.tab.text != before:
            self.leave()

    @rule()
    def reload(self):
        self.leave()
        before = self.tab.text
        assert self.tab.reload().text == before

    @precondition(lambda self: self.tab.recent)
    @rule(index=st.integers(0, 9))
    def choose_from_recent(self, index):
        self.leave()
        entries = self.tab.session.recent.newest_first("input")
        entry = entries[index % len(entries)]
        self.tab.session.open_entry(entry.id)
        assert self.tab.text == entry.text

    @rule(hears=st.booleans())
    def other_tab(self, hears):
        """It may not yet have heard of what this one has stored."""
        if len(self.tabs) == 1:
            self.tabs.append(Tab(self.store))
        self.tabs.reverse()
        if hears:
            self.tab.session.recent.refresh()

    @invariant()
    def a_new_visit_finds_it_all(self):
        self.tab.address.current()  # The page does so after every action.
        standing = {text for text in self.made.values() if text.strip()}
        assert self.left | standing <= set(Tab(SmallStore(self.store)).recent)


TestBrowsing = Browsing.TestCase
TestBrowsing.settings = settings(max_examples=80, stateful_step_count=30)
