"""Breadth-first search: the one that routes, regions, orientations and the odds all use."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

Node = TypeVar("Node", bound=Hashable)
Edge = TypeVar("Edge")


class Visit(NamedTuple, Generic[Node, Edge]):
    """One edge tried."""

    source: Node
    edge: Edge
    node: Node
    is_new: bool
    """Whether this is the first way found to `node`, and so a shortest."""


def visits(
    start: Node, onward: Callable[[Node], Iterable[tuple[Edge, Node]]]
) -> Iterator[Visit[Node, Edge]]:
    """Every edge that `onward` offers from each node in reach, nearest nodes first."""
    seen, queue = {start}, [start]
    for source in queue:
        for edge, node in onward(source):
            if is_new := node not in seen:
                seen.add(node)
                queue.append(node)
            yield Visit(source, edge, node, is_new)


def reachable(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """The start and all that it leads to, nearest first."""
    found = visits(start, lambda node: enumerate(neighbours(node)))
    return [start, *(visit.node for visit in found if visit.is_new)]


def shortest_path(
    start: Node,
    onward: Callable[[Node], Iterable[tuple[Edge, Node]]],
    is_goal: Callable[[Node], bool],
) -> list[Edge] | None:
    if is_goal(start):
        return []
    arrivals: dict[Node, Visit[Node, Edge]] = {}
    for visit in visits(start, onward):
        if visit.is_new:
            arrivals[visit.node] = visit
            if is_goal(visit.node):
                path = [visit]
                while path[-1].source != start:
                    path.append(arrivals[path[-1].source])
                return [each.edge for each in reversed(path)]
    return None
