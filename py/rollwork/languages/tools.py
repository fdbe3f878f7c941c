"""A problem's own programs, which take arguments and files where a solution takes only its input.

A runner gives a program nothing but standard input. So each language's `as_tool` puts code round
the program that reads a request from there:

    the arguments, separated by spaces
    the number of draws to replay, and those draws
    for each file: a line with its name and its size in bytes, and then its content

A *draw* is a random number as the generator's library makes it, from 0 up to some bound. Where a
language can see them, it writes `DRAWS_MARK` after the output, and then the first draws that were
made. Replayed draws take the place of the first ones, lowered to their bounds if need be.
"""

from collections.abc import Mapping, Sequence

DRAWS_MARK = "\x1d"
MOST_DRAWS = 2_000


def request(
    arguments: Sequence[str], draws: Sequence[int] = (), files: Mapping[str, str] | None = None
) -> str:
    sections = (f"{name} {len(text.encode())}\n{text}" for name, text in (files or {}).items())
    return f"{' '.join(arguments)}\n{' '.join(map(str, [len(draws), *draws]))}\n{''.join(sections)}"


def output_and_draws(stdout: str) -> tuple[str, tuple[int, ...]]:
    output, _, rest = stdout.partition(DRAWS_MARK)
    draws, _, late = rest.partition("\n")
    return output + late, tuple(int(word) for word in draws.split() if word.isdecimal())
