"""How each language reads each kind of part in a layout."""

from collections.abc import Mapping

Dialect = Mapping[str, str]
"""Templates for the kinds of part and for the ways in which cases repeat. "program" is the frame,
and "opening", if there is one, is what the parts' code relies on."""

_COUNTED = "for (int tc = 1; tc <= t; tc++) {\n    $body\n}"
_CELLS = "for (int i = 0; i < $length; i++)\n    for (int j = 0; j < $width; j++) "
_ITEMS = "for (int i = 0; i < $length; i++) "

_PYTHON = {
    "program": "$body\n",
    "program with output file": 'import os\n\nwith open(os.environ["$output_variable"], "w") '
    "as output:\n    $body\n",
    "number": "$names = int(input())",
    "numbers": "$names = map(int, input().split())",
    "row": "$name = list(map(int, input().split()))",
    "letters": "$name = input().strip()",
    "table": "$name = [list(map(int, input().split())) for _ in range($length)]",
    "column": "$name = [int(input()) for _ in range($length)]",
    "words": "$name = [input().strip() for _ in range($length)]",
    "counted": "for tc in range(1, t + 1):\n    $body",
    "until zero": "while n := int(input()):\n    $body",
}

_C = {
    "program": "#include <stdio.h>\n\nint main(void) {\n    $body\n\n    return 0;\n}\n",
    "numbers": 'int $names;\nscanf("$formats", $each);',
    "each number": "&$name, ",
    "row": f'int $name[$most];\n{_ITEMS}scanf("%d", &$name[i]);',
    "letters": 'char $name[$most + 1] = "";\nscanf("%${most}s", $name);',
    "table": f'int $name[$most][$widest];\n{_CELLS}scanf("%d", &$name[i][j]);',
    "column": f'static int $name[$most];\n{_ITEMS}scanf("%d", &$name[i]);',
    "words": f'char $name[$most][9];\n{_ITEMS}scanf("%8s", $name[i]);',
    "counted": _COUNTED,
    "until zero": 'int n;\nwhile (scanf("%d", &n) == 1 && n != 0) {\n    $body\n}',
}

_CPP = {
    "program": "#include <bits/stdc++.h>\nusing namespace std;\n\n"
    "int main() {\n    $body\n\n    return 0;\n}\n",
    "numbers": "int $names;\ncin$each;",
    "each number": " >> $name",
    "row": "vector<int> $name($length);\nfor (int &value : $name) cin >> value;",
    "letters": "string $name;\ncin >> $name;",
    "table": "vector<vector<int>> $name($length, vector<int>($width));\n"
    "for (auto &row : $name)\n    for (int &value : row) cin >> value;",
    "words": "vector<string> $name($length);\nfor (string &word : $name) cin >> word;",
    "counted": _COUNTED,
    "until zero": "int n;\nwhile (cin >> n && n != 0) {\n    $body\n}",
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
    "numbers": "int $each;",
    "each number": "$name = in.nextInt(), ",
    "row": f"int[] $name = new int[$length];\n{_ITEMS}$name[i] = in.nextInt();",
    "letters": 'String $name = in.hasNext() ? in.next() : "";',
    "table": f"int[][] $name = new int[$length][$width];\n{_CELLS}$name[i][j] = in.nextInt();",
    "words": f"String[] $name = new String[$length];\n{_ITEMS}$name[i] = in.next();",
    "counted": _COUNTED,
    "until zero": "int n;\nwhile ((n = in.nextInt()) != 0) {\n    $body\n}",
}

_JAVASCRIPT = {
    "program": "$body\n",
    "opening": 'const words = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);\n'
    "let at = 0;\nconst nextInt = () => Number(words[at++]);\n\n",
    "numbers": "const $each;",
    "each number": "$name = nextInt(), ",
    "row": "const $name = Array.from({ length: $length }, nextInt);",
    "letters": 'const $name = words[at++] ?? "";',
    "table": "const $name = Array.from({ length: $length }, () => "
    "Array.from({ length: $width }, nextInt));",
    "words": "const $name = Array.from({ length: $length }, () => words[at++]);",
    "counted": _COUNTED.replace("int ", "let "),
    "until zero": "for (let n = nextInt(); n > 0; n = nextInt()) {\n    $body\n}",
}

DIALECTS: dict[str, Dialect] = {
    "python": _PYTHON,
    "c": _C,
    "cpp": _CPP,
    "java": _JAVA,
    "javascript": _JAVASCRIPT,
}
