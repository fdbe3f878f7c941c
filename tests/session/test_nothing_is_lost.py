"""Whatever text the user left standing can be had back, whatever they do next."""

from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.controls import Action
from rollwork.problems.kits import KITS
from rollwork.session.check.code import Code
from rollwork.session.links import Link, encode
from tests.support.tabs import SmallStore, Tab

IDS = "zoj-1208", "nptel-snakes-1", "nptel-snakes-2", "boj-16928"
problems = st.sampled_from(IDS)
texts = st.sampled_from(
    ["6:14", "6:14\n6, 3", "2:9, 8:3\n1", "1 1\n2 88\n94 3\n", "1 2 N", "3 1 S S", "my notes", ""]
)


class Browsing(RuleBasedStateMachine):
    """Text is left standing when anything but an edit of it follows, and pasted text at once. It
    is the user's if they typed, pasted or played it: the model knows that without the session."""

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
        self.leave()

    @rule(text=texts.filter(bool), at=st.integers(0, 20))
    def paste_into(self, text, at):
        self.tab.edit(self.tab.text[:at] + text + self.tab.text[at:])
        self.made[self.tab] = self.tab.text
        self.leave()

    @precondition(lambda self: self.tab.text)
    @rule(start=st.integers(0, 20), length=st.integers(1, 20))
    def delete_a_stretch(self, start, length):
        self.tab.edit(self.tab.text[:start] + self.tab.text[start + length :])
        self.made[self.tab] = self.tab.text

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

    @rule(warned=st.booleans())
    def reload(self, warned):
        self.leave()
        before = self.tab.text
        assert self.tab.reload(warned).text == before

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


@pytest.mark.parametrize("seed", range(30))
def test_no_edit_loses_pasted_code_and_a_reload_shows_each_tab_its_own(seed):
    rng, store, pasted = Random(seed), SmallStore(), set()
    tabs = [Tab(store), Tab(store)]
    editors = {tab: Code(tab.session) for tab in tabs}
    for number in range(40):
        tab = rng.choice(tabs)
        code = editors[tab]
        start, end = sorted(rng.randint(0, len(code.text)) for _ in range(2))
        match rng.choice(["key", "key", "delete", "erase", "paste", "open", "hear", "reload"]):
            case "key":
                code.edit(code.text[:start] + "x" + code.text[start:])
            case "delete":
                code.edit(code.text[:start] + code.text[end:])
            case "erase":
                while len(code.text) > start:
                    code.edit(code.text[:-7])
            case "paste":
                code.edit(f"{code.text[:start]}{number}{rng.randbytes(20).hex()}{code.text[end:]}")
                pasted.add(code.text)
            case "open":
                code.open_file(f"print({number})", "a.py")
                pasted.add(code.text)
            case "hear":
                tab.session.recent.refresh()
            case "reload":
                editors[tab] = Code(tab.reload(warned=rng.random() < 0.5).session)
                assert editors[tab].text == code.text or not code.text.strip()
    kept = Tab(store).session.recent.newest_first("code")
    assert pasted <= {entry.text for entry in kept}
