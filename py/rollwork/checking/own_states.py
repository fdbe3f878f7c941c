"""A solution's own states, as steps for the stage."""

from rollwork.problems.document import AnyDocument
from rollwork.problems.trace import Trace


def own_trace(document: AnyDocument, case: int, states: str) -> Trace | None:
    return None
