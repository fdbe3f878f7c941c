"""Python's starter, as the layout's would call `input()` for each of a million rolls."""

STARTERS = {
    "python": """\
import sys

numbers = map(int, sys.stdin.buffer.read().split())
for _ in range(next(numbers)):
    a, b, c = next(numbers), next(numbers), next(numbers)
    jumps = [(next(numbers), next(numbers)) for _ in range(b)]
    rolls = [next(numbers) for _ in range(c)]""",
}
