import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/** Tells an answer from the debug prints around it, as `checking/prints.py` explains. */
final class RollworkSieve {
    /** The places of that file, in its order. */
    enum Place { ANYWHERE, END, START, LAST_IN_TURN, FIRST_IN_TURN, END_OF_LINE }

    private static final int FEWEST_RIGHT = 5, LONGEST_ENDING = 60;
    private static final double NEARLY_ALL = 0.9;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?");
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern WORD_START = Pattern.compile("(?<![\\w.-])(?=[\\w#-])");

    final String answer, prints;
    /** Whether the shapes of the lines leave open which are the answer. */
    final boolean isUnclear;

    RollworkSieve(Place place, String expected, String got) {
        String[] wanted = linesOf(expected), lines = got.split("(?<=\n)");
        Set<String> shapes = new HashSet<>();
        for (String line : RollworkData.SHAPES.split("\n", -1)) shapes.add(shape(line));
        for (String line : wanted) shapes.add(shape(line));
        int[] starts = new int[lines.length];
        List<Integer> kept = new ArrayList<>();
        for (int at = 0; at < lines.length; at++) {
            starts[at] = start(lines[at], shapes, place);
            if (starts[at] >= 0 && !got.isEmpty()) kept.add(at);
        }
        isUnclear = kept.size() != wanted.length;
        if (kept.size() > wanted.length) kept = picked(place, kept, wanted.length);
        StringBuilder sifted = new StringBuilder();
        for (int at : kept) {
            sifted.append(lines[at].substring(starts[at]));
            lines[at] = starts[at] == 0 ? "" : lines[at].substring(0, starts[at]) + "\n";
        }
        String rest = String.join("", lines);
        // Where the answer lacks lines, what looks like a print may be meant as one of them.
        prints = rest.isBlank() || kept.size() < wanted.length ? "" : rest;
        answer = prints.isEmpty() ? got : sifted.toString();
    }

    /** The place that most often holds the right answer, if one does so often enough. */
    static Place learn(RollworkProgram program, List<RollworkTest> tests) throws Exception {
        List<String[]> noisy = new ArrayList<>();
        Set<Integer> counts = new HashSet<>();
        int answered = 0, unclear = 0;
        CRC32 answers = new CRC32();
        for (int at = 0; at < RollworkData.SMALL_TESTS; at += RollworkData.STRIDE) {
            RollworkTest test = tests.get(at);
            RollworkRun run = test.run(program, 0);
            if (run.failure.equals("time-limit") || run.isStuck) break;
            if (!run.failure.isEmpty()) continue;
            counts.add(linesOf(test.expected).length);
            RollworkSieve plain = new RollworkSieve(Place.ANYWHERE, test.expected, run.stdout);
            answers.update(RollworkTest.bytes(RollworkTest.trimmed(plain.answer) + "\0"));
            if (plain.isUnclear) unclear++;
            if (plain.isUnclear || !plain.prints.isEmpty()) {
                noisy.add(new String[] {RollworkTest.trimmed(test.expected), run.stdout});
            }
            if (!test.expected.isEmpty()) answered++;
        }
        List<String> mistaken = List.of(RollworkData.MISTAKEN.split(" "));
        if (mistaken.contains(Long.toHexString(answers.getValue()))) return Place.ANYWHERE;
        // Where the number of lines depends on the run, too many can be the bug itself.
        boolean needsText = counts.size() > 1 && unclear < NEARLY_ALL * answered;
        Place best = Place.ANYWHERE;
        int most = FEWEST_RIGHT - 1;
        for (Place place : Place.values()) {
            if (needsText && place != Place.ANYWHERE && place != Place.END_OF_LINE) continue;
            List<String> rights = new ArrayList<>();
            for (String[] pair : noisy) {
                String answer = new RollworkSieve(place, pair[0], pair[1]).answer;
                if (RollworkTest.trimmed(answer).equals(pair[0])) rights.add(pair[0]);
            }
            if (rights.size() > most && new HashSet<>(rights).size() > 1) {
                best = place;
                most = rights.size();
            }
        }
        return best;
    }

    private static List<Integer> picked(Place place, List<Integer> kept, int wanted) {
        int found = kept.size(), turn = wanted > 0 && found % wanted == 0 ? found / wanted : 1;
        switch (place) {
            case ANYWHERE: return kept;
            case START: return kept.subList(0, wanted);
            case END: case END_OF_LINE: return kept.subList(found - wanted, found);
            default:
                List<Integer> picked = new ArrayList<>();
                int first = place == Place.LAST_IN_TURN ? turn - 1 : 0;
                for (int at = first; at < found; at += turn) picked.add(kept.get(at));
                return picked;
        }
    }

    /** Where the part of a line begins that could be an answer, or -1. */
    private static int start(String line, Set<String> shapes, Place place) {
        if (shapes.contains(shape(line))) return 0;
        if (place != Place.END_OF_LINE) return -1;
        Matcher word = WORD_START.matcher(line).useTransparentBounds(true);
        word.region(Math.max(0, line.length() - LONGEST_ENDING), line.length());
        while (word.find()) {
            if (shapes.contains(shape(line.substring(word.start())))) return word.start();
        }
        return -1;
    }

    /** After a label such as "Moves:" anything may follow. */
    private static String shape(String line) {
        String start = line.contains(":") ? line.substring(0, line.indexOf(':') + 1) : line;
        String numberless = NUMBER.matcher(start).replaceAll("0").toLowerCase(Locale.ROOT);
        return SPACE.matcher(numberless).replaceAll("");
    }

    private static String[] linesOf(String output) {
        return RollworkTest.trimmed(output).lines().toArray(String[]::new);
    }
}
