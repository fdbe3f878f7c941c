"""Large inputs."""

from itertools import chain, count, islice
from random import Random

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.kits import KITS


def _cases(problem_id, size, number):
    generator, rng = KITS[problem_id].generator, Random(0)
    inputs = (generator.random_input(rng, size) for _ in count())
    return list(islice(chain.from_iterable(inputs), number))


def die_lines(number):
    return PROBLEMS["zoj-1208"].format.write(_cases("zoj-1208", 0.999, number))


def largest(problem_id):
    """At the judge's limits, and as slow as we know how to make it."""
    if problem_id == "boj-15662":
        return "1000\n" + "00000000\n11111111\n" * 500 + "1000\n" + "500 1\n" * 1000
    if problem_id == "uva-10409":
        return PROBLEMS[problem_id].format.write(_cases(problem_id, 1, 100))
    return KITS[problem_id].generate(0, largest=True)


def _numbers(number, least, most, between=" "):
    return between.join(map(str, Random(0).choices(range(least, most + 1), k=number))) + "\n"


def _jumps(number):
    return [(2 + n % 48, 51 + n % 48) for n in range(number)]


def _pairs(number):
    return ", ".join(f"{start}:{end}" for start, end in _jumps(number)) + "\n"


def _lines(pairs):
    return "".join(f"{first} {second}\n" for first, second in pairs)


def _dice(number):
    return "".join(f"{n} {n + 1} {n + 2} {n + 3} {n + 4} {n + 5}\n" for n in range(number))


def _repeated(problem_id, number):
    return PROBLEMS[problem_id].format.write(_cases(problem_id, 0.5, 1) * number)


def _matrix(squares):
    side = round(squares**0.5)
    return str([[-1] * side] * side)


GROWING = {
    "zoj-1208": die_lines,
    "boj-14891": lambda n: "01010101\n" * 4 + f"{n}\n" + "2 1\n" * n,
    "nptel-snakes-1": _pairs,
    "nptel-snakes-2": lambda n: _pairs(20) + _numbers(n, 1, 6, ", "),
    "boj-15662": lambda n: "100\n" + "01010101\n" * 100 + f"{n}\n" + "50 1\n" * n,
    "swea-4013": lambda n: _repeated("swea-4013", n // 10),
    "boj-14499": lambda n: f"9 9 4 4 {n}\n" + "0 0 0 0 0 0 0 0 0\n" * 9 + _numbers(n, 1, 4),
    "boj-23288": lambda n: f"9 9 {n}\n" + _numbers(9, 1, 3) * 9,
    "uva-10409": lambda n: _repeated("uva-10409", n // 10),
    "aoj-itp1-11-a": lambda n: _dice(1) + "NESW" * n,
    "aoj-itp1-11-b": lambda n: _dice(1) + f"{n}\n" + "0 1\n" * n,
    "aoj-itp1-11-c": lambda n: _dice(2) + "\n" * (20 * n),
    "aoj-itp1-11-d": lambda n: f"{n}\n" + _dice(n),
    "boj-16928": lambda n: f"{n} 1\n" + _lines(_jumps(n)) + "99 2\n",
    "hackerrank-quickest-way-up": lambda n: _repeated("hackerrank-quickest-way-up", n // 100),
    "leetcode-909": lambda n: _matrix(n // 5),
    "uva-11459": lambda n: f"1\n{10 * n} 1 {10 * n}\n2 9\n" + _numbers(10 * n, 1, 6, "\n"),
}
"""For each problem, an input whose size, or whose count of steps, is in proportion to n."""
