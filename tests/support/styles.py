"""Correct solutions to nptel-snakes-1, in the styles that judges accept."""

COUNT = """
def count(line):
    pairs = [[int(square) for square in pair.split(":")] for pair in line.split(",")]
    snakes = sum(end < start for start, end in pairs)
    return f"{snakes} {len(pairs) - snakes}"
"""

_STYLES = {
    "input and print": "print(count(input()))",
    "no final newline": "print(count(input()), end='')",
    "sys.stdin": "import sys\nfor line in sys.stdin:\n    sys.stdout.write(count(line))",
    "buffers": """
import sys
sys.stdout.buffer.write(count(sys.stdin.buffer.read().decode()).encode())
""",
    "open(0)": "print(count(open(0).read()))",
    "open(1) left open": "out = open(1, 'w')\nout.write(count(input()))",
    "os.read and os.write": """
import os
os.write(1, count(os.read(0, os.fstat(0).st_size).decode()).encode())
""",
    "/dev/stdin": "print(count(open('/dev/stdin').read()))",
    "fileinput": "import fileinput\nfor line in fileinput.input():\n    print(count(line))",
    "until EOFError": """
while True:
    try:
        print(count(input()))
    except EOFError:
        break
""",
    "exit()": "print(count(input()))\nexit()\nprint('never')",
    "os._exit": "import os\nprint(count(input()), flush=True)\nprint('lost')\nos._exit(0)",
    "atexit": """
import atexit, io, sys
sys.stdout = held = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
print(count(input()))
""",
    "closed stdout": "import sys\nprint(count(input()))\nsys.stdout.close()",
    "rewrapped stdout": """
import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.buffer)
print(count(input()))
""",
    "debug prints": "import sys\nprint('debug', file=sys.stderr)\nprint(count(input()))",
    "__main__ and a dataclass": """
from dataclasses import dataclass
@dataclass
class Board:
    line: "str"
if __name__ == "__main__":
    print(count(Board(input()).line))
""",
    "a thread for its stack": """
import resource, sys, threading
sys.setrecursionlimit(10**6)
resource.getrlimit(resource.RLIMIT_STACK)
def deep(n):
    return deep(n - 1) if n else count(input())
threading.stack_size(64 * 1024 * 1024)
thread = threading.Thread(target=lambda: print(deep(2000)))
thread.start()
thread.join()
""",
    "the wider library": """
import decimal, fractions, statistics, heapq, bisect, array
print(count(input()))
""",
    "logging": """
import logging, sys
logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(message)s")
logging.info(count(input()))
""",
    "deep recursion": """
import functools, sys
def plain(n):
    return plain(n - 1) if n else 0
plain(990)
sys.setrecursionlimit(10**5)
@functools.lru_cache(None)
def cached(n):
    return cached(n - 1) if n else input()
print(count(cached(1500)))
""",
    "a thread pool": """
from concurrent.futures import ThreadPoolExecutor
print(ThreadPoolExecutor(1).submit(count, input()).result())
""",
    "a mess left for the next test": """
from collections import Counter
assert not hasattr(Counter, "seen")
Counter.seen = True
import builtins, decimal, math, os, sys
assert "seen" not in globals() and not hasattr(builtins, "seen") and not hasattr(math, "seen")
assert sys.getrecursionlimit() == 1000 and decimal.getcontext().prec == 28 and math.pi > 3
assert "SEEN" not in os.environ and "seen" not in sys.modules and "seen" not in sys.path
print(count(input()), end="")
seen = builtins.seen = math.seen = math.pi = 0
os.environ["SEEN"] = "1"
sys.modules["seen"] = math
sys.path.append("seen")
sys.setrecursionlimit(5000)
decimal.getcontext().prec = 3
os.dup2 = os.fstat = None
builtins.print = builtins.input = builtins.len = builtins.int = builtins.exec = None
""",
}

STYLES = {name: f"{COUNT}\n{body}\n" for name, body in _STYLES.items()}
