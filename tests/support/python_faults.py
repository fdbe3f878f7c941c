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

TOLD = {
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
