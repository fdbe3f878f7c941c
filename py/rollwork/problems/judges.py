"""The judges, and how each runs a solution where that is more than stdin to stdout."""

from typing import NamedTuple

from rollwork.sentences import tr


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


AOJ = Judge("AOJ")
BAEKJOON = Judge(tr("Baekjoon"), macros=("ONLINE_JUDGE", "BOJ"))
HACKERRANK = Judge("HackerRank", output_variable="OUTPUT_PATH", java_class="Solution")
LEETCODE = Judge("LeetCode", method="snakesAndLadders")
NPTEL = Judge("NPTEL")
SWEA = Judge("SWEA", refuses_sys_and_open=True, java_class="Solution")
UVA = Judge("UVa", needs_final_newline=True)
ZOJ = Judge("ZOJ")
