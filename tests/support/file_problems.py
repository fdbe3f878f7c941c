"""Small problems of our own, as files in testcase.ac's layout."""

TESTLIB = """\
// Only what Rollwork hooks into, under the names that the real one has.
#include <cstdlib>
#include <iostream>
class random_t {
    unsigned long long state = 1;
public:
    void setSeed(long long seed) { state = seed * 2654435761ULL + 1; }
    int next(int n) {
        state = state * 6364136223846793005ULL + 1442695040888963407ULL;
        return (state >> 33) % n;
    }
    int next(int from, int to) { return from + next(to - from + 1); }
} rnd;
template <class A, class B> void println(const A &a, const B &b) { std::cout << a << b << "\\n"; }
void registerGen(int argc, char *argv[], int) { rnd.setSeed(atoll(argv[1])); }
"""

REFERENCE = "input()\nprint(max(map(int, input().split())))\n"
SKIPS_THE_THIRD = (
    "input()\nitems = list(map(int, input().split()))\nprint(max(items[:2] + items[3:]))\n"
)
GENERATORS = {
    "generator.py": """\
import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(1, 40)
print(n)
print(*(random.randint(0, 999) for _ in range(n)))
""",
    "generator.cpp": """\
#include "testlib.h"
#include <cstdio>
int main(int argc, char* argv[]) {
    registerGen(argc, argv, 1);
    int n = rnd.next(1, 40);
    std::string indent;
    println(indent, n);
    while (n--) printf("%d ", rnd.next(0, 999));
}
""",
    "generator.js": """\
const n = 1 + Math.floor(Math.random() * 9) + Number(process.argv[2]) * 0;
console.log(n + "\\n" + Array.from({ length: n }, () => Math.floor(Math.random() * 9)).join(" "));
""",
    "generator.java": """\
public class Main { public static void main(final String args[]) throws Exception {
    java.util.Random random = new java.util.Random(Long.parseLong(args[0]) * 7919);
    int n = 1 + random.nextInt(9);
    System.out.println(n);
    while (n-- > 0) System.out.print(random.nextInt(9) + " ");
} }
""",
}
VALIDATOR = """\
n, items = int(input()), input().split()
if n != len(items) or n > 40:
    raise SystemExit(f"n is {n}, with {len(items)} items")
"""

LARGEST = {
    "metadata.yaml": 'title: "<b>The largest</b>"\nexternalLink: "https://judge.example/7"\n'
    "timeLimitMs: 2000\nauthors:\n  correct.py: Rollwork\n",
    "correct.py": REFERENCE,
    "generator.py": GENERATORS["generator.py"],
    "validator.py": VALIDATOR,
    "sample_1.in": "2\r\n4 7\r\n",
    "sample_1.out": "7",
}
"""The largest of n numbers."""

CHECKERS = {
    "checker.py": """\
import sys
given, got, _ = (open(name).read().split() for name in sys.argv[1:])
if got[0] not in given[1:]:
    sys.exit(f"{got[0]} is not one of the numbers")
""",
    "checker.c": """\
#include <stdio.h>
int main(int count, char **names) {
    FILE *given = fopen(names[1], "r"), *output = fopen(names[2], "r");
    int item, got;
    if (fscanf(given, "%*d") == EOF || fscanf(output, "%d", &got) != 1) return 2;
    while (fscanf(given, "%d", &item) == 1) if (item == got) return 0;
    fprintf(stderr, "Error: %d is not one of the numbers", got);
    return 1;
}
""",
}
"""With one of these, the problem is to print any of the numbers."""


def changed(files, *less, **more):
    """`correct_py="…"` stands for the file `correct.py`."""
    named = {".".join(name.rsplit("_", 1)): text for name, text in more.items()}
    return {name: text for name, text in files.items() if name not in less} | named


def write(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return folder


def write_collection(root):
    write(root / "testcase/boj/7", LARGEST)
    write(root / "testcase/boj/14891", LARGEST)
    with_testlib = changed(LARGEST, "generator.py", generator_cpp=GENERATORS["generator.cpp"])
    write(root / "testcase/koi/2020/high/1", with_testlib)
    write(
        root / "testcase/boj/10",
        {"metadata.yaml": "title: In Rust\n", "correct.rs": "fn main() {}"},
    )
    write(root / "third_party/testlib", {"testlib.h": TESTLIB, "LICENSE": "testlib's licence"})
    return write(root, {"LICENSE": "The collection's licence"})
