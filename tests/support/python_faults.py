"""Python programs, each with what must be said of it in the page and on the command line alike."""

from typing import NamedTuple

from tests.support import programs
from tests.support.styles import COUNT


class Told(NamedTuple):
    source: str
    verdict: str
    line: int | None
    shown: str
    """Text that the notes or the messages hold."""
    problem: str = "nptel-snakes-1"


DEEP_INDEX_ERROR = """\
import sys
sys.setrecursionlimit(10**6)
def down(n):
    if n == 0:
        return [][0]
    return down(n - 1)
"""

IN_A_THREAD = """\
import threading
def main():
    {}["key"]
threading.Thread(target=main).start()
"""


def leetcode(answer="return solve(board)", *, top=""):
    """A class whose method is `answer`, on line 4, where `solve` is right."""
    right = programs.correct("leetcode-909").replace("class Solution", "class Right")
    return (
        f"class Solution:\n    {top}\n    def snakesAndLadders(self, board):\n        {answer}\n"
        f"{right}\nsolve = Right().snakesAndLadders\n"
    )


NAMES = """\
assert bisect.bisect_left([1], 1) == bisect_left([1], 1) == 0 and copy.copy and random.random
assert datetime.datetime and timedelta and median and ascii_lowercase and StringIO and loads
assert pow(2, 3, 5) == 3 and inf and xor and maxsize and Optional and Counter("aa")["a"] == 2
"""

ON_LINUX = """\
import sys

if sys.platform != "linux":
    sys.stdin = open("input.txt")
pairs = [pair.split(":") for pair in input().split(",")]
snakes = sum(int(start) > int(end) for start, end in pairs)
print(snakes, len(pairs) - snakes)
"""

LAZY_ANNOTATION = """\
def count(text) -> tuple(int, int):
    pairs = [pair.split(":") for pair in text.split(",")]
    snakes = sum(int(start) > int(end) for start, end in pairs)
    return snakes, len(pairs) - snakes


print(*count(input()))
"""

RIGHT = COUNT + "print(count(input()))\n"

SEES_LINUX = """\
import os, platform, sys
from sys import platform as name
assert (name, os.name, platform.system(), os.uname().sysname) == ("linux", "posix", *["Linux"] * 2)
assert platform.uname().system == "Linux" and platform.platform().startswith("Linux")
import sysconfig, uuid
assert sysconfig.get_config_var("py_version") and uuid.uuid4()
"""

READS_TWICE = """\
import pathlib, sys
print(count(open("/dev/stdin").read()))
assert open("/dev/stdin").read() == pathlib.Path("/dev/stdin").read_text() == sys.stdin.read() == ""
"""

TOLD = {
    "a choice by platform": Told(ON_LINUX, "passed", None, ""),
    "every way to ask for the system": Told(SEES_LINUX + RIGHT, "passed", None, ""),
    "reading the input twice": Told(COUNT + READS_TWICE, "passed", None, ""),
    "Python 2's division in an index": Told(
        "a = [1]\nn = len(a) / 2\na[n]", "runtime-error", 3, "Line 2 divides with `/`"
    ),
    "Python 2's division in the output": Told(
        "int(1 / 2)\nprint(4 / 2, 7)", "wrong-answer", None, "Line 2 divides with `/`"
    ),
    "Python 2's map": Told("map(int, '1')[0]", "runtime-error", 1, "Write `list(map(…))`"),
    "what Python has removed": Told(
        "from fractions import gcd", "runtime-error", 1, "`fractions.gcd` was removed in Python 3.9"
    ),
    "an exit status": Told("import sys\nsys.exit(1)", "runtime-error", 2, "other than 0"),
    "LeetCode's array": Told(
        "assert array('i', [1]) == array.array('i', [1])\n" + leetcode(),
        "passed",
        None,
        "",
        "leetcode-909",
    ),
    "LeetCode's sorted list": Told(
        leetcode("SortedList()"), "runtime-error", 4, "that LeetCode has", "leetcode-909"
    ),
    "a syntax error": Told("x = 1\ndef f(:", "compile-error", 2, "SyntaxError"),
    "Windows line ends": Told("x = 1\r\nprint(x / 0)\r\n", "runtime-error", 2, "print(x / 0)"),
    "a print statement": Told("x = 1\nprint x", "compile-error", 2, "Python 2"),
    "raw_input": Told("x = raw_input()", "runtime-error", 1, "Python 2"),
    "input.txt": Told(
        "import sys\nsys.stdin = open('input.txt')", "runtime-error", 2, "judge has no such file"
    ),
    "input.txt beside the program": Told(
        "import os\nopen(os.path.join(os.path.dirname(__file__), 'input.txt'))",
        "runtime-error",
        2,
        "judge has no such file",
    ),
    "a missing module": Told("import my_helpers", "runtime-error", 1, "standard library"),
    "a crash 9,000 calls deep": Told(
        DEEP_INDEX_ERROR + "down(9000)", "runtime-error", 5, "IndexError"
    ),
    "a crash while handling a deep one": Told(
        DEEP_INDEX_ERROR + "try: down(9000)\nexcept IndexError: 1 / 0",
        "runtime-error",
        8,
        "ZeroDivisionError",
    ),
    "a deep crash that is caught": Told(
        DEEP_INDEX_ERROR + "try: down(9000)\nexcept IndexError: pass\n1 / 0",
        "runtime-error",
        9,
        "ZeroDivisionError",
    ),
    "a deep recursion left by an exception, many times": Told(
        DEEP_INDEX_ERROR
        + "for _ in range(6):\n    try: down(9000)\n    except IndexError: pass\ndown(9000)",
        "runtime-error",
        5,
        "IndexError",
    ),
    "a breakpoint left in": Told("x = 1\nbreakpoint()", "runtime-error", 2, "cannot be used"),
    "a crash in a thread": Told(IN_A_THREAD, "runtime-error", 3, "KeyError"),
    "endless printing": Told("x = 1\nwhile x: print('x' * 99)", "output-limit", 2, ""),
    "what SWEA refuses": Told(
        "x = 1\nimport sys\n" + programs.correct("swea-4013"),
        "passed",
        None,
        "SWEA refuses Python that imports",
        "swea-4013",
    ),
    "HackerRank's debug prints": Told(
        "import os\nprint('my debug line')\nopen(os.environ['OUTPUT_PATH'], 'w').write('0')",
        "wrong-answer",
        None,
        "my debug line",
        "hackerrank-quickest-way-up",
    ),
    "LeetCode's names": Told(NAMES + leetcode(), "passed", None, "", "leetcode-909"),
    "LeetCode's result as text": Told(
        leetcode("return str(solve(board))"), "runtime-error", None, "an int", "leetcode-909"
    ),
    "LeetCode's state in the class": Told(
        leetcode("return self.seen.setdefault(len(board), solve(board))", top="seen = {}"),
        "wrong-answer",
        None,
        "passes alone, but fails after the test",
        "leetcode-909",
    ),
    "LeetCode's state in the instance": Told(
        leetcode("return vars(self).setdefault('seen', solve(board))"),
        "passed",
        None,
        "",
        "leetcode-909",
    ),
    "a scratch file": Told(
        COUNT + "print(input(), file=open('tmp.txt', 'x'))\nprint(count(open('tmp.txt').read()))",
        "passed",
        None,
        "",
    ),
}

# Each works from some version of Python on, which both hosts must say, whatever their verdict.
NEEDS_VERSION = {
    "a faulty type hint": (LAZY_ANNOTATION, "Line 1 has a faulty type hint: Python 3.14"),
    "a new function": ("from itertools import batched\n" + RIGHT, "needs Python 3.12"),
}

READINGS = [
    ("input(); input()", "EOFError", True),
    ("n = int(input())", "ValueError", True),
    ("line = input()\nn = int(line.split()[0])", "ValueError", True),
    ("a, b, c = input().split()", "ValueError", True),
    ("import sys\nsys.stdin.read()\nint(sys.stdin.readline())", "ValueError", True),
    ("input()\nint('north')", "ValueError", False),
    ("input()\nint('')", "ValueError", False),
    ("input()\na, b = 1, 2, 3", "ValueError", False),
    ("[1].index(input())", "ValueError", False),
    ("[][len(input())]", "IndexError", False),
]
"""On the input `1:2, 5:3`: a program, what it raises, and whether that is a failure to read."""
