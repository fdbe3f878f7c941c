"""What LeetCode puts round a `class Solution`."""

# The names from `typing` come first: `Counter` and `OrderedDict` must be the real classes.
BEFORE = """\
import bisect, collections, copy, functools, heapq, itertools, json, math, operator, random
import re, string, sys, typing
from typing import (
    Any, Callable, DefaultDict, Deque, Dict, FrozenSet, Generator, Iterable, Iterator, List,
    Literal, Mapping, NamedTuple, Optional, Sequence, Set, Tuple, TypeVar, Union,
)
from bisect import *
from collections import *
from copy import deepcopy
from functools import *
from heapq import *
from itertools import *
from math import *
from operator import add, attrgetter, itemgetter, mul, neg, sub
from sys import maxsize, setrecursionlimit
from builtins import pow

# As on the site, only what the method returns is judged, and not what the solution prints.
_judged_output, sys.stdout = sys.stdout, sys.stderr
"""

# The solution may have rebound any global name, so this imports what it needs.
AFTER = """\
def _call_the_solution():
    import builtins, json, sys

    solution = builtins.globals().get("Solution")
    if not builtins.hasattr(solution, "snakesAndLadders"):
        sys.exit("Expected a class Solution with a method snakesAndLadders(self, board).")
    board = json.loads(sys.stdin.read().rpartition("=")[2])
    builtins.print(solution().snakesAndLadders(board), file=_judged_output)


_call_the_solution()
"""
