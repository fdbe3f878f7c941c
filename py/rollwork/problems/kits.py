"""What checking needs, for each problem of the catalogue."""

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.gears import boj_14891, boj_15662, swea_4013
from rollwork.problems.generators import gears as gear_tests
from rollwork.problems.kit import AnyKit, CheckKit
from rollwork.problems.legacy import kit_of
from rollwork.problems.mistakes.gears import in_turning, in_turning_and_weighing

_ALL: list[AnyKit] = [
    CheckKit(boj_14891.PROBLEM, gear_tests.BOJ_14891, in_turning_and_weighing(boj_14891.MODEL)),
    CheckKit(boj_15662.PROBLEM, gear_tests.BOJ_15662, in_turning(boj_15662.MODEL)),
    CheckKit(swea_4013.PROBLEM, gear_tests.SWEA_4013, in_turning_and_weighing(swea_4013.MODEL)),
    *(kit_of(problem) for problem in PROBLEMS.values() if hasattr(problem.model, "old")),
]

KITS = {kit.problem.id: kit for kit in _ALL}
