"""C and C++ that must get the same result in the page as under GCC on the command line."""

from pathlib import Path
from typing import NamedTuple

from tests.support.judged_programs import BITS, LEETCODE, STDIO, Fault

# Each is given `INPUT`. Many things share a program, as compiling is what takes the time.
PRINTING = {
    "library.cpp": (
        BITS
        + """#include <ext/pb_ds/assoc_container.hpp>
        #include <ext/pb_ds/tree_policy.hpp>
        using namespace __gnu_pbds;
        typedef tree<int, null_type, less<>, rb_tree_tag, tree_order_statistics_node_update> Unused;
        struct Item {
            int n;
            bool operator==(const Item &other) { return n == other.n; }
        };
        bool operator<(Item &a, Item &b) { return a.n < b.n; }
        int main() {
            array<int, 3> read;
            for (int *at = read.begin(); at != read.end(); at++) cin >> *at;
            vector<Item> items = {{5}, {3}, {5}};
            sort(items.begin(), items.end());
            basic_string<int> row(2, 7);
            basic_string<long long> wide(2, 7);
            row += 9, wide += 8, wide = wide + wide;
            const char *letter = string_view("ab").begin();
            cout << unique(items.begin(), items.end()) - items.begin() << *letter
                 << max_element(items.begin(), items.end())->n << row.find(9) << (row < row + row)
                 << (0 <= read[0] < 2) << max(items.size(), 1UL) << wide[5];
        }""",
        "2a521138",
    ),
    "long.cpp": (
        BITS
        + """int kind(long) { return 1; }
        int kind(long long) { return 1; }
        #define int long long
        signed main() {
            long a; unsigned long b = 1UL << 40; long double half = 0.5L; uint c = 2;
            scanf("%ld", &a);
            a = max((int64_t)a * 1000000000, 0L);
            printf("%ld %lu %d %lu %d ", labs(-a), b, kind(a), sizeof(long), a + 1);
            cout << LONG_MAX << " long " << __builtin_popcountl(b - 1) * half * c;
        }""",
        "3000000000 1099511627776 1 8 -1294967295 9223372036854775807 long 40",
    ),
    "linux.c": (
        STDIO
        + """#include <stdlib.h>
        inline int twice(int n) { return 2 * n; }
        int main() {
            int64_t a[2]; int b, (*volatile call)(int) = twice;
            scanf("%ld", &a[1]); fflush(stdin); scanf("%d", &b);
        #ifdef __linux__
            printf("%d %d", a[1], call(b));
        #endif
        }""",
        "3 8",
    ),
}

_SIZE = 'int a[3], *p, n; int main() { scanf("%d", &n);\n'
FAULTS = {
    "scanf.c": Fault(STDIO + _SIZE + 'scanf("%d", &a[n]); }', None, 3, "3 writes outside"),
    "cin.cpp": Fault(
        "#include <iostream>\n" + _SIZE + "std::cin >> a[0] >> a[n]; }",
        None,
        3,
        "writes outside an array. In `a[n]`, an index is 3, but only 0 to 2 exist.",
    ),
    "read-then-write.c": Fault(
        STDIO + _SIZE + "putchar(a[n + 1]);\nif (n && n < 9) a[a[0] + n]++; }", None, 4, "4 writes"
    ),
    "read.c": Fault(STDIO + _SIZE + "a[0] = a[n]; }", None, 3, "3 reads outside"),
    "null-row.c": Fault(STDIO + _SIZE + "p[n] = 0; }", "runtime-error", 3),
    "visual.c": Fault(
        STDIO + 'int main() { int n;\nscanf_s("%d", &n); }', "compile-error", 3, "Visual C++"
    ),
    "conio.c": Fault("\n#include <conio.h>\nint main() {}", "compile-error", 2, "Visual C++"),
    "int64.cpp": Fault("\n__int64 n;\nint main() {}", "compile-error", 2, "no `__int64`"),
    "shown-as-written.c": Fault(
        STDIO + _SIZE + 'long b[2]; scanf("%ld", &b[m]); }',
        "compile-error",
        3,
        'long b[2]; scanf("%ld", &b[m]); }',
    ),
}

_FUNCTION = "int snakesAndLadders(int **board, int n, int *widths) {\n%s }"
_METHOD = "struct Solution { int snakesAndLadders(vector<vector<int>> &board) {\n%s } };"
BOARD = "[[-1,-1],[-1,3]]\n"
LEETCODE_FAULTS = {
    "malloc.c": Fault(
        _FUNCTION % "volatile char *seen = calloc(n * n + 1, 1);\nreturn seen[n * n + 1];",
        "runtime-error",
        3,
        "LeetCode stops",
    ),
    "vector.cpp": Fault(
        _METHOD % 'int n = board.size() + "ab"s.contains("c");\nreturn board[0][n];',
        "runtime-error",
        3,
        "LeetCode stops",
    ),
    "realloc.c": Fault(
        _FUNCTION % "int *a = realloc(calloc(n, 4), 99); a[9] = a[1]; n = a[9]; free(a); return n;",
        None,
        None,
    ),
}


class Check(NamedTuple):
    problem: str
    verdict: str
    """`failed` where it depends on what the program happens to overwrite."""
    line: int | None = None
    said: str = ""

    def assert_is_given(self, verdict, line, words):
        assert verdict == self.verdict or (self.verdict == "failed" and verdict != "passed"), words
        assert line == self.line, words
        assert self.said in words, words
        assert "harmless" not in words


CHECKS = {
    "gcc-accepts.cpp": Check("nptel-snakes-1", "passed"),
    "no-ampersand.c": Check("nptel-snakes-1", "runtime-error", 4, "Put `&` before"),
    "one-short.cpp": Check(LEETCODE, "runtime-error", 6, "only 0 to 399 exist"),
    "map-too-small.cpp": Check("boj-14499", "failed", 8, "Line 8 writes outside an array"),
}

READING_TWICE = (
    STDIO
    + """int main() {
    int a, b, c;
    scanf("%d", &a); rewind(stdin); scanf("%d", &b);
    printf("%d %d %d", a, b, fscanf(fopen("/dev/stdin", "r"), "%d", &c));
}"""
)


def fault_file(name):
    return Path(__file__).parents[1] / "faults" / name
