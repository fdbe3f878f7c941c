"""Code that reads the line of pairs."""

STARTERS = {
    "python": 'pairs = [pair.split(":") for pair in input().split(",")]',
    "c": """\
int from[100], to[100], pairs = 0;
do {
    scanf("%d:%d", &from[pairs], &to[pairs]);
    pairs++;
} while (getchar() == ',');""",
    "cpp": """\
vector<pair<int, int>> pairs;
do {
    int from, to;
    char colon;
    cin >> from >> colon >> to;
    pairs.emplace_back(from, to);
} while (cin.get() == ',');""",
    "java": """\
for (String pair : in.nextLine().split(",")) {
    String[] ends = pair.trim().split(":");
    int from = Integer.parseInt(ends[0]), to = Integer.parseInt(ends[1]);
}""",
    "javascript": """\
const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
let at = 0;

const pairs = lines[at++].split(",").map((pair) => pair.split(":").map(Number));""",
}
