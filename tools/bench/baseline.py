"""ZOJ 1208 and nothing else, as fast as plain Python allows: table-driven, and checking nothing."""

import sys

TYPE_CHECKING = False  # Importing `typing` would count towards this script's time.
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

Die = tuple[int, int, int]


def main() -> None:
    rolls: dict[str, Callable[[int, int, int], Die]] = {
        "N": lambda top, front, right: (front, 7 - top, right),
        "S": lambda top, front, right: (7 - front, top, right),
        "E": lambda top, front, right: (7 - right, front, top),
        "W": lambda top, front, right: (right, front, 7 - top),
    }
    dice = [(1, 2, 3)]
    nodes: dict[Die, dict[str, Any]] = {dice[0]: {}}
    for die in dice:
        nodes[die]["end"] = f"Final orientation and position:  top = {die[0]}  front = {die[1]}"
        for move, roll in rolls.items():
            if (after := roll(*die)) not in nodes:
                nodes[after] = {}
                dice.append(after)
            nodes[die][move] = nodes[after]
    starts = {f"{top} {front}": nodes[top, front, right] for top, front, right in dice}

    parts = ["Problem 2 by team x\n"]
    for line in sys.stdin.read().splitlines():
        node = starts.get(line[:3])
        if node is None:
            parts.append(f"\nInvalid initial orientation:     top = {line[0]}  front = {line[2]}\n")
            continue
        moves = line[4::2]
        for move in moves:
            node = node[move]
        x, y = moves.count("E") - moves.count("W"), moves.count("N") - moves.count("S")
        parts.append(
            f"\nInitial orientation:             top = {line[0]}  front = {line[2]}\n"
            f"Moves:{line[3:]}\n{node['end']}  x ={x:4}  y ={y:4}\n"
        )
    parts.append("End of problem 2 by team x\n")
    sys.stdout.buffer.write("".join(parts).encode())


main()
