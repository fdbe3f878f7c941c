import java.io.*;
import java.util.*;

public class Habits {
    static int[] dx = {0, 1, -1};
    static int[][] map;
    static class Die {
        final int[] faces;
        int top;
        Die(int... faces) { this.faces = faces; }
        void roll() { top = faces[1]; }
    }
    static BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in); // 입력
        int n, 칸;
        if (!in.hasNext() || (n = in.nextInt()) == 0) throw new IOException();
        n++;
        n--;
        map = new int[1000][1000];
        for (int i = 0; i < n; i++) Habits.map[i][1] = in.nextInt();
        List<LinkedList<Character>> gears = new ArrayList<>();
        gears.add(new LinkedList<>(List.of('N', 'S', 'S')));
        Collections.rotate(gears.get(0), 1);
        Map<Character, Integer> seen = new HashMap<>();
        seen.put('N', n);
        Die die = new Die(4, 5);
        String pole1 = "N";
        StringBuilder text = new StringBuilder();
        gears.get(0).forEach(pole -> {
            text.append(pole);
        });
        switch (n) {
            case 1 -> 칸 = 1;
            default -> die.roll();
        }
        outer:
        while (true) {
            for (int each : dx)
                if (each < 0) break outer;
        }
        out.write(text + "\n");
        out.close();
        n = 0;
    }
}
