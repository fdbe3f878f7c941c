"""What solutions in JavaScript and C++ often use, beyond the core of each language."""

import pytest

from rollwork.problems.judges import BAEKJOON
from rollwork.wrong_line.imitation.running import imitation_of


def _printed(language, source):
    return " ".join(imitation_of(language, source, BAEKJOON).run("12 3\n", 2_000).words)


@pytest.mark.parametrize(
    ("before", "shown", "printed"),
    [
        ("", r"'a\n\n'.replace(/\n$/, '').length", "2"),
        (r"const number = /-?\d+/g;", "'1 x -20'.match(number).join()", "1,-20"),
        ("", r"'a b\nc'.split(/ |\n/, 2).join(), 'aa'.replace(/a/, 'b')", "a,b ba"),
        ("const [a, b = 2] = [1], { x = 3, y: z } = { y: 4 };", "a, b, x, z", "1 2 3 4"),
        ("let a, b; [, a] = [1, 2]; ({ b } = { b: 3 });", "a, b", "2 3"),
        ("const E = 1, o = { [E]: 5, [-1]: 4 }; delete o[1];", "o[1], o[-1]", "undefined 4"),
        ("const a = [[1]];", "a[0]?.[0], a[1]?.[0], a[1]?.length", "1 undefined undefined"),
        ("let a; a ??= 1; a ||= 2; a &&= a + 2;", "a, typeof a", "3 number"),
        ("class A { static N = 2; static f() { return A.N; } }", "A.f()", "2"),
        ("class A { #a = [7]; get top() { return this.#a[0]; } }", "new A().top", "7"),
        (
            "const m = new Map().set(1, 2).set(3, 4); m.delete(1);"
            "m.forEach((v, k) => console.log(k, v));",
            "[...m.entries()].join(), ...m.values()",
            "3 4 3,4 4",
        ),
        ("const a = new Int32Array(3); a[1]++;", "a.fill(5, 2).join()", "0,1,5"),
        ("", "~~(7 / 2), (7 / 2) | 0, ~~undefined, Math.floor(NaN)", "3 3 0 NaN"),
        ("", "Math.min(), Math.round(2.5), Math.max.apply(null, [1, 4])", "Infinity 3 4"),
        ("const a = { x: [1] }, b = structuredClone(a); b.x[0]++;", "a.x[0], b.x[0]", "1 2"),
        ("const o = Object.assign({}, { a: 1 });", "o.hasOwnProperty('a')", "true"),
        ("", "['', '1'].filter(Boolean)[0].padStart(3, '0'), 'ab'.repeat(2)", "001 abab"),
        ("", "require.main === module, require('fs').existsSync('in.txt')", "true false"),
        (
            "const lines = require('readline').createInterface({})[Symbol.asyncIterator]();"
            "(async () => console.log((await lines.next()).value))();",
            "''",
            "12 3",
        ),
    ],
)
def test_javascript(before, shown, printed):
    assert _printed("javascript", f"{before} console.log({shown});") == printed


@pytest.mark.parametrize(
    ("before", "body", "printed"),
    [
        ("int a[][2] = {1, 2, 3};", "cout << a[1][0] << a[1][1];", "30"),
        ("struct D { int f[2], n; };", "D d = {1, 2, 3}; cout << d.f[1] << d.n;", "23"),
        ("const int N = 2;", "array<int, N> a = {1}; cout << a[0] << a[1];", "10"),
        ("int a[2][2];", "fill(&a[0][0], &a[0][0] + 3, 7); cout << a[1][0] << a[1][1];", "70"),
        ("int a[2][2];", "fill(&a[0][0], &a[2][0], 7); cout << a[1][1];", "7"),
        ('string s = "ab" "c";', "rotate(s.rbegin(), s.rbegin() + 1, s.rend()); cout << s;", "cab"),
        ("int a[2];", "int &r = a[1]; r = 5; a[1]++; cout << a[1] << r;", "66"),
        ("struct P { int x, y; }; P f() { return {1, 2}; }", "cout << f().y;", "2"),
        ("", "int n = 0; up: while (1) if (++n < 3) goto up; else goto end; end: cout << n;", "3"),
        ("", "function<int(int)> f = [&](int n) { return n ? f(0) + 1 : 4; }; cout << f(1);", "5"),
        ("void a() { cout << 1; } void (*all[])() = {a};", "(*all[0])(); all[0]();", "11"),
        (
            "struct Later { bool operator()(int a, int b) { return a > b; } };",
            "priority_queue<int, vector<int>, Later> q; q.push(2); q.push(1); cout << q.top();",
            "1",
        ),
        (
            "struct P { int x; P operator+(P o) { return {x + o.x}; } };"
            "bool operator==(P a, P b) { return a.x == b.x; }",
            "P p = {1}, q = {2}; cout << (p + p == q) << (p == q);",
            "10",
        ),
        (
            "struct P { int x; vector<int> v; P(int x) : x{x}, v(3, 4) {} ~P() {} };",
            "P p(1); cout << p.x << p.v[2];",
            "14",
        ),
        (
            "int a[3] = {1, 3, 2};",
            "cout << *max_element(a, a + 3) << accumulate(a, a + 3, 0) << find(a, a + 3, 2) - a;",
            "362",
        ),
        (
            "int a[3];",
            "iota(begin(a), end(a), 1); do cout << a[1]; while (next_permutation(a, a + 3));",
            "231312",
        ),
        (
            "vector<int> v = {1, 2}, w;",
            "w.assign(v.begin(), v.end()); w.insert(w.end(), v.begin(), v.end());"
            "w.erase(w.begin(), w.begin() + 3); cout << w.size() << w[0];",
            "12",
        ),
        ("char s[9];", "cin.ignore(9, ' '); cin >> s + 1; cout << s[1];", "3"),
        (
            "",
            "cout << 010 << 1'000 << (1e-9 > 0) << numeric_limits<int>::min();",
            "810001-2147483648",
        ),
    ],
)
def test_cpp(before, body, printed):
    assert _printed("cpp", f"{before} int main() {{ {body} }}") == printed
