"""The problems that a short text names: by address, by number, or by title."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from rollwork.problems import judges
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.problem import AnyProblem

_LONGEST = 400


class _Names(NamedTuple):
    titles: tuple[str, ...] = ()
    """Besides the English one."""
    in_addresses: tuple[str, ...] = ()
    """What stands for the problem in an address, besides its number."""


_NAMES = {
    "zoj-1208": _Names(in_addresses=("91827364707",)),
    "boj-14499": _Names(("주사위 굴리기",)),
    "boj-23288": _Names(("주사위 굴리기 2",)),
    "uva-10409": _Names(in_addresses=("problem=1350",)),
    "aoj-itp1-11-a": _Names(("サイコロ I", "サイコロ 1", "Dice 1", "ITP1_11_A")),
    "aoj-itp1-11-b": _Names(("サイコロ II", "サイコロ 2", "Dice 2", "ITP1_11_B")),
    "aoj-itp1-11-c": _Names(("サイコロ III", "サイコロ 3", "Dice 3", "ITP1_11_C")),
    "aoj-itp1-11-d": _Names(("サイコロ IV", "サイコロ 4", "Dice 4", "ITP1_11_D")),
    "boj-14891": _Names(("톱니바퀴",)),
    "boj-15662": _Names(("톱니바퀴 (2)",)),
    "swea-4013": _Names(("특이한 자석",), ("AWIeV9sKkcoDFAVH",)),
    "nptel-snakes-1": _Names(("Snakes and Ladders", "Snakes and Ladders 1")),
    "nptel-snakes-2": _Names(("Snakes and Ladders", "Snakes and Ladders 2")),
    "boj-16928": _Names(("뱀과 사다리 게임",)),
    "hackerrank-quickest-way-up": _Names(
        ("Snakes and Ladders: The Quickest Way Up",), ("the-quickest-way-up",)
    ),
    "leetcode-909": _Names(("蛇梯棋",), ("problems/snakes-and-ladders",)),
    "uva-11459": _Names(in_addresses=("problem=2454",)),
}
# As patterns, for text and addresses alike. A mirror's address holds the judge's name.
_JUDGES = {
    judges.AOJ.name: "aoj|aizu|会津",
    judges.BAEKJOON.name: "baekjoon|boj|acmicpc|백준|noj|icpcme|solvedac",
    judges.LEETCODE.name: "leetcode|lc|力扣|리트코드",
    judges.SWEA.name: "swea|swexpertacademy",
    judges.UVA.name: "uva|onlinejudgeorg",
    judges.ZOJ.name: "zoj|zju|pintia",
}
_FILLER = "problem|no|online|judge|번|문제|모의sw역량테스트|第|题|問題"
_LANGUAGES = "python3?|java|c|cpp|파이썬|자바"
"""A blog's title often holds one."""
_ADDRESS = re.compile(r"(?:https?://)?[\w.-]+\.[a-z]{2,}/\S+", re.I)
_NUMBER = re.compile(r"-?\d+")


def mentioned(text: str) -> list[AnyProblem]:
    if len(text) > _LONGEST:
        return []
    if _ADDRESS.fullmatch(address := text.strip()):
        return [problem for problem in PROBLEMS.values() if _is_at(problem, address)]
    words, numbers = _squeezed(text), _NUMBER.findall(unicodedata.normalize("NFKC", text))
    return [problem for problem in PROBLEMS.values() if _is_called(problem, words, numbers)]


def _is_at(problem: AnyProblem, address: str) -> bool:
    own = _NAMES.get(problem.id, _Names()).in_addresses
    keys = "|".join(map(re.escape, filter(None, (problem.number, *own))))
    return bool(
        keys
        and re.search(_judge_pattern(problem), _squeezed(address))
        and re.search(rf"(?<![\d=])(?:{keys})(?![\w-])|(?:code|id)=(?:{keys})\b", address, re.I)
    )


def _is_called(problem: AnyProblem, words: str, numbers: list[str]) -> bool:
    """Without its judge, a number must stand alone and in one piece: `9 0 9` is data."""
    match = _name_pattern(problem).fullmatch(words)
    is_numbered = match and match["number"] and (match["judge"] or numbers == [problem.number])
    return bool(match and (match["title"] or is_numbered))


@cache
def _name_pattern(problem: AnyProblem) -> re.Pattern[str]:
    """The problem's judge, number and titles, in any order."""
    titles = problem.title, problem.id, *_NAMES.get(problem.id, _Names()).titles
    title = "|".join(dict.fromkeys(map(_squeezed, titles)))
    judge, number = _judge_pattern(problem), _squeezed(problem.number) or "(?!)"
    parts = f"(?P<title>{title})|(?P<judge>{judge})|(?P<number>{number})|{_FILLER}|{_LANGUAGES}"
    return re.compile(f"(?:{parts}){{1,8}}")


def _judge_pattern(problem: AnyProblem) -> str:
    return _JUDGES.get(problem.judge.name, _squeezed(problem.judge.name))


def _squeezed(text: str) -> str:
    """Letters and digits alone. Normalising turns Ⅱ into II."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, plain))
