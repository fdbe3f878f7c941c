"""Tables as markup, which is far quicker from Python than making each cell."""

from collections.abc import Iterable, Sequence
from html import escape

from rollwork.sentences import translated

_LONG = 40


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    head = "".join(f'<th scope="col">{escape(translated(column))}</th>' for column in columns)
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _cell(value: object) -> str:
    text = translated(value)
    return ('<td class="long">' if len(text) > _LONG else "<td>") + f"{escape(text)}</td>"
