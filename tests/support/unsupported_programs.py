"""Solutions in languages that Rollwork does not run: a whole program, then one for LeetCode."""

UNSUPPORTED = {
    "Kotlin": [
        'fun main() {\n    val pairs = readln().split(",")\n    println(pairs.size)\n}',
        "import java.util.*\nclass Solution {\n"
        "    fun snakesAndLadders(board: Array<IntArray>): Int {\n        return -1\n    }\n}",
    ],
    "TypeScript": [
        'import * as fs from "fs";\nconst text: string = fs.readFileSync(0, "utf8");',
        "function snakesAndLadders(board: number[][]): number {\n    return -1;\n};",
        "const roll = (top: number, to: string) => top;\nconsole.log(roll(1, 'N'));",
    ],
    "C#": [
        "using System;\nclass Program {\n    public static void Main(string[] args) {\n"
        "        int[] die = new int[6];\n        Console.Write(die[0]);\n    }\n}",
        "public class Solution {\n    public int SnakesAndLadders(int[][] board) {\n"
        "        return -1;\n    }\n}",
    ],
    "Go": [
        'package main\n\nimport "fmt"\n\nfunc main() {\n\tvar n int\n\tfmt.Scan(&n)\n}',
        "func snakesAndLadders(board [][]int) int {\n    return -1\n}",
    ],
    "Rust": [
        'use std::io;\nfn main() {\n    let n: usize = 1;\n    println!("{}", n);\n}',
        "impl Solution {\n    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {\n"
        "        let n: usize = board.len();\n        -1\n    }\n}",
    ],
}
