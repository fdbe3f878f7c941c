"""The method that LeetCode calls, with nothing in it yet."""

STARTERS = {
    "python": """\
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        return 0
""",
    "c": """\
int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize;

    return 0;
}
""",
    "cpp": """\
class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();

        return 0;
    }
};
""",
    "java": """\
class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;

        return 0;
    }
}
""",
    "javascript": """\
/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
    const n = board.length;

    return 0;
};
""",
}
