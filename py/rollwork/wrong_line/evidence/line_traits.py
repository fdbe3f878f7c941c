"""Clues that a line carries whichever trials went wrong: what kind it is, and what is odd in it."""

import re
from collections.abc import Sequence

from rollwork.wrong_line.flow import Flow
from rollwork.wrong_line.source.oddities import oddities

_READS_INPUT = re.compile(r"input|[sS]can|\bcin\b|read|next[A-Z(]|split|Tokenizer|getchar")
_CHOICE_OF_SIGN = re.compile(r"[-+*/%<>!]|==|\b(?:and|or|not|[Tt]rue|[Ff]alse)\b|&&|\|\|")
_NEARBY = 5
_NAME = re.compile(r"[^\W\d]\w*")
_WORDS = re.compile(r"""["'], *["']""")
_NUMBER = re.compile(r"(?<!\w)\d{1,9}\b")


class LineTraits:
    def __init__(self, flows: Sequence[Flow]) -> None:
        self._flows, self._program = flows, flows[0].program
        outline = self._program.outline
        never_run = outline.runnable - self._program.function_of.keys()
        self._before_dead_code = {
            outline.statements[n].under for n in never_run if n in outline.statements
        }
        self._unused = {line for line in outline.statements if self._sets_unused(line)}
        self._odd = oddities({n: statement.text for n, statement in outline.statements.items()})

    def _sets_unused(self, line: int) -> bool:
        """Whether it gives a value to a name that no later line of its function reads."""
        program, function = self._program, self._program.function_of.get(line)
        start = min([line, *(n for n in program.above(line) if n in program.outline.loops)])
        read = {
            name
            for number, statement in program.outline.statements.items()
            for name in statement.reads
            if (number >= start and program.function_of.get(number, function) == function)
            or any(f":{name}" in flow.run.changed_at for flow in self._flows[:1])
        }
        is_counter = line in program.outline.loops or function is None
        return not is_counter and bool(program.statement(line).sets - read - {"_", "args", "self"})

    def of(self, line: int) -> dict[str, float]:
        outline, parsed = self._program.outline, self._program.parsed(line)
        is_choice, text = line in self._program.choices, parsed.text
        ran = [(flow, m) for flow in self._flows for m in flow.moments_of.get(line, ())]
        choices = len(_NUMBER.findall(text)) + len(_CHOICE_OF_SIGN.findall(text))
        is_idle = len(ran) > 3 and not any(flow.run.lines[m].changes for flow, m in ran)
        return {
            "branch": line in outline.branches,
            "loop": line in outline.loops,
            "return": line in outline.returns,
            "jump": bool(parsed.jump) and not is_choice and line not in outline.returns,
            "reads input": bool(_READS_INPUT.search(text)),
            "calls": any(m in flow.callees for flow, m in ran[:20]),
            "stores an item": any(access.keys for access in parsed.stores),
            "has nothing to choose": bool(text) and not choices and not _WORDS.search(text),
            "has much to choose": min(choices, 8) / 8,
            "is a constant": bool(parsed.sets) and not parsed.reads and not is_choice,
            "changes nothing": is_idle and bool(parsed.stores) and not is_choice,
            "goes one way": is_choice
            and len({flow.next_line.get(m) for flow, m in ran}) == 1
            and len(ran) > 3
            and "; " not in text,
            "decides nothing": line in self._before_dead_code and line in outline.loops,
            "guards dead code": line in self._before_dead_code,
            "follows an unused value": any(0 < line - each <= _NEARBY for each in self._unused),
            "sets an unused value": line in self._unused,
            "sets what others set": bool(parsed.sets)
            and all(len(self._program.changers(name)) > 1 for name in parsed.sets),
            "uses a name twice": len(names := _NAME.findall(text)) > len(set(names)),
            **{name: line in lines for name, lines in self._odd.items()},
        }
