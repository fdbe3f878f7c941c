"""C, C++ and JavaScript programs that must do the same in the page and on the command line."""

from typing import NamedTuple

INPUT = "3 4\n5\n"
PLAIN, HACKERRANK, LEETCODE = "boj-16928", "hackerrank-quickest-way-up", "leetcode-909"

STDIO = "#include <stdio.h>\n"
BITS = "#include <bits/stdc++.h>\nusing namespace std;\n"
READLINE = 'const rl = require("readline").createInterface({ input: process.stdin });\n'
SUM = r"console.log(text.trim().split(/\s+/).reduce((a, b) => a + +b, 0))"

# Each prints the sum of the input's three numbers.
ADDERS = {
    "void main, gets, no header for atoi, a large local array and deep recursion.c": STDIO
    + """int down(int n) { volatile int room[8] = {0}; return n ? down(n - 1) + room[0] : 0; }
    void main() {
        volatile int large[5000000]; char line[20]; int a, b;
        scanf("%d %d ", &a, &b); gets(line); srand(1);
        large[4999999] = a + b + atoi(line) + down(5000);
        printf("%d\\n", large[4999999]);
        return;
    }""",
    "recursion through two functions, half a million calls deep.c": STDIO
    + """long long odd(int n, double half);
    volatile int last;
    long long even(int n) { long long s = n ? odd(n - 1, 0.5) : 0; last = n; return s + 1; }
    long long odd(int n, double h) { long long s = even(n - 1); last = n; return s + 2 * h; }
    int main() { printf("%lld\\n", even(500000) - 499989); }""",
    "a function and an array named as the system's calls.c": STDIO
    + """int link[3];
    int read() { int digit = getchar() - '0'; getchar(); return digit; }
    int main() { link[0] = read() + read(); printf("%d\\n", link[0] + read()); }""",
    "the judge's macros and GCC's own functions.cpp": BITS
    + """main() {
    #if !defined(BOJ) || !defined(ONLINE_JUDGE)
        freopen("input.txt", "r", stdin);
    #endif
        char word[9]; int a, b; cin >> a >> b >> (word + 1);
        int n = a, zeros[n] = {0}; register int c = word[1] - '0';
        try { if (a > b) throw a; } catch (int) { return 1; }
        cout << __gcd(a, -a * 0) + b + c + zeros[1] + __lg(1) << endl;
    }""",
    "globals named as things in headers that it does not include.cpp": """#include <iostream>
    using namespace std;
    #define FIRST stack[0]
    int map[2], y1, visit, size, stack[1], link[1];
    int main() {
        cin >> map[1] >> y1 >> visit; size = string().size();
        FIRST = *link = visit; /* é */ size += y1;
        cout << map[1] + size + FIRST << "\\n";
    }""",
    "C++20, and a template's unused headers.cpp": STDIO
    + """#include <bit>
    #include <csetjmp>
    #include <csignal>
    #include <sys/mman.h>
    #include <sys/resource.h>
    int main() {
        unsigned a, b, c; scanf("%u %u %u", &a, &b, &c);
        printf("%u\\n", a + b + c * std::popcount(b));
    }""",
    "gets, which C++14 dropped.cpp": """#include <cstdio>
    int main() { char a[9], b[9]; gets(a), gets(b); printf("%d\\n", *a + a[2] + *b - 144); }""",
    "dev stdin.js": f'const text = require("fs").readFileSync("dev/stdin").toString();\n{SUM}',
    "a choice by platform, and an import that is not used.js": f"""require("http");
        const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
        const text = require("node:fs").readFileSync(path, {{ encoding: "utf8" }}); {SUM}""",
    "readline and exit.js": READLINE
    + f"""let text = "";
        rl.on("line", (line) => {{ text += line + " "; if (line === "5") rl.close(); }})
          .on("close", () => {{ {SUM}; process.exit(); console.log("after") }});""",
    "chunks and write.js": """var text = ""; process.stdin.resume();
        process.stdin.on("data", (chunk) => (text += chunk));
        process.stdin.on("end", () => { [a, b, c] = text.split(/\\s/).map(Number);
            process.stdout.write(a + b + c + "\\n"); });""",
    "an ES module that awaits its lines.js": f"""import * as readline from "readline";
        let text = "";
        for await (const line of readline.createInterface(process.stdin)) text += line + " ";
        {SUM}""",
    "a module with its own require and paths.js": f"""const early = path.sep; import "os";
        import {{ createRequire }} from "module"; import path, {{ dirname as up }} from "node:path";
        import {{ fileURLToPath, /* and */ pathToFileURL }} from 'url'
        import {{ default as fs }} from "fs";
        const require = createRequire(import.meta.url), __filename = fileURLToPath(import.meta.url);
        const __dirname = up(__filename), text = fs.readFileSync(0, "utf8");
        export function main() {{ {SUM} }}
        if (`${{import.meta.url}}` === pathToFileURL(process.argv[1]).href) main();
        export {{ main as run }}; export default function () {{}}""",
    "an import on demand, awaited at the top.js": f"""const fs = await import("node:fs/promises");
        const text = await fs.readFile("/dev/stdin", "utf8"); {SUM}""",
    "assertions that hold, on Linux.js": """const assert = require("assert"), os = require("os");
        assert(1); assert.ok(1); assert.equal("1", 1); assert.notStrictEqual("1", 1);
        assert.deepStrictEqual([{ a: new Set([1, 2]) }], [{ a: new Set([2, 1]) }]);
        require("assert/strict").notDeepEqual([1], ["1"]);
        assert.strictEqual(os.type() + os.platform(), "Linuxlinux"); console.log(12);""",
    "part of a buffer.js": """const fs = require("fs"), out = Buffer.alloc(99, 0);
        const length = out.write("-12\\n-");
        fs.writeSync(1, out, 1, 1); fs.writeSync(1, out, { offset: 2, length: length - 3 });""",
    "input that is gone once it is read.js": f"""const fs = require("fs"), first = Buffer.alloc(2);
        fs.readSync(0, first, 0, 2);
        let text = first + fs.readFileSync("/dev/stdin") + fs.readFileSync("/dev/stdin");
        process.stdin.on("data", (more) => (text += more)).on("end", () => {SUM});""",
    "an iterator, a timer and a format.js": READLINE
    + """const lines = rl[Symbol.asyncIterator](), next = async () => (await lines.next()).value;
        (async () => {
            const [a, b] = (await next()).split(" ").map(Number), c = +(await next());
            setTimeout(() => console.log("%d", a + b + c), 1);
        })();""",
    "globals that are new in each run.js": """Array.prototype.runs = ([].runs ?? 0) + 1;
        count = (globalThis.count ?? 0) + 1; location = 10;
        console.log(location + count + [].runs);""",
}

ES_MODULE = """\
import { createRequire } from "module";
const require = createRequire(import.meta.url);
const pairs = require("fs").readFileSync(0, "utf8").split(",")
  .map((pair) => pair.split(":").map(Number));
const snakes = pairs.filter(([from, to]) => from > to).length;
console.log(`${snakes} ${pairs.length - snakes}`);
"""

# What comes before a right solution to `LEETCODE`, and what is then said to be missing.
LEETCODES_LIBRARIES = {
    """const { Deque } = require("@datastructures-js/deque"), unused = require("lodash");
    const ends = new Deque([2]).pushFront(1).pushBack(3);
    require("assert").deepEqual([ends.popFront(), ends.popBack(), ...ends.toArray()], [1, 3, 2]);
    """: None,
    "new MinPriorityQueue();": "MinPriorityQueue",
    "_.range(3);": "_",
    'require("lodash").range(3);': "lodash",
}

# Right solutions to `PLAIN`, by language.
SOLUTIONS = {
    "c": STDIO
    + """int jump[101], rolls[101], line[101];
int main() {
    int n, m, from, first = 0, last = 0;
    scanf("%d %d", &n, &m);
    for (n += m; n--; scanf("%d", &jump[from])) scanf("%d", &from);
    line[last++] = 1, rolls[1] = 1;
    while (first < last) {
        int at = line[first++];
        for (int to = at + 1; to <= at + 6 && to <= 100; to++) {
            int end = jump[to] ? jump[to] : to;
            if (!rolls[end]) rolls[end] = rolls[at] + 1, line[last++] = end;
        }
    }
    printf("%d\\n", rolls[100] - 1);
}
""",
    "cpp": BITS
    + """int main() {
    int n, m;
    cin >> n >> m;
    map<int, int> jumps;
    for (int i = 0, from; i < n + m; i++) cin >> from >> jumps[from];
    vector<bool> seen(101);
    queue<pair<int, int>> line;
    for (line.push({1, 0}); line.front().first != 100; line.pop()) {
        auto [at, rolls] = line.front();
        for (int to = at + 1; to <= min(at + 6, 100); to++) {
            int end = jumps.count(to) ? jumps[to] : to;
            if (!seen[end]) seen[end] = true, line.emplace(end, rolls + 1);
        }
    }
    cout << line.front().second << endl;
}
""",
    "javascript": """const text = require("fs").readFileSync("/dev/stdin", "utf8").trim();
const jumps = new Map(text.split("\\n").slice(1).map((line) => line.split(" ").map(Number)));
const rolls = new Map([[1, 0]]);
for (const [at, count] of rolls) {
  for (let to = at + 1; to <= Math.min(at + 6, 100); to++) {
    const end = jumps.get(to) ?? to;
    if (!rolls.has(end)) rolls.set(end, count + 1);
  }
}
console.log(rolls.get(100));
""",
}

TO_OUTPUT_PATH = {
    "a.c": STDIO
    + """#include <stdlib.h>
    int main() { FILE *out = fopen(getenv("OUTPUT_PATH"), "w");
    puts("hm"); fputs("12\\n", out); }""",
    "a.js": """const out = require("fs").createWriteStream(process.env.OUTPUT_PATH);
    console.log("hm"); out.write("12\\n"); out.end();""",
}


class Fault(NamedTuple):
    source: str
    failure: str | None
    line: int | None
    said: str = ""


_READ = 'int a[4], n; int main() { scanf("%d", &n);\n'
FAULTS = {
    "syntax.c": Fault(STDIO + "int main() {\nreturn x;\n}", "compile-error", 3, "syntax.c:3:"),
    "turbo.cpp": Fault("\n#include <iostream.h>\nint main() {}", "compile-error", 2, "Turbo C++"),
    "division.c": Fault(STDIO + _READ + 'printf("%d", 7 / (n - 3));\n}', "runtime-error", 3),
    "null.c": Fault(STDIO + "int *p;\n" + _READ + "*p = n;\n}", "runtime-error", 4),
    "at.cpp": Fault(
        STDIO + "#include <vector>\n" + _READ + "std::vector<int> v(2);\nreturn v.at(n);\n}",
        "runtime-error",
        5,
        "out_of_range",
    ),
    "deep.c": Fault(
        "volatile int last;\nint f(int n) { if (n) f(n - 1);\nreturn last = 7 / (n - 30000); }\n"
        "int main() { f(50000); }",
        "runtime-error",
        3,
    ),
    "index.c": Fault(STDIO + "int b[99]," + _READ[3:] + "a[-n] = 1;\n}", None, 3, "index is -3"),
    "guarded.c": Fault(
        STDIO + _READ + "if (a[n + 1] && n < 3) return 1;\n}", None, None, "harmless"
    ),
    "loop.c": Fault(STDIO + _READ + "for (volatile int i = n; i; ) i = n;\n}", "time-limit", 3),
    "flood.c": Fault(
        STDIO + _READ + "for (volatile int i = 0; ; i++) if (i % 1000 == 0) putchar(n);\n}",
        "output-limit",
        3,
    ),
    "file.c": Fault(
        STDIO + 'int main() { int n;\nfreopen("input.txt", "r", stdin);\nscanf("%d", &n); }',
        None,
        3,
        "no such file",
    ),
    "recursion.c": Fault(
        "\nint f(volatile int n) { return n < 0 ? 0 : f(n + 1) * f(n); }\n"
        "int main() { return f(0); }",
        "runtime-error",
        2,
    ),
    "return.cpp": Fault("int f() {\n}\nint main() {}", None, None, "line 2 can end without"),
    "syntax.js": Fault("let a;\nlet b = ;\n", "compile-error", 2, "SyntaxError"),
    "open.js": Fault("if (1) {\nlet b;\n", "compile-error", 2, "SyntaxError"),
    "type.js": Fault(READLINE + 'rl.on("line", () =>\n[][0][0]);', "runtime-error", 3, "TypeError"),
    "promise.js": Fault("(async () => { await 0;\nnull.a; })()", "runtime-error", 2, "TypeError"),
    "status.js": Fault("process.exit(3)", "runtime-error", None, "other than 0"),
    "assert.js": Fault('\nrequire("assert")(1 > 2)', "runtime-error", 2, "AssertionError"),
    "import.js": Fault('\nimport a from "./mine.js";', "runtime-error", 2, "a single file"),
    "strict.js": Fault('import "fs";\ncount = 1;', "runtime-error", 2, "count is not defined"),
    "loop.js": Fault("\nfor (;;) { try { while (1); } catch {} }", "time-limit", 2),
    "flood.js": Fault('\nwhile (1) console.log("x".repeat(99));', "output-limit", 2),
    "file.js": Fault('\nrequire("fs").readFileSync("in.txt")', "runtime-error", 2, "no such file"),
}


def assert_is_told(outcome, fault):
    assert (outcome.failure, outcome.line) == (fault.failure, fault.line), outcome.stderr
    assert fault.said in " ".join([outcome.stderr, *outcome.notes, *outcome.cautions])
    assert "\x1e" not in outcome.stderr


def file_name(title):
    return "a." + title.rpartition(".")[2]


# A search of LeetCode's board, in the syntax that the three languages share.
_SEARCH = """
    for (INT s = 0; s <= n * n; s++) moves[s] = -1;
    INT first = 0, last = 0;
    line[last++] = 1, moves[1] = 0;
    while (first < last) {
        INT at = line[first++];
        for (INT to = at + 1; to <= at + 6 && to <= n * n; to++) {
            INT along = (to - 1) % n, row = (to - 1 - along) / n;
            INT end = board[n - 1 - row][row % 2 ? n - 1 - along : along];
            if (end < 0) end = to;
            if (moves[end] < 0) moves[end] = moves[at] + 1, line[last++] = end;
        }
    }
    PRINT;
    return moves[n * n];
"""
_FRAMES = {
    "c": (
        "int moves[401], line[401];\nint snakesAndLadders(int** board, int n, int* widths) {%s}",
        "int",
        'printf("hm")',
    ),
    "cpp": (
        "int moves[401], line[401];\nclass Solution { public:\n"
        "int snakesAndLadders(vector<vector<int>>& board) { int n = board.size(); %s} };\n"
        "int main() { return 1; }",
        "int",
        'cout << "hm"',
    ),
    "js": (
        "const moves = [], line = new Queue().toArray();\n"
        "var snakesAndLadders = function (board) { const n = board.length; %s};",
        "let",
        'console.log("hm")',
    ),
}


def leetcode(suffix):
    frame, integer, printing = _FRAMES[suffix]
    return frame % _SEARCH.replace("PRINT", printing).replace("INT", integer)


def keeping_state(suffix):
    """It marks the squares as unseen only the first time that it needs them."""
    return leetcode(suffix).replace("s++) moves[s] = -1", "s++) if (!moves[s]) moves[s] = -1")


def of_the_wrong_type(suffix):
    wrong = {"cpp": "to_string(moves[n * n])", "js": "String(moves[n * n])"}[suffix]
    source = leetcode(suffix).replace("return moves[n * n]", f"return {wrong}")
    return source.replace("int snakesAndLadders", "string snakesAndLadders")
