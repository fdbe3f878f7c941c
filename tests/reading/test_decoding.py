"""Files as editors and shells save them."""

import gzip
import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rollwork import InputError, solve
from rollwork.problems.catalogue import PROBLEMS
from rollwork.reading.decoding import decode, decode_code, decode_with_doubt
from rollwork.site.sources import ROOT

SAVED = {
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "by PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "as UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "with a zero-width space": lambda text: text.replace("\n", "\u200b\n", 1).encode(),
    "in the West": lambda text: text.replace(" ", "\xa0").encode("cp1252"),
    "in Korea": lambda text: f"예제 입력 1 복사\r\n{text}".encode("cp949"),
    "on a Mac": lambda text: unicodedata.normalize("NFD", f"예제 입력 1\n{text}").encode(),
    "in China": lambda text: f"样例输入\r\n{text}".encode("gbk"),
    "in Japan": lambda text: f"入力例 1\r\n{text}".encode("cp932"),
}


@pytest.mark.parametrize("way", SAVED)
def test_every_example_gives_its_answer_however_it_was_saved(way):
    for problem in PROBLEMS.values():
        text = problem.examples[0].text
        assert solve(decode(SAVED[way](text)), problem.id) == solve(text, problem.id)


@pytest.mark.parametrize("encoding", ["cp1252", "gbk", "utf-16-le"])
@pytest.mark.parametrize("name", ["boj-14891", "leetcode-909"])
def test_a_dash_saved_by_windows_is_a_minus(name, encoding):
    text = PROBLEMS[name].examples[0].text
    assert solve(decode(text.replace("-", "–").encode(encoding))) == solve(text)


@pytest.mark.parametrize("encoding", ["utf-8", "cp949", "gbk", "cp932"])
def test_input_typed_in_full_width(encoding):
    for problem in PROBLEMS.values():
        text = problem.examples[0].text
        wide = text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)})
        assert solve(decode(wide.encode(encoding))) == solve(text)


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
@example("×")
@example("蛇")
def test_utf_8_is_never_taken_for_another_encoding(comment):
    assert decode(f"# {comment}\n".encode()) == f"# {comment}\n"


@pytest.mark.parametrize("encoding", ["cp949", "utf-8", "utf-16"])
@pytest.mark.parametrize("comment", ["뱀", "입력", "주사위를 북쪽으로 굴린다"])
@pytest.mark.parametrize("lines", [1, 300])
def test_korean_comments_survive(comment, encoding, lines):
    code = f"import sys\n# {comment}\n" + "print(sum(map(int, input().split())))\n" * lines
    assert decode_code(code.replace("\n", "\r\n").encode(encoding)) == code


@pytest.mark.parametrize(
    "data",
    [(ROOT / "static/icon-192.png").read_bytes(), gzip.compress(b"1 2 N", mtime=0), bytes(99)],
    ids=["picture", "archive", "zeros"],
)
def test_a_file_that_is_not_text_is_refused(data):
    with pytest.raises(InputError, match="this is not text"):
        decode(data)


@pytest.mark.parametrize("heading", ["输入", "样例输入", "示例 1：", "测试数据", "範例輸入"])
def test_a_chinese_heading_is_read_rightly_or_the_doubt_is_said(heading):
    text, doubt = decode_with_doubt(f"{heading}\n1 2 N\n".encode("gbk"))
    assert text.startswith(heading) or "save it as UTF-8" in doubt


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("text", ["1 2 N\n", "输入\n1 2 N\n", "# 입력\nprint(1)\n"])
def test_there_is_no_doubt_about_unicode(text, encoding):
    assert decode_with_doubt(text.encode(encoding)) == (text, None)


def test_a_stray_byte_in_an_input_is_placed():
    with pytest.raises(InputError, match="line 2, column 3: found"):
        solve(decode(b"1 2 N\n1 \x81\xff\n"))
