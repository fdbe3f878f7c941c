"""The judges: how each runs a solution beyond stdin to stdout, and how it lists a problem."""

from collections.abc import Sequence
from typing import NamedTuple

from rollwork.sentences import Sentence, tr


class Judge(NamedTuple):
    name: str
    macros: tuple[str, ...] = ("ONLINE_JUDGE",)
    output_variable: str = ""
    """An environment variable naming a file that the solution may write its output to."""
    method: str = ""
    """A solution is a class with this method, and one process calls it for all the tests."""
    needs_final_newline: bool = False
    refuses_sys_and_open: bool = False
    java_class: str = "Main"


class Listing(NamedTuple):
    """A problem as one judge has it."""

    judge: Judge
    title: Sentence
    number: str = ""
    seconds: float | None = None
    """The time limit, where it is known."""
    other_titles: Sequence[str] = ()
    """What else people call it, such as its title in the judge's own language."""
    in_addresses: Sequence[str] = ()
    """What stands for it in an address, besides its number."""

    @property
    def name(self) -> Sentence:
        judge, number, title = self.judge.name, self.number, self.title
        if not number:
            return tr("{judge} {title}", judge=judge, title=title)
        return tr("{judge} {number} {title}", judge=judge, number=number, title=title)


AOJ = Judge("AOJ")
BAEKJOON = Judge(tr("Baekjoon"), macros=("ONLINE_JUDGE", "BOJ"))
HACKERRANK = Judge("HackerRank", output_variable="OUTPUT_PATH", java_class="Solution")
LEETCODE = Judge("LeetCode", method="snakesAndLadders")
NPTEL = Judge("NPTEL")
SWEA = Judge("SWEA", refuses_sys_and_open=True, java_class="Solution")
UVA = Judge("UVa", needs_final_newline=True)
ZOJ = Judge("ZOJ")
