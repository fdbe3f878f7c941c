import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.InflaterInputStream;

/** A test that `Check` holds, and what passes it. */
final class RollworkTest {
    final String input, expected, checksum;
    final int millis, mostOutput;
    /** Of a huge expected output, only the start and a checksum are held. */
    final boolean isWhole;

    private RollworkTest(String[] fields) {
        input = fields[0];
        expected = fields[1];
        checksum = fields[2];
        millis = Integer.parseInt(fields[3]);
        mostOutput = Integer.parseInt(fields[4]);
        isWhole = checksum.isEmpty();
    }

    /** Smallest first. */
    static List<RollworkTest> all() throws IOException {
        byte[] packed = Base64.getDecoder().decode(RollworkData.tests());
        byte[] text = new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
        List<RollworkTest> tests = new ArrayList<>();
        for (String record : new String(text, StandardCharsets.UTF_8).split("\1")) {
            tests.add(new RollworkTest(record.split("\0", -1)));
        }
        return tests;
    }

    RollworkRun run(RollworkProgram program) throws Exception {
        return program.test(bytes(input), millis, mostOutput);
    }

    boolean isRight(String output) {
        if (isWhole) return trimmed(output).equals(trimmed(expected));
        CRC32 sum = new CRC32();
        sum.update(bytes(trimmed(output)));
        return Long.toHexString(sum.getValue()).equals(checksum);
    }

    boolean differsOnlyInSpacing(String output) {
        boolean isSame = output.replaceAll("\\s", "").equals(expected.replaceAll("\\s", ""));
        // "1 11" and "11 1" are two different answers.
        String[] got = output.trim().split("\\D+"), wanted = expected.trim().split("\\D+");
        return isSame && (got.length != wanted.length || Arrays.equals(got, wanted));
    }

    char mark(RollworkRun run) {
        if (!run.failure.isEmpty()) return run.failure.charAt(0);
        if (!isRight(run.stdout)) return run.keepsState ? 'k' : 'w';
        if (run.stdout.replace("\r\n", "\n").equals(expected)) return '=';
        StringBuilder output = new StringBuilder(run.stdout);
        strip(output, " \t");
        return run.stdout.isBlank() || output.charAt(output.length() - 1) == '\n' ? 'n' : 'e';
    }

    boolean isPassedBy(RollworkRun run) {
        return (RollworkData.NEEDS_FINAL_NEWLINE ? "=n" : "=ne").indexOf(mark(run)) >= 0;
    }

    /** An output less what judges overlook: line-end styles, trailing spaces, final newlines. */
    static String trimmed(String output) {
        StringBuilder kept = new StringBuilder();
        for (char next : (output + "\n").toCharArray()) {
            if (next == '\n') strip(kept, " \t\r");
            kept.append(next);
        }
        strip(kept, " \t\n");
        return kept.toString();
    }

    private static void strip(StringBuilder text, String unwanted) {
        while (text.length() > 0 && unwanted.indexOf(text.charAt(text.length() - 1)) >= 0) {
            text.setLength(text.length() - 1);
        }
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
