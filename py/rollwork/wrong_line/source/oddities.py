"""Lines that break a pattern which the rest of the source keeps."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise

_NUMBER = re.compile(r"(?<!\w)\d{1,9}\b")
_NAME = re.compile(r"[^\W\d]\w*")
_SIGN = re.compile(r"[-+]|[<>]=?|[=!]=+")
_INDEXED = re.compile(r"(\w+)((?:\[[^][]*\])+)")
_TABLE = re.compile(r"[=\]] *([\[({][-+\d ,\[\](){}]*,[-+\d ,\[\](){}]*[\])}])")
_FEWEST_SIBLINGS = 3
_FARTHEST_TWIN = 3


def oddities(texts: Mapping[int, str]) -> dict[str, set[int]]:
    texts = {line: " ".join(text.split()) for line, text in sorted(texts.items())}
    return {
        "odd number": set(_odd_numbers(texts)),
        "odd word": set(_odd_words(texts)),
        "uneven twin": set(_uneven_twins(texts)),
        "odd index": set(_odd_indices(texts)),
        "odd table": set(_odd_tables(texts)),
    }


def _odd_numbers(texts: Mapping[int, str]) -> Iterator[int]:
    """Among lines that differ only in their numbers, one that breaks the pattern of the others."""
    families: dict[str, dict[int, list[int]]] = defaultdict(dict)
    for line, text in texts.items():
        shape = _NUMBER.sub("0", text).replace(" ", "").removeprefix("else").replace("elif", "if")
        families[shape][line] = [int(number) for number in _NUMBER.findall(text)]
    for family in families.values():
        for column in (
            zip(*family.values(), strict=False) if len(family) >= _FEWEST_SIBLINGS else ()
        ):
            if (at := _breaks_pattern(column)) is not None:
                yield list(family)[at]


def _odd_words(texts: Mapping[int, str]) -> Iterator[int]:
    """Among lines of one shape, the only one that has another name or sign in some place."""
    families: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for line, text in texts.items():
        text = text.removeprefix("else ").replace("elif", "if")
        shape = _SIGN.sub("+", _NUMBER.sub("0", _NAME.sub("a", text))).replace(" ", "")
        families[shape][line] = _NAME.findall(text) + _SIGN.findall(text)
    for family in families.values():
        for column in zip(*family.values(), strict=False):
            counts = Counter(column)
            if len(counts) == 2 and len(column) >= _FEWEST_SIBLINGS:
                yield from (n for n, word in zip(family, column, strict=True) if counts[word] == 1)


def _breaks_pattern(numbers: Sequence[int]) -> int | None:
    """The one number without which the rest are equal, or count up or down, or double."""
    patterns = [[2**at for at in range(len(numbers))]]
    for stride in (0, 1, -1):
        first = Counter(n - stride * at for at, n in enumerate(numbers)).most_common(1)[0][0]
        patterns.append([first + stride * at for at in range(len(numbers))])
    breaks = ([at for at, n in enumerate(numbers) if n != each[at]] for each in patterns)
    fewest = min(breaks, key=len)
    return fewest[0] if len(fewest) == 1 else None


def _uneven_twins(texts: Mapping[int, str]) -> Iterator[int]:
    """Neighbours of one shape, such as one for x and one for y, that are not renamed alike."""
    families: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for line, text in texts.items():
        for part in re.split(r";|(?<=\]),", text):
            if "=" in part:
                bare = re.sub(r"^ *(?:int|let|const|var|else) ", "", part).replace(" ", "")
                families[_SIGN.sub("+", _NAME.sub("a", bare))].append((line, bare))
    for family in families.values():
        for (line, one), (other_line, other) in combinations(family[:12], 2):
            pairs = set(zip(_NAME.findall(one), _NAME.findall(other), strict=False))
            if other_line - line > _FARTHEST_TWIN or all(a == b for a, b in pairs):
                continue
            is_even = len(pairs) == len({a for a, _ in pairs}) == len({b for _, b in pairs})
            if not is_even or _SIGN.findall(one) != _SIGN.findall(other):
                yield from (line, other_line)


def _odd_indices(texts: Mapping[int, str]) -> Iterator[int]:
    """`map[y][x]` once, where `map[x][y]` is written again and again."""
    uses: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for line, text in texts.items():
        for name, keys in _INDEXED.findall(text):
            uses[name][keys.replace(" ", "")].append(line)
    for forms in uses.values():
        usual = [set(_NAME.findall(keys)) for keys, lines in forms.items() if len(lines) > 1]
        for keys, lines in forms.items():
            if (
                len(lines) == 1
                and keys.count("[") > 1
                and any(set(_NAME.findall(keys)) & u for u in usual)
            ):
                yield lines[0]


def _odd_tables(texts: Mapping[int, str]) -> Iterator[int]:
    """An order of faces with one of them twice, or steps that do not cancel out, or that are not
    one cell long."""
    steps: list[tuple[int, list[int]]] = []
    for line, text in texts.items():
        for table in _TABLE.findall(text):
            numbers = [int(number) for number in re.findall(r"-?\d{1,9}", table)]
            if len(numbers) < 4 and not (len(numbers) == 2 and all(numbers)):
                continue  # A position, or the first key of a dict.
            if set(numbers) <= {-1, 0, 1} and any(numbers):
                steps.append((line, numbers))
                if sum(numbers):
                    yield line
            elif len(numbers) == 6 and len(set(numbers)) == 5:
                yield line
    for (line, across), (other_line, down) in pairwise(steps):
        lengths = [abs(a) + abs(b) for a, b in zip(across, down, strict=False)]
        if len(across) == len(down) in (4, 5) and lengths.count(1) != 4:
            yield from (line, other_line)
