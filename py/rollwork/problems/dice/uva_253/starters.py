"""Code that reads the input of UVa 253."""

STARTERS = {
    "python": """\
import sys

for line in sys.stdin:
    first, second = line[:6], line[6:12]""",
    "c": """\
char first[7], second[7];
while (scanf("%6s%6s", first, second) == 2) {

}""",
    "cpp": """\
for (string line; cin >> line;) {
    string first = line.substr(0, 6), second = line.substr(6);
}""",
    "java": """\
while (in.hasNext()) {
    String line = in.next();
    String first = line.substring(0, 6), second = line.substring(6);
}""",
    "javascript": """\
const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
let at = 0;

while (at < lines.length) {
    const line = lines[at++];
    const first = line.slice(0, 6), second = line.slice(6, 12);
}""",
}
