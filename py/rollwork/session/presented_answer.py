"""The answer that Present shows on the last step, in as much as a slide has room for."""

from rollwork.sentences import Sentence, tr, trn
from rollwork.session.player import Player

_MOST_LINES = 4
_LONGEST_LINE = 40


def presented_answer(player: Player) -> Sentence | None:
    """None beside a route that the judge's answer is not about, such as the user's own."""
    document, is_aside = player.document, player.temporary_view and player.temporary_view.trace
    if not (player.is_presenting and document and document.cases) or is_aside:
        return None
    if player.hides_answer:
        return None
    lines = document.problem.model.answer(document.cases[player.case]).strip().split("\n")
    if len(lines) <= _LONGEST_LINE and len(in_one_line := " ".join(lines)) <= _LONGEST_LINE:
        return tr("Answer: {answer}", answer=in_one_line) if in_one_line else None
    if len(lines) <= _MOST_LINES:
        return tr("Answer: {answer}", answer="".join(f"\n{line}" for line in lines))
    return trn(
        "The answer has {count:,} line. The last is: {line}",
        "The answer has {count:,} lines. The last is: {line}",
        len(lines),
        line=lines[-1],
    )
