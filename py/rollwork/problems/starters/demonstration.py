"""A solution with the bug that people report most, for showing what the checker does."""

DEMONSTRATION_PROBLEM = "boj-14891"
DEMONSTRATION = """\
from collections import deque

def turn(i, way, sides):
    gears[i].rotate(way)
    if -1 in sides and i > 0 and gears[i - 1][2] != gears[i][6]:
        turn(i - 1, -way, [-1])
    if 1 in sides and i < 3 and gears[i][2] != gears[i + 1][6]:
        turn(i + 1, -way, [1])

gears = [deque(input().strip()) for _ in range(4)]
for _ in range(int(input())):
    number, way = map(int, input().split())
    turn(number - 1, way, [-1, 1])
print(sum(2**i for i in range(4) if gears[i][0] == "1"))
"""
