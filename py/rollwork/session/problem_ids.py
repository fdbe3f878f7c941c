"""The ids of problems that are not built in, as far as the first screen must know them."""

import re

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.judges import BAEKJOON
from rollwork.sentences import Sentence, tr, verbatim

OWN = "own-"
"""It starts the id of a problem that the user has brought."""

_ID = re.compile(r"(?=.{,40}$)[a-z0-9]+(?:-[a-z0-9]+)+")
_ADDITION = re.compile(
    r"(gen|singlegen|validator|checker|sample|test|metadata).*|.+\.(h|hpp|(in|out)(\.\w+)?)", re.I
)


def is_an_addition(file_name: str) -> bool:
    """Whether it joins the problem that is open, as it cannot be the reference of a new one."""
    return bool(_ADDITION.fullmatch(file_name))


def is_from_files(id: str) -> bool:
    """By its form, as `boj-14503`. Whether the site has its files is found out later."""
    return id not in PROBLEMS and bool(_ID.fullmatch(id))


def name_of(id: str, title: str = "") -> Sentence:
    if id in PROBLEMS:
        return PROBLEMS[id].name
    if id.startswith(OWN):
        return (
            verbatim(title)
            if title
            else tr("Your own problem ({number})", number=id.removeprefix(OWN))
        )
    prefix, _, number = id.partition("-")
    judge = BAEKJOON.name if prefix == "boj" else prefix.upper()
    if title:
        return tr("{judge} {number} {title}", judge=judge, number=number, title=title)
    return tr("{judge} {title}", judge=judge, title=number)
