"""What surrounds pasted data: headings, labels, fences, comment marks and the sample's output.

It is overwritten with spaces, so that all the data keeps its line and column.
"""

import re

from rollwork.reading.errors import Note, quote
from rollwork.sentences import tr

SKIPPED_OUTPUT = tr("skipped the output, from here on")
_SKIPPED_MARKS = tr("skipped the comment marks or backticks round the input")

_FENCE = re.compile(r"(?:`{3,}|~{3,})(?:[A-Za-z][\w+-]*)?")
_HEADING_WORD = (
    r"\b(?:sample|example|input|stdin|test|testcase|case|copy)s?(?![a-z])"
    r"|예제|입력|복사|样例|输入|复制|範例|輸入|入力|コピー"
)
# Words with at most one small number after the first: no line of data can be mistyped into that.
_WORDS = r"\D+(?:(?<!:)(?<!: )\d{1,3}\D*)?"
# A few Chinese characters can be valid Korean too, so a file's heading may arrive as other words.
_FOREIGN_WORD = r"(?-i:[\u1100-\u11ff\u3040-\ud7a3\uf900-\ufaff]{2})"
_HEADING = rf"(?i)(?={_FOREIGN_WORD}|.*(?:{_HEADING_WORD})){_WORDS}"
"""It is slow to compile, and so waits for a line that needs it."""
_NO_WORD = r"(?i)\b[b-df-hj-np-tv-xz]{6,}\b"
"""Six letters or more with no vowel among them are data, as in "Input: rrgbbb"."""
_LONGEST_HEADING = 80
_MOST_HEADING_NOTES = 3
_LABEL = re.compile(r"\**(?:sample )?input\**\s*:\**|board\s*=|(?:입력|输入|入力)\s*:", re.I)

_OUTPUT_WORDS = "utput", "UTPUT", "출력", "输出", "輸出", "出力"
_OUTPUT_HEADING = re.compile(
    r"(?:[^a-z\d\n\[\]]|sample|example|expected|standard|your){0,20}?(?:output|출력|输出|輸出|出力)",
    re.I,
)
_OUTPUT_LABEL = re.compile(r"\**(?:\b(?:sample |expected )?output|출력|输出|出力)\**\s*:", re.I)

_CLOSERS = {"/*": "*/", '"""': '"""', "'''": "'''", "<!--": "-->", "`": "`"}
_OPENER = re.compile("|".join(map(re.escape, _CLOSERS)))
_MARGIN = re.compile(r"//+|#+|\*|>")


class Unwrapped:
    def __init__(self, text: str) -> None:
        """`text` has lines that end in line feeds."""
        self.notes: list[Note] = []
        self.margin = ""
        """The comment mark that begins every line, if there is one."""
        self.has_only_data = True
        """But for headings, labels and fences."""
        self.lines = self._before_output(text).rstrip().split("\n")
        if "```" in text or "~~~" in text:
            self.lines = ["" if _FENCE.fullmatch(line.strip()) else line for line in self.lines]
        for index in range(len(self.lines)):
            # A line may have several layers, as in "/* Input: `6:14` */".
            for _ in range(4):
                if not self._peel(index):
                    break
            if self.lines[index].strip():
                break

    def _before_output(self, text: str) -> str:
        # `find` passes over megabytes of numbers far sooner than a pattern would.
        found = [at for word in _OUTPUT_WORDS if (at := text.find(word)) >= 0]
        if not found:
            return text
        at = min(found)
        start = text.rfind("\n", 0, at) + 1
        if start and _OUTPUT_HEADING.match(text, start, at + _LONGEST_HEADING):
            end = start
        elif label := _OUTPUT_LABEL.search(text, max(start, at - 20), at + 20):
            end = label.start()
        else:
            return text
        self.notes.append(Note(SKIPPED_OUTPUT, text.count("\n", 0, end) + 1, end - start + 1))
        self.has_only_data = False
        return text[:end]

    def _peel(self, index: int) -> bool:
        """Take one layer from a line that comes before any data, if it has one."""
        line = self.lines[index]
        text = line.strip()
        if not text:
            return False
        start = len(line) - len(line.lstrip())
        if _FENCE.fullmatch(text):
            self.lines[index] = ""
        elif opener := _OPENER.match(text):
            self._take_pair(index, start, opener[0])
        elif _is_heading(text):
            self.lines[index] = ""
            if len(self.notes) < _MOST_HEADING_NOTES:
                message = tr("skipped the heading {heading}", heading=quote(text))
                self.notes.append(Note(message, index + 1, 1))
        elif label := _LABEL.match(line, start):
            self.lines[index] = line[label.end() :].rjust(len(line))
        elif margin := _MARGIN.match(text):
            return self._take_margin(index, start, margin[0])
        else:
            return False
        return True

    def _take_pair(self, index: int, start: int, opener: str) -> None:
        lines, closer = self.lines, _CLOSERS[opener]
        self._note_marks(index, start)
        if opener == "`":  # These may be round each line.
            lines[index:] = [line.replace("`", " ") for line in lines[index:]]
            return
        rest = lines[index][start + len(opener) :].lstrip("*")
        lines[index] = rest.rjust(len(lines[index]))
        lines[-1] = lines[-1].removesuffix(closer)

    def _take_margin(self, index: int, start: int, mark: str) -> bool:
        lines = self.lines[index:]
        if self.margin or not all(text.startswith(mark) for text in map(str.strip, lines) if text):
            return False
        self.margin = " " * start + mark + " "
        self.lines[index:] = [line.replace(mark, " " * len(mark), 1) for line in lines]
        self._note_marks(index, start)
        return True

    def _note_marks(self, index: int, start: int) -> None:
        if all(note.message != _SKIPPED_MARKS for note in self.notes):
            self.notes.append(Note(_SKIPPED_MARKS, index + 1, start + 1))
        self.has_only_data = False


def _is_heading(text: str) -> bool:
    return (
        len(text) <= _LONGEST_HEADING
        and not text[:1].isdecimal()
        and bool(re.fullmatch(_HEADING, text))
        and not re.search(_NO_WORD, text)
    )
