"""Java that must run alike in both hosts. One program does whatever its input names."""

from rollwork.problems.starters import starter

PROGRAM = """\
package any.name; // 뱀
import static java.lang.System.*;
import java.awt.Point; import javax.swing.*; import java.sql.Array;
import java.io.*;
import java.util.*;
class Helper { public static void main(String[] x) { out.print("the wrong class"); } }
public class Anything {
  static int runs;
  static class Late { static final int[] COPY = {runs}; }
  interface Tables { int[] STEPS = {7}; }
  enum 방향 { 동, 서; int 횟수; }
  static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
  static void nap() { try { Thread.sleep(50); } catch (InterruptedException e) {} }
  public static void main(String[] x) throws Exception {
    switch (new Scanner(in).next()) {
      case "static": out.print(++runs); break;
      case "deep": out.print(down(300000)); break;
      case "exit": try { out.print("a"); exit(0); } finally { out.print("b"); }
      case "status": Runtime.getRuntime().exit(3);
      case "thread": new Thread(null, () -> { nap(); out.print("late"); }, "", 1 << 26).start();
        break;
      case "close": out.print("a"); out.close(); in.close(); break;
      case "descriptor": new FileOutputStream(FileDescriptor.out)
        .write(new byte[] {(byte) new FileInputStream("/dev/stdin").read()}); break;
      case "byte": new FileOutputStream(FileDescriptor.out).write(55); break;
      case "filed": out.print("debug");
        try (Writer w = new FileWriter(System.getenv("OUTPUT_PATH"))) { w.write("7"); } break;
      case "scratch": out.print(new File("scratch").createNewFile()); break;
      case "property": out.print(getProperty("ONLINE_JUDGE") != null); break;
      case "lazy": runs = 4; out.print(Late.COPY[0]++ + " " + Tables.STEPS[0]++); break;
      case "names": out.print(방향.서 + " " + 방향.valueOf("동").횟수++); break;
      case "point": Point p = new Point(3, 4); out.print(p + " " + p.distance(0, 0)); break;
      case "tokens": StreamTokenizer t = new StreamTokenizer(new StringReader("12"));
        t.nextToken(); out.printf("%d", (int) t.nval); break;
      case "assert": assert runs < 0; out.print("off"); break;
      case "index": out.print(x[5]);
      case "side": new Thread(() -> out.print(1 / runs)).start(); break;
      case "misread": Integer.parseInt("x");
      case "file": setIn(new FileInputStream("input.txt"));
      case "flood": while (true) out.println("x");
      case "loop": while (true) runs++;
      case "hoard": for (List<long[]> all = new ArrayList<>(); ; ) all.add(new long[1 << 30]);
      case "bottomless": down(-1);
    }
  }
}
"""
OUTPUTS = {
    "static": "1",
    "exit": "a",
    "thread": "late",
    "close": "a",
    "descriptor": "d",
    "filed": "7",
    "scratch": "true",
    "property": "true",
    "lazy": "4 7",
    "names": "서 0",
    "point": "java.awt.Point[x=3,y=4] 5.0",
    "tokens": "12",
    "assert": "off",
}
FAILURES = [
    ("index", "runtime-error", "java.lang.ArrayIndexOutOfBoundsException"),
    ("side", "runtime-error", "java.lang.ArithmeticException"),
    ("status", "runtime-error", "System.exit(3)"),
    ("hoard", "runtime-error", "java.lang.OutOfMemoryError"),
    ("flood", "output-limit", ""),
    ("loop", "time-limit", ""),
]
COUNTS_CALLS = starter("leetcode-909", "java").replace(
    "return 0;",
    "Queue<Pair<Integer, Integer>> queue = new LinkedList<>(); System.out.print(n);"
    "return 100 * ++calls + 10 * ++own + board[1][0]; } static int calls; int own; {",
)
NEWER = {
    "main": "class Main {\nvoid main() {} }",
    "IO": "class Main { public static void main(String[] a) {\nIO.readln(); } }",
    "import module": "\nimport module java.base; class Main {}",
}


def line_of(word):
    return next(n for n, line in enumerate(PROGRAM.split("\n"), 1) if word in line)


ROLLS_PROBLEM = "boj-14499"
ROLLS = """\
import java.util.Scanner;

public class Main {
    static int[] 주사위 = new int[6]; // top, north, east, west, south, bottom
    static final int[] DX = {0, 0, 0, -1, 1}, DY = {0, 1, -1, 0, 0};

    static void roll(int way) {
        int top = 주사위[0];
        if (way == 1) {
            주사위[0] = 주사위[3];
            주사위[3] = 주사위[5];
            주사위[5] = 주사위[2];
            주사위[2] = top;
        } else if (way == 2) {
            주사위[0] = 주사위[2];
            주사위[2] = 주사위[5];
            주사위[5] = 주사위[3];
            주사위[3] = top;
        } else if (way == 3) {
            주사위[0] = 주사위[4];
            주사위[4] = 주사위[5];
            주사위[5] = 주사위[1];
            주사위[1] = top;
        } else {
            주사위[0] = 주사위[1];
            주사위[1] = 주사위[5];
            주사위[5] = 주사위[4];
            주사위[4] = top;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt();
        int k = in.nextInt();
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) map[i][j] = in.nextInt();
        while (k-- > 0) {
            int way = in.nextInt(), nx = x + DX[way], ny = y + DY[way];
            if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
            x = nx;
            y = ny;
            roll(way);
            if (map[x][y] == 0) {
                map[x][y] = 주사위[5];
            } else {
                주사위[5] = map[x][y];
                map[x][y] = 0;
            }
            System.out.println(주사위[0]);
        }
    }
}
"""
ROLLS_SLIP = "주사위[5] = 주사위[2];", "주사위[5] = 주사위[1];"

HOLDS_EVERY_KIND = """\
import java.util.*;
public class Main {
    static int count = 1;
    static boolean isDone;
    static class Cell { int row = 2; char mark = 'x'; long big = 3; double half = 0.5; }
    public static void main(String[] args) {
        boolean[] seen = {true, false};
        char[][] grid = {{'a', 'b'}};
        long[] sums = {5};
        double[] shares = {0.25};
        Deque<Cell> queue = new ArrayDeque<>(List.of(new Cell()));
        Map<Integer, java.awt.Point> places = Map.of(1, new java.awt.Point(7, 8));
        System.out.println(++count);
    }
}
"""
