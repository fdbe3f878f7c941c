"""How C, C++, Java and JavaScript read each piece of an input."""

from collections.abc import Mapping

Dialect = Mapping[str, str]
"""Templates by the kind of piece. "KIND program" is the frame for an input that starts so."""

_CASES = "for (int tc = 1; tc <= t; tc++) {\n    $body\n}"
_CELLS = "for (int i = 0; i < $length; i++)\n    for (int j = 0; j < $width; j++) "
_ITEMS = "for (int i = 0; i < $length; i++) "

_C = {
    "program": "#include <stdio.h>\n\nint main(void) {\n    $body\n\n    return 0;\n}\n",
    "int": 'int $names;\nscanf("$formats", $each);',
    "each int": "&$name, ",
    "row": f'int $name[$most];\n{_ITEMS}scanf("%d", &$name[i]);',
    "long row": f'static int $name[$most];\n{_ITEMS}scanf("%d", &$name[i]);',
    "table": f'int $name[$most][$widest];\n{_CELLS}scanf("%d", &$name[i][j]);',
    "words": f'char $name[$most][9];\n{_ITEMS}scanf("%8s", $name[i]);',
    "letters": 'char $name[$most] = "";\nscanf("%100s", $name);',
    "cases": _CASES,
    "until zero": 'int n;\nwhile (scanf("%d", &n) == 1 && n != 0) {\n    $body\n}',
    "lines of moves": """\
int top, front;
while (scanf("%d %d", &top, &front) == 2) {
    char moves[36];
    int count = 0;
    while (scanf(" %1[NSEW]", &moves[count]) == 1) count++;
}""",
    "pairs": """\
int from[100], to[100], pairs = 0;
do {
    scanf("%d:%d", &from[pairs], &to[pairs]);
    pairs++;
} while (getchar() == ',');""",
    "rolls": 'int rolls[100], count = 0;\nwhile (scanf("%d,", &rolls[count]) == 1) count++;',
    "method": "int $method(int** board, int boardSize, int* boardColSize) {\n"
    "    int n = boardSize;\n\n    return 0;\n}\n",
}

_CPP = {
    "program": "#include <bits/stdc++.h>\nusing namespace std;\n\n"
    "int main() {\n    $body\n\n    return 0;\n}\n",
    "int": "int $names;\ncin$each;",
    "each int": " >> $name",
    "row": "vector<int> $name($length);\nfor (int &value : $name) cin >> value;",
    "table": "vector<vector<int>> $name($length, vector<int>($width));\n"
    "for (auto &row : $name)\n    for (int &value : row) cin >> value;",
    "words": "vector<string> $name($length);\nfor (string &word : $name) cin >> word;",
    "letters": "string $name;\ncin >> $name;",
    "cases": _CASES,
    "until zero": "int n;\nwhile (cin >> n && n != 0) {\n    $body\n}",
    "lines of moves": """\
string line;
while (getline(cin, line)) {
    istringstream words(line);
    int top, front;
    words >> top >> front;
    string moves;
    for (char move; words >> move;) moves += move;
}""",
    "pairs": """\
vector<pair<int, int>> pairs;
do {
    int from, to;
    char colon;
    cin >> from >> colon >> to;
    pairs.emplace_back(from, to);
} while (cin.get() == ',');""",
    "rolls": "vector<int> rolls;\nfor (int roll; cin >> roll; cin.get()) rolls.push_back(roll);",
    "method": "class Solution {\npublic:\n    int $method(vector<vector<int>>& board) {\n"
    "        int n = board.size();\n\n        return 0;\n    }\n};\n",
}

_JAVA = {
    "program": """\
import java.util.*;

public class $java_class {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        $body

    }
}
""",
    "int": "int $each;",
    "each int": "$name = in.nextInt(), ",
    "row": f"int[] $name = new int[$length];\n{_ITEMS}$name[i] = in.nextInt();",
    "table": f"int[][] $name = new int[$length][$width];\n{_CELLS}$name[i][j] = in.nextInt();",
    "words": f"String[] $name = new String[$length];\n{_ITEMS}$name[i] = in.next();",
    "letters": 'String $name = in.hasNext() ? in.next() : "";',
    "cases": _CASES,
    "until zero": "int n;\nwhile ((n = in.nextInt()) != 0) {\n    $body\n}",
    "lines of moves": """\
while (in.hasNextInt()) {
    int top = in.nextInt(), front = in.nextInt();
    String[] moves = in.nextLine().trim().split(" ");
}""",
    "pairs": """\
for (String pair : in.nextLine().split(",")) {
    String[] ends = pair.trim().split(":");
    int from = Integer.parseInt(ends[0]), to = Integer.parseInt(ends[1]);
}""",
    "rolls": 'for (String word : in.nextLine().split(",")) {\n'
    "    int roll = Integer.parseInt(word.trim());\n}",
    "method": "class Solution {\n    public int $method(int[][] board) {\n"
    "        int n = board.length;\n\n        return 0;\n    }\n}\n",
}

_STDIN = 'require("fs").readFileSync(0, "utf8").trim()'
_BY_LINES = f'const lines = {_STDIN}.split("\\n");\nlet at = 0;\n\n$body\n'
_JAVASCRIPT = {
    "program": f"const words = {_STDIN}.split(/\\s+/);\nlet at = 0;\n"
    "const nextInt = () => Number(words[at++]);\n\n$body\n",
    "int": "const $each;",
    "each int": "$name = nextInt(), ",
    "row": "const $name = Array.from({ length: $length }, nextInt);",
    "table": "const $name = Array.from({ length: $length }, () => "
    "Array.from({ length: $width }, nextInt));",
    "words": "const $name = Array.from({ length: $length }, () => words[at++]);",
    "letters": 'const $name = words[at++] ?? "";',
    "cases": _CASES.replace("int ", "let "),
    "until zero": "for (let n = nextInt(); n > 0; n = nextInt()) {\n    $body\n}",
    "lines of moves program": _BY_LINES,
    "lines of moves": """\
while (at < lines.length) {
    const words = lines[at++].trim().split(" ");
    const top = Number(words[0]), front = Number(words[1]), moves = words.slice(2);
}""",
    "pairs program": _BY_LINES,
    "pairs": 'const pairs = lines[at++].split(",").map((pair) => pair.split(":").map(Number));',
    "rolls": 'const rolls = lines[at++].split(",").map(Number);',
    "method": "/**\n * @param {number[][]} board\n * @return {number}\n */\n"
    "var $method = function (board) {\n    const n = board.length;\n\n};\n",
}

DIALECTS: dict[str, Dialect] = {"c": _C, "cpp": _CPP, "java": _JAVA, "javascript": _JAVASCRIPT}
