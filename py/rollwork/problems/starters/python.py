"""Python that reads each problem's input."""

STARTERS = {
    "zoj-1208": """\
import sys

for line in sys.stdin:
    top, front, *moves = line.split()
    top, front = int(top), int(front)
""",
    "boj-14891": """\
gears = [input().strip() for _ in range(4)]
k = int(input())
commands = [tuple(map(int, input().split())) for _ in range(k)]
""",
    "nptel-snakes-1": """\
pairs = [pair.split(":") for pair in input().split(",")]
""",
    "nptel-snakes-2": """\
pairs = [pair.split(":") for pair in input().split(",")]
rolls = [int(roll) for roll in input().split(",")]
""",
    "boj-15662": """\
gears = [input().strip() for _ in range(int(input()))]
commands = [tuple(map(int, input().split())) for _ in range(int(input()))]
""",
    "swea-4013": """\
for case in range(1, int(input()) + 1):
    k = int(input())
    gears = [input().split() for _ in range(4)]
    commands = [tuple(map(int, input().split())) for _ in range(k)]
""",
    "boj-14499": """\
n, m, x, y, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
commands = list(map(int, input().split()))
""",
    "boj-23288": """\
n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
""",
    "uva-10409": """\
while n := int(input()):
    rolls = [input().strip() for _ in range(n)]
""",
    "aoj-itp1-11-a": """\
faces = list(map(int, input().split()))
rolls = input().strip()
""",
    "aoj-itp1-11-b": """\
faces = list(map(int, input().split()))
questions = [tuple(map(int, input().split())) for _ in range(int(input()))]
""",
    "aoj-itp1-11-c": """\
first = list(map(int, input().split()))
second = list(map(int, input().split()))
""",
    "aoj-itp1-11-d": """\
dice = [list(map(int, input().split())) for _ in range(int(input()))]
""",
    "boj-16928": """\
n, m = map(int, input().split())
ladders = [tuple(map(int, input().split())) for _ in range(n)]
snakes = [tuple(map(int, input().split())) for _ in range(m)]
""",
    "hackerrank-quickest-way-up": """\
import os

with open(os.environ["OUTPUT_PATH"], "w") as output:
    for _ in range(int(input())):
        ladders = [tuple(map(int, input().split())) for _ in range(int(input()))]
        snakes = [tuple(map(int, input().split())) for _ in range(int(input()))]
""",
    "leetcode-909": """\
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        return 0
""",
    "uva-11459": """\
import sys

numbers = map(int, sys.stdin.buffer.read().split())
for _ in range(next(numbers)):
    a, b, c = next(numbers), next(numbers), next(numbers)
    jumps = [(next(numbers), next(numbers)) for _ in range(b)]
    rolls = [next(numbers) for _ in range(c)]
""",
}
