"""From what a course site exports to solutions and reasons."""

import struct
import tracemalloc
import unicodedata
import zipfile
from random import Random

import pytest

from rollwork.classroom import zips
from rollwork.classroom.submissions import submissions_in, told_apart
from rollwork.classroom.zips import File
from tests.support.classes import zipped


def opened(data, name="class.zip"):
    found = told_apart(submissions_in(File(name, len(data), lambda: data)))
    return {each.file.removeprefix(f"{name}/"): each for each in found}


def test_every_file_is_a_solution_or_has_a_reason_but_for_the_systems_own():
    found = opened(
        zipped(
            {
                "ada/": "",
                "ada/src/main.py": "# 주사위를 굴린다\r\nprint(1)\r\n".encode("cp949"),
                "bo.zip": zipped({"Main.java": "class Main {}".encode("utf-16"), "a.pdf": ""}),
                "cy\\dice.cpp": "int main() {}",
                "../di.kt": "",
                "ed.py": b"\x7fELF\2\1\1" + bytes(41),
                "fay.zip": "no zip",
                "gil.py": "#" * 200_001,
                "hal.zip": zipped({".DS_Store": ""}),
                "__MACOSX/ada/._main.py": "",
            }
        )
    )
    assert {name: (s.language.id, s.source) for name, s in found.items() if not s.reason} == {
        "ada/src/main.py": ("python", "# 주사위를 굴린다\nprint(1)\n"),
        "bo.zip/Main.java": ("java", "class Main {}"),
        "cy/dice.cpp": ("cpp", "int main() {}"),
    }
    reasons = {"bo.zip/a.pdf": "does not end", "di.kt": "Kotlin", "ed.py": "plain text"}
    reasons |= {"fay.zip": "damaged", "gil.py": "200 kB", "hal.zip": "empty"}
    assert {name for name, each in found.items() if each.reason} == set(reasons)
    assert all(words in found[name].reason for name, words in reasons.items())
    assert [name for name, each in found.items() if not each.is_solution] == ["bo.zip/a.pdf"]


@pytest.mark.parametrize(
    ("encoding", "students"),
    [
        ("cp949", "홍길동"),
        ("cp949", "김철수 이영희 박민준"),
        ("gbk", "张三"),
        ("gbk", "张三 李四"),
        ("gbk", "李明 刘洋"),
        ("gbk", "王伟 李娜 陈静 赵磊"),
        ("cp932", "佐藤花子 鈴木一郎 山田表"),
        ("gbk", "赵磊 孙娜 郭芳 胡涛 徐娟"),
        ("cp949", "과제①_김민서 ㄱ반_박도윤"),
        ("cp932", "課題_さくら レポート_田中"),
        ("cp949", "김철수 이영희 박민준 최수진 王偉"),
        ("cp437", "Müller José"),
        ("utf-8", "홍길동 张三"),
    ],
)
def test_names_that_a_zip_does_not_mark_are_read(encoding, students):
    names = [f"{name}_123_assignsubmission_file/main.py" for name in students.split()]
    assert set(opened(zipped(dict.fromkeys(names, ""), encoding))) == set(names)


def test_hangul_that_macos_took_apart_is_joined_and_no_two_rows_share_a_name():
    apart = unicodedata.normalize("NFD", "홍길동.py")
    found = opened(zipped({apart: "1", "홍길동.py": "2"}, "utf-8"))
    assert {name: s.source for name, s in found.items()} == {"홍길동.py": "1", "홍길동 (2).py": "2"}


def test_a_zip_past_a_limit_is_refused_before_anything_is_unpacked(monkeypatch):
    monkeypatch.setattr(zips, "MOST_BYTES", 5_000)
    monkeypatch.setattr(zips, "MOST_FILES", 3)
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("unpacked"), raising=True)
    for data, words in _PAST_LIMITS:
        (only,) = opened(data).values()
        assert (only.file, words in only.reason) == ("class.zip", True)


_PAST_LIMITS = [
    (zipped({"a.py": "", "b.txt": "0" * 5_001}), "MB"),
    (zipped({f"{n}.py": "" for n in range(4)}), "files"),
    (zipped({f"{n}.py": "" for n in range(7)}), "files"),
    (b"0" * 5_001, "MB"),
]


def test_zips_inside_a_zip_share_its_limits_and_go_only_so_deep(monkeypatch):
    monkeypatch.setattr(zips, "MOST_BYTES", 5_000)
    found = opened(zipped(dict.fromkeys(["a.zip", "b.zip"], zipped({"x.py": "#" * 3_000}))))
    assert {name: bool(s.reason) for name, s in found.items()} == {"a.zip/x.py": 0, "b.zip": 1}
    data = zipped({"x.py": ""})
    for _ in range(4):
        data = zipped({"a.zip": data})
    assert "Unpack it" in opened(data)["a.zip/a.zip/a.zip"].reason


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_file_that_understates_its_size_is_not_unpacked_beyond_it(method):
    size = 10_000_000
    data = zipped({"a.py": b"#" * size}, method=method)
    data = data.replace(struct.pack("<I", size), struct.pack("<I", 100))
    tracemalloc.start()
    found = opened(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found["a.py"].reason
    assert peak < size / 10


def test_a_zip_that_is_damaged_anywhere_gives_rows_and_no_exception():
    whole = zipped({"김/a.py": "print(1)\n" * 9, "b.zip": zipped({"c.py": "1"})}, "cp949")
    rng = Random(0)
    for _ in range(400):
        data = bytearray(whole)
        for _ in range(2):
            data[rng.randrange(len(data))] = rng.choice([0, 1, 8, 255, rng.randrange(256)])
        assert all(each.language or each.reason for each in opened(bytes(data)).values())
