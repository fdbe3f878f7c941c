"""One-token typos of generated inputs, and which problem each is taken for."""

import re
from collections import Counter
from random import Random

from rollwork.problems.detection import UndetectedError, read
from rollwork.problems.kits import KITS

_TOKEN = re.compile(r"[^\s,:\[\]]+|[,:\[\]]")
KINDS = "changed", "dropped", "doubled", "joined", "split"


def mistype(text, kind, rng):
    """The text with one such typo, or None if it has no place for one."""
    tokens = list(_TOKEN.finditer(text))
    if kind == "split":
        tokens = [token for token in tokens if len(token[0]) > 1]
    if kind == "joined":
        tokens = [token for token in tokens if re.match(r"\s\S", text[token.end() :])]
    if not tokens:
        return None
    # The first lines say most about the problem, so they get more than their share.
    token = rng.choice(tokens[:8] if rng.random() < 0.3 else tokens)
    before, word, after = text[: token.start()], token[0], text[token.end() :]
    at = rng.randrange(len(word))
    match kind:
        case "changed":
            key = rng.choice([key for key in "0123456789lOx-." if key != word[at]])
            return before + word[:at] + key + word[at + 1 :] + after
        case "dropped":
            return before + after
        case "doubled":
            return f"{before}{word} {word}{after}"
        case "joined":
            return before + word + after[1:]
    return f"{before}{word[: at or 1]} {word[at or 1 :]}{after}"


def typos(inputs_each, seed=0):
    """Pairs of a problem and a mistyped input of it: each kind once for each input."""
    for kit in KITS.values():
        rng = Random(f"{seed} {kit.problem.id}")
        for _ in range(inputs_each):
            text = kit.generate(rng.randrange(10**9))
            for kind in KINDS:
                if mistyped := mistype(text, kind, rng):
                    yield kit.problem, mistyped


def outcome(problem, text):
    """`right`, `legal for another`, `answered as another` or `blamed wrongly`. The last includes
    an error that singles out no problem."""
    try:
        document = read(text)
    except UndetectedError as error:
        return "right" if list(error.suspects) == [problem] else "blamed wrongly"
    if document.problem is problem:
        return "right"
    return "legal for another" if document.is_legal else "answered as another"


def tally(inputs_each):
    return Counter(outcome(problem, text) for problem, text in typos(inputs_each))
