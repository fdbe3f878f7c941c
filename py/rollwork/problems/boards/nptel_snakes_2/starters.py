"""Code that reads the line of pairs, and then the rolls."""

from rollwork.problems.boards.nptel_snakes_1.starters import STARTERS as PAIRS

_ROLLS = {
    "python": 'rolls = [int(roll) for roll in input().split(",")]',
    "c": """\
int rolls[100], count = 0;
while (scanf("%d,", &rolls[count]) == 1) count++;""",
    "cpp": """\
vector<int> rolls;
for (int roll; cin >> roll; cin.get()) rolls.push_back(roll);""",
    "java": """\
for (String word : in.nextLine().split(",")) {
    int roll = Integer.parseInt(word.trim());
}""",
    "javascript": 'const rolls = lines[at++].split(",").map(Number);',
}
STARTERS = {language: f"{PAIRS[language]}\n{code}" for language, code in _ROLLS.items()}
