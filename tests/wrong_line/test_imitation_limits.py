"""No source takes the interpreter beyond its limits, and it agrees with Python."""

import asyncio
import random
import tracemalloc

import pytest

from rollwork.problems.judges import BAEKJOON
from rollwork.wrong_line.imitation.running import imitation_of
from rollwork.wrong_line.mending import search
from rollwork.wrong_line.mending.edits import Edits

_STEPS = 3_000
_MOST_BYTES = 30_000_000
_DOUBLED = "a = b = ()\nfor _ in range(60): a = (a, a); b = (b, b)\n"
_LONG = "s = 'a' * 15000\n"
_DOUBLED_IN_JS = "let a = []; for (let i = 0; i < 60; i++) a = [a, a];"
_GREEDY = [
    *(
        ("python", source)
        for source in (
            "a = [0]\nfor _ in range(60): a.extend(a)",
            "a = [0]\nfor _ in range(60): a[:0] = a",
            "a = [0]\nfor _ in range(60): a = [*a, *a]",
            "a = 'a'\nfor _ in range(60): a = f'{a}{a}'",
            "a = [0]; a += iter(a)",
            "a = [0]; a.extend(zip(a))",
            "a = [0]; list(map(a.append, a))",
            "a = ()\nfor _ in range(900): a = (a,)\n{a}",
            "print([[0] * 15000] * 15000)",
            "sum([[0] * 6] * 9000, [])",
            "import itertools; itertools.product('ab', repeat=10 ** 10)",
            "import itertools; itertools.permutations(range(15000))",
            "a = list(range(15000))\nfor _ in range(300): a.sort()",
            *(_DOUBLED + use for use in ("a == b", "{a}", "{}[a] = 1", "str(a)", "a in [b]")),
            *(_LONG + use for use in ("s.replace('a', s)", "s.join(s)", "print(*s, sep=s)")),
        )
    ),
    ("javascript", "const a = [0]; for (let i = 0; i < 60; i++) a.push(...a);"),
    ("javascript", "let a = 'a'; for (let i = 0; i < 60; i++) a = `${a}${a}`;"),
    ("javascript", "let a = {}; for (let i = 0; i < 60; i++) a = {a, b: a}; JSON.stringify(a);"),
    ("javascript", _DOUBLED_IN_JS + "a + 1;"),
    ("javascript", _DOUBLED_IN_JS + "a[a];"),
    ("javascript", "'a'.repeat(2e9);"),
    ("javascript", "const s = 'a'.repeat(15000); s.replaceAll('a', s);"),
    ("javascript", "const a = Array(15000); a.flatMap(() => a);"),
    ("javascript", _DOUBLED_IN_JS + "structuredClone(a);"),
    ("cpp", "int main() { again: goto again; }"),
    ("cpp", "int main() { vector<int> v(1); for (;;) v.insert(v.end(), v.begin(), v.end()); }"),
    ("cpp", 'int main() { string s = "a"; for (int i = 0; i < 60; i++) s.append(s); }'),
    ("cpp", "int main() { vector<vector<int>> v(900, vector<int>(900)); }"),
    ("cpp", "int main() { vector<int> v(-2000000000); while (1); }"),
    ("java", "class A { static void main() { int[] a = new int[-2000000000]; while (true); } }"),
    (
        "java",
        'class A { static void main() { StringBuilder b = new StringBuilder("a");'
        "for (int i = 0; i < 60; i++) b.append(b); } }",
    ),
]


def _run(language, source):
    return imitation_of(language, source, BAEKJOON).run("", _STEPS)


@pytest.mark.parametrize(("language", "source"), _GREEDY)
def test_a_run_that_would_take_much_time_or_memory_is_stopped(language, source):
    tracemalloc.start()
    try:
        words, steps = _run(language, source)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert words is None
    assert 0 < steps <= _STEPS
    assert peak < _MOST_BYTES


@pytest.mark.parametrize(
    "expression",
    [
        "'{0.__class__}'.format(1)",
        "(lambda: 0).scope",
        "[].append.rule",
        "print.__globals__",
        "getattr(1, 'real')",
        "__import__('sys')",
        "str(b'a', 'idna')",
        "list[int].__origin__",
    ],
)
def test_nothing_of_the_host_is_reached(expression):
    assert _run("python", f"print({expression})").words in (None, ["{0.__class__}"])


def test_rounding_to_a_huge_unit_is_quick():
    assert _run("python", "print(round(7, -10 ** 10))").words == ["0"]


def test_a_fault_that_is_caught_leaves_no_call_open():
    source = "def f(): 1 / 0\ndef g(): print(1)\nfor _ in range(99):\n try: f()\n except: pass\ng()"
    assert _run("python", source).words == ["1"]


def test_the_order_of_a_set_does_not_depend_on_hashes():
    source = "s = set('hgfedcba'); print(*s, ''.join(s), list(s)[0], [c for c in s][0], s.pop())"
    assert "".join(_run("python", source).words) == "abcdefgh" * 2 + "aaa"
    assert _run("javascript", "console.log(...new Set('cabdc'))").words == list("cabd")


def test_macros_that_double_without_end_are_not_read():
    macros = "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(60))
    assert imitation_of("c", f"#define M0\n{macros}int main() {{ M60 }}", BAEKJOON) is None


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("c", "int main() { return " + "1 + " * 2000 + "1; }"),
        ("python", "0 < (" * 40 + "1" + ") < 2" * 40),
    ],
    ids=["a long sum", "nested comparisons"],
)
def test_a_deep_tree_can_be_edited(language, source):
    assert Edits(imitation_of(language, source, BAEKJOON).tree).lines == [1]


def test_the_event_loop_has_turns_while_one_edit_is_tried_on_long_inputs():
    imitation = imitation_of("python", "for _ in range(2000): pass\nprint(1)", BAEKJOON)
    tests = [search.Test(passes=True, steps=0, input="", expected="1")] * 5

    async def turns():
        trial, count = asyncio.create_task(search._tried(imitation, tests, 9_000)), 0
        while not trial.done():
            count += 1
            await asyncio.sleep(0)
        return count

    assert asyncio.run(turns()) >= len(tests)


_FORMS = {
    "N": [
        *(f"(N {sign} N)" for sign in ("+", "-", "*", "//", "%", "&", "|", "^", "and", "or")),
        *("(N < N <= N)", "(N == N)", "(N in L)", "(-N)", "(not N)", "(N if N else N)", "L[N]"),
        *("(N << N % 4)", "(N >> 1)", "(N ** 2)", "abs(N)", "len(S)", "sum(L)", "max(L)"),
        *("min(N, N)", "L.count(N)", "S.find(S)", "len(set(L))", "{N: N}.get(N, N)"),
    ],
    "L": [
        *("[N, N]", "(L + L)", "(L * (N % 3))", "L[N:N]", "L[::-1]", "sorted(L, key=abs)"),
        *("[x + N for x in L if x]", "list(range(N % 5))", "list(map(ord, S))", "[*L, N]"),
        *("[a - b for a, b in zip(L, L)]", "sum([L, L], [])"),
    ],
    "S": ["str(N)", "(S + S)", "S[N:]", "S.join(map(str, L))", "S.replace(S, S)", "('%d' % N)"],
}
_LEAVES = {"N": ["0", "1", "2", "7", "(-3)"], "L": ["[]", "[3, -1, 2]"], "S": ["'ab'", "'1'"]}


def _expression(kind, depth, chance):
    form = chance.choice((_FORMS if depth else _LEAVES)[kind])
    return "".join(_expression(c, depth - 1, chance) if c in _FORMS else c for c in form)


def test_generated_expressions_have_the_value_that_python_gives():
    chance = random.Random(1)
    for _ in range(600):
        expression = _expression(chance.choice("NLS"), chance.randint(1, 3), chance)
        try:
            expected = str(eval(expression)).split()
        except (ArithmeticError, IndexError, ValueError):
            expected = None
        assert _run("python", f"print({expression})").words == expected, expression


@pytest.mark.parametrize(
    ("quick", "passed_before", "is_mended"), [(4, False, True), (3, False, False), (4, True, False)]
)
def test_an_edit_may_run_out_of_steps_on_a_few_inputs_that_failed(quick, passed_before, is_mended):
    imitation = imitation_of("python", "for _ in range(int(input())): pass\nprint(1)", BAEKJOON)
    tests = [search.Test(passes=False, steps=0, input="1", expected="1")] * quick
    tests.append(search.Test(passes=passed_before, steps=0, input="9000", expected="1"))
    assert asyncio.run(search._tried(imitation, tests, _STEPS))[0] == is_mended
