"""Code that reads the input of ZOJ 1208."""

STARTERS = {
    "python": """\
import sys

for line in sys.stdin:
    top, front, *moves = line.split()
    top, front = int(top), int(front)""",
    "c": """\
int top, front;
while (scanf("%d %d", &top, &front) == 2) {
    char moves[36];
    int count = 0;
    while (scanf(" %1[NSEW]", &moves[count]) == 1) count++;
}""",
    "cpp": """\
string line;
while (getline(cin, line)) {
    istringstream words(line);
    int top, front;
    words >> top >> front;
    string moves;
    for (char move; words >> move;) moves += move;
}""",
    "java": """\
while (in.hasNextInt()) {
    int top = in.nextInt(), front = in.nextInt();
    String[] moves = in.nextLine().trim().split(" ");
}""",
    "javascript": """\
const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
let at = 0;

while (at < lines.length) {
    const words = lines[at++].trim().split(" ");
    const top = Number(words[0]), front = Number(words[1]), moves = words.slice(2);
}""",
}
