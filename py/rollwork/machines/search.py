"""Breadth-first search: the one that routes, regions, orientations and the odds all use."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)
Edge = TypeVar("Edge")


def visits(
    start: Node, onward: Callable[[Node], Iterable[tuple[Edge, Node]]]
) -> Iterator[tuple[Node, Edge, Node, bool]]:
    """Every edge that `onward` offers from each node in reach, nearest nodes first: its start,
    itself, its end, and whether it is the first way found there, and so a shortest."""
    seen, queue = {start}, [start]
    for source in queue:
        for edge, node in onward(source):
            if is_new := node not in seen:
                seen.add(node)
                queue.append(node)
            yield source, edge, node, is_new


def reachable(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The start and all that it leads to, nearest first."""
    found = visits(start, lambda node: enumerate(neighbours(node)))
    return [start, *(node for _, _, node, is_new in found if is_new)]


def shortest_path(
    start: Node,
    onward: Callable[[Node], Iterable[tuple[Edge, Node]]],
    is_goal: Callable[[Node], bool],
) -> list[Edge] | None:
    if is_goal(start):
        return []
    arrivals: dict[Node, tuple[Node, Edge]] = {}
    for source, edge, node, is_new in visits(start, onward):
        if is_new:
            arrivals[node] = source, edge
            if is_goal(node):
                path = [arrivals[node]]
                while path[-1][0] != start:
                    path.append(arrivals[path[-1][0]])
                return [each for _, each in reversed(path)]
    return None
