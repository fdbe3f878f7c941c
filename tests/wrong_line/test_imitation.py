"""The interpreter in which edits are tried."""

import pytest

from rollwork.problems.catalogue import PROBLEMS
from rollwork.problems.judges import BAEKJOON, LEETCODE
from rollwork.wrong_line.imitation.running import imitation_of
from tests.support import programs
from tools.published.quick_verdict import stored_cases

_STEPS = 200_000


def _printed(language, source, text="", judge=BAEKJOON):
    words = imitation_of(language, source, judge).run(text, _STEPS).words
    return words and " ".join(words)


def _cpp(body, before=""):
    return f"#include <bits/stdc++.h>\nusing namespace std;\n{before}\nint main() {{ {body} }}"


def _java(body, before=""):
    main = f"public static void main(String[] args) throws IOException {{ {body} }}"
    return f"import java.util.*;\npublic class Main {{ {before} {main} }}"


@pytest.mark.parametrize("problem_id", PROBLEMS)
def test_a_right_python_solution_gives_the_right_answer(problem_id):
    text, expected = min(stored_cases(problem_id), key=lambda case: len(case[0]))
    judge = PROBLEMS[problem_id].judge
    assert _printed("python", programs.correct(problem_id), text, judge).split() == expected.split()


@pytest.mark.parametrize(
    ("body", "before", "printed"),
    [
        ('printf("%d %d", -7 / 2, -7 % 2);', "", "-3 -1"),
        ('int a; char s[9]; scanf("%1d%s", &a, s); printf("%d %c %s", a, s[1], s);', "", "1 3 23"),
        ("string s; cin >> s; s = s.back() + s.substr(0, 2); cout << s << s[0] - '0';", "", "3123"),
        ("N *n = (N *)malloc(sizeof(N)); n->x = 4; cout << n->x;", "struct N { int x; };", "4"),
        ("int x = 1; { int x = 2; x++; } cout << x;", "", "1"),
        (
            "int a = 1, b = 2; add(a, &b); cout << a << b;",
            "void add(int &a, int *b) { a++; *b += a; }",
            "24",
        ),
        (
            "vector<int> v = {1}; set(v); cout << v[0];",
            "void set(vector<int> v) { v[0] = 2; }",
            "1",
        ),
        ("int v[2] = {1}; set(v); cout << v[0] << v[1];", "void set(int v[]) { v[0] = 2; }", "20"),
        (
            "D a = {1, 2}, b = a; b.turn(); cout << a.x << b.x;",
            "struct D { int x, y; void turn() { swap(x, y); } };",
            "12",
        ),
        (
            "queue<pair<int, int>> q; q.push({4, 5}); auto [a, b] = q.front(); cout << b "
            "<< q.front().first;",
            "",
            "54",
        ),
        (
            "REP(i, N) switch (i) { case 0: cout << 'a'; case 1: cout << 'b'; break; "
            "default: cout << i; }",
            "#define N 3\n#define REP(i, n) for (int i = 0; i < (n); i++)",
            "abb2",
        ),
        (
            "int d[3]; memset(d, -1, sizeof d); map<char, int> m; m['a']++; cout << d[2] "
            "<< m['a'];",
            "",
            "-11",
        ),
    ],
)
def test_c_and_cpp(body, before, printed):
    assert _printed("cpp", _cpp(body, before), "123\n") == printed


@pytest.mark.parametrize(
    ("body", "before", "printed"),
    [
        (
            "Scanner in = new Scanner(System.in); char c = in.next().charAt(1); "
            'System.out.print(c + " " + (c + 1));',
            "",
            "2 51",
        ),
        (
            "int[] a = Arrays.stream(new BufferedReader(new "
            'InputStreamReader(System.in)).readLine().split(" '
            '")).mapToInt(Integer::parseInt).toArray(); System.out.println(a[1] / '
            "a.length);",
            "",
            "22",
        ),
        (
            "Queue<P> q = new LinkedList<>(); P p = new P(1); q.add(p); p.x++; "
            "System.out.println(q.poll().x);",
            "static class P { int x; P(int x) { this.x = x; } }",
            "2",
        ),
        ("int[] a = new int[3]; a[n++] = n++; System.out.print(a[0]);", "static int n;", "1"),
        ("up(); System.out.println(up);", "static int up = 3; static void up() { up *= 2; }", "6"),
        (
            "StringBuilder b = new StringBuilder(); all: for (int i = 0; i < 3; i++) for "
            "(int j : new int[] {7, 8}) { if (i == 1) break all; b.append(j); } "
            "System.out.println(b);",
            "",
            "78",
        ),
    ],
)
def test_java(body, before, printed):
    assert _printed("java", _java(body, before), "123 45\n") == printed


def test_a_java_method_may_throw_several_exceptions():
    helper = "static int one() throws NumberFormatException, Exception { return 1; }"
    assert _printed("java", _java("System.out.println(one());", helper), "") == "1"


@pytest.mark.parametrize(
    ("source", "printed"),
    [
        (
            "const [a, b] = require('fs').readFileSync(0).toString().split(' ')\n"
            "console.log(a + 1, b - 1, a == 12, a === 12)",
            "121 2 true false",
        ),
        (
            "const all = []; require('readline').createInterface({}).on('line', (l) => "
            "all.push(l)).on('close', () => console.log(`${all.length}!`));",
            "1!",
        ),
        (
            "function D(t) { this.t = t; } D.prototype.up = function () { return "
            "++this.t; }; console.log(new D(1).up());",
            "2",
        ),
        (
            "let d = [1, 2]; [d[0], d[1]] = [d[1], d[0]]; const { x: y } = { x: d[5] ?? 7"
            " / 2 }; console.log(d.join('-'), y);",
            "2-1 3.5",
        ),
    ],
)
def test_javascript(source, printed):
    assert _printed("javascript", source, "12 3\n") == printed


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("java", "class Solution { public int snakesAndLadders(int[][] b) { return b[1][0]; } }"),
        ("javascript", "var snakesAndLadders = function (b) { return b[1][0]; };"),
        ("c", "int snakesAndLadders(int** b, int size, int* sizes) { return b[size - 1][0]; }"),
    ],
)
def test_the_judge_calls_its_method(language, source):
    assert _printed(language, source, "[[1,2],[3,4]]\n", LEETCODE) == "3"


@pytest.mark.parametrize(
    "line",
    [
        "import os; os.getcwd()",
        "().__class__",
        "eval('1')",
        "while True: pass",
        "f = lambda: f(); f()",
        "2 ** 10 ** 9",
        "for _ in range(10 ** 12): [0] * 10 ** 9",
        "a = 'a'\nfor _ in range(99): a += a",
    ],
)
def test_what_is_not_listed_or_would_take_long_gives_no_output(line):
    assert _printed("python", "print(1)") == "1"
    assert _printed("python", f"{line}\nprint(1)") is None


@pytest.mark.parametrize("source", ["", "int main() {", 'int main() { asm("nop"); }', "(" * 5000])
def test_a_source_that_cannot_be_followed_gives_no_output(source):
    imitation = imitation_of("c", source, BAEKJOON)
    assert imitation is None or imitation.run("", _STEPS).words is None
