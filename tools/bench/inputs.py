"""Large inputs."""

from rollwork.problems.kit import many_cases
from rollwork.problems.kits import KITS


def die_lines(number: int) -> str:
    kit = KITS["zoj-1208"]
    return kit.problem.format.write(many_cases(kit.generator, 0.999, number))


def largest(problem_id: str) -> str:
    """At the judge's limits, and as slow as we know how to make it."""
    kit = KITS[problem_id]
    return kit.slowest() if kit.slowest else kit.generate(0, largest=True)


def growing(problem_id: str, size: int) -> str:
    """An input whose length, or whose count of steps, is in proportion to `size`."""
    kit = KITS[problem_id]
    if kit.growing:
        return kit.growing(size)
    return kit.problem.format.write(many_cases(kit.generator, 0.5, 10) * (size // 100))
