"""The problems that a short text names: by address, by number, or by title."""

import re
import unicodedata
from functools import cache

from rollwork.problems import judges
from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.judges import Listing
from rollwork.problems.problem import AnyProblem

_LONGEST = 400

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
    listed = [(each, at) for each in PROBLEMS.values() for at in (each.listing, *each.twins)]
    if _ADDRESS.fullmatch(address := text.strip()):
        found = (problem for problem, listing in listed if _is_at(listing, address))
    else:
        words, numbers = _squeezed(text), _NUMBER.findall(unicodedata.normalize("NFKC", text))
        found = (each for each, listing in listed if _is_called(each.id, listing, words, numbers))
    return list(dict.fromkeys(found))


def _is_at(listing: Listing, address: str) -> bool:
    keys = "|".join(map(re.escape, filter(None, (listing.number, *listing.in_addresses))))
    return bool(
        keys
        and re.search(_judge_pattern(listing), _squeezed(address))
        and re.search(rf"(?<![\d=])(?:{keys})(?![\w-])|(?:code|id)=(?:{keys})\b", address, re.I)
    )


def _is_called(problem_id: str, listing: Listing, words: str, numbers: list[str]) -> bool:
    """Without its judge, a number must stand alone and in one piece: `9 0 9` is data."""
    titles = listing.title, problem_id, *listing.other_titles
    match = _name_pattern(_judge_pattern(listing), listing.number, titles).fullmatch(words)
    is_numbered = match and match["number"] and (match["judge"] or numbers == [listing.number])
    return bool(match and (match["title"] or is_numbered))


@cache
def _name_pattern(judge: str, number: str, titles: tuple[str, ...]) -> re.Pattern[str]:
    """The judge, the number and the titles, in any order."""
    title = "|".join(dict.fromkeys(map(_squeezed, titles)))
    number = _squeezed(number) or "(?!)"
    parts = f"(?P<title>{title})|(?P<judge>{judge})|(?P<number>{number})|{_FILLER}|{_LANGUAGES}"
    return re.compile(f"(?:{parts}){{1,8}}")


def _judge_pattern(listing: Listing) -> str:
    return _JUDGES.get(listing.judge.name, _squeezed(listing.judge.name))


def _squeezed(text: str) -> str:
    """Letters and digits alone. Normalising turns Ⅱ into II."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, plain))
