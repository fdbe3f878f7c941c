import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * Rollwork's tests for one solution. Run `java Check.java` with JDK 11 or later, or run this class
 * in your IDE. Then paste the line that it prints into the page. Nothing is sent anywhere.
 * After you change your solution, save a new copy of this file from the page.
 */
public class Check {
    private static final int MOST_OUTPUT = 600, MOST_MESSAGE = 400, MOST_NOISE = 150, REPEATS = 5;
    /** Seconds to go on after a failure: longer while the outputs may yet name a mistake. */
    private static final int PATIENCE = 10, PATIENCE_TO_NAME = 60;

    public static void main(String[] arguments) throws Exception {
        PrintStream console = System.out, trouble = System.err;
        Path folder = Files.createTempDirectory("rollwork");
        int status = 0;
        try {
            console.println("Testing your solution. Paste the next line into Rollwork:");
            for (String name : RollworkData.PROPERTIES.split(" ")) System.setProperty(name, "1");
            RollworkProgram program = new RollworkProgram(
                    RollworkData.source(), RollworkData.standIns(), RollworkData.METHOD, folder);
            List<String> fields = new ArrayList<>(List.of(RollworkData.STAMP));
            fields.addAll(program.errors == null ? test(program) : List.of(program.errors));
            console.println(line(fields));
        } catch (Throwable ours) {
            ours.printStackTrace(trouble);
            status = 1;
        } finally {
            console.flush();
            RollworkRun.delete(folder.toFile());
            Runtime.getRuntime().halt(status); // A test's endless loop may still be running.
        }
    }

    /** The tests come smallest first. The fields are those of `Findings` in `result_line.py`. */
    private static List<String> test(RollworkProgram program) throws Exception {
        BigInteger failed = BigInteger.ZERO;
        CRC32 outputs = new CRC32(), wording = new CRC32();
        List<String> shown = List.of();
        boolean isUnstable = false, isBroken = false;
        long firstFailure = 0;
        int ran = 0;
        for (Test test : tests()) {
            RollworkRun run = test.run(program);
            String got = trimmed(run.stdout);
            boolean passes = test.isPassedBy(run, got);
            boolean isFirstFailure = !passes && failed.signum() == 0;
            boolean isInexact = test.isWhole && !unix(run.stdout).equals(test.expected);
            if (isFirstFailure || shown.isEmpty() && isInexact) shown = describe(ran, test, run);
            if (!passes) failed = failed.setBit(ran);
            if (ran++ < RollworkData.SMALL_TESTS) {
                outputs.update(bytes(got + "\0"));
                wording.update(bytes(got.replaceAll("[-0-9 ?]", "") + "\0"));
                isBroken |= !run.failure.isEmpty() || run.keepsState;
            }
            if (isFirstFailure) {
                firstFailure = System.nanoTime();
                boolean isRepeatable = !run.failure.endsWith("limit") && !run.keepsState;
                for (int i = 0; i < REPEATS && isRepeatable && !run.isStuck && !isUnstable; i++) {
                    String failure = run.failure;
                    run = test.run(program);
                    isUnstable = !run.failure.equals(failure) || !trimmed(run.stdout).equals(got);
                }
            }
            boolean mayName = !isBroken && ran < RollworkData.SMALL_TESTS;
            double waited = failed.signum() == 0 ? 0 : (System.nanoTime() - firstFailure) / 1e9;
            if (run.isStuck || waited > (mayName ? PATIENCE_TO_NAME : PATIENCE)) break;
        }
        List<String> fields = new ArrayList<>(List.of("" + ran, failed.toString(16),
                isBroken ? "" : hex(outputs), isBroken ? "" : hex(wording), isUnstable ? "1" : ""));
        fields.addAll(shown);
        return fields;
    }

    /** The page has the expected output, so only what follows the common start is sent. */
    private static List<String> describe(int index, Test test, RollworkRun run) {
        String got = unix(run.stdout);
        if (got.length() > MOST_OUTPUT) got = trimmed(got) + (got.endsWith("\n") ? "\n" : "");
        int same = 0, most = Math.min(got.length(), test.expected.length());
        while (same < most && got.charAt(same) == test.expected.charAt(same)) same++;
        String rest = got.substring(same), cut = "";
        if (rest.length() > MOST_OUTPUT) {
            String spaceless = test.expected.replaceAll("\\s", "");
            boolean isSpacing = got.replaceAll("\\s", "").equals(spaceless);
            cut = test.isRight(trimmed(got)) || isSpacing ? "presentation" : "wrong-answer";
        }
        List<String> fields = new ArrayList<>(List.of("" + index, "" + same, cut));
        fields.addAll(run.fields(opening(rest, MOST_OUTPUT), opening(unix(run.stderr), MOST_NOISE),
                opening(run.trace, MOST_MESSAGE)));
        return fields;
    }

    private static String line(List<String> fields) throws Exception {
        fields.replaceAll(field -> field.replace('\0', '\u2400'));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed)) {
            deflating.write(bytes(String.join("\0", fields)));
        }
        String data = Base64.getEncoder().withoutPadding().encodeToString(packed.toByteArray());
        return "ROLLWORK[" + data + "]";
    }

    private static List<Test> tests() throws Exception {
        byte[] packed = Base64.getDecoder().decode(RollworkData.tests());
        byte[] text = new InflaterInputStream(new ByteArrayInputStream(packed)).readAllBytes();
        List<Test> tests = new ArrayList<>();
        for (String record : new String(text, StandardCharsets.UTF_8).split("\1")) {
            tests.add(new Test(record.split("\0", -1)));
        }
        return tests;
    }

    /** An output less what judges overlook: line-end styles, trailing spaces, final newlines. */
    private static String trimmed(String output) {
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

    private static String opening(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "\u2026\n";
    }

    private static String unix(String text) {
        return text.replace("\r\n", "\n");
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static String hex(CRC32 sum) {
        return Long.toHexString(sum.getValue());
    }

    private static final class Test {
        final String input, expected, checksum;
        final int millis, mostOutput;
        /** Of a huge expected output, only the start and a checksum are held. */
        final boolean isWhole;

        Test(String[] fields) {
            input = fields[0];
            expected = fields[1];
            checksum = fields[2];
            millis = Integer.parseInt(fields[3]);
            mostOutput = Integer.parseInt(fields[4]);
            isWhole = checksum.isEmpty();
        }

        RollworkRun run(RollworkProgram program) throws Exception {
            return program.test(bytes(input), millis, mostOutput);
        }

        boolean isRight(String got) {
            if (isWhole) return got.equals(trimmed(expected));
            CRC32 sum = new CRC32();
            sum.update(bytes(got));
            return hex(sum).equals(checksum);
        }

        boolean isPassedBy(RollworkRun run, String got) {
            StringBuilder output = new StringBuilder(run.stdout);
            strip(output, " \t");
            boolean isEnded = got.isEmpty() || output.charAt(output.length() - 1) == '\n';
            return run.failure.isEmpty() && isRight(got)
                    && (isEnded || !RollworkData.NEEDS_FINAL_NEWLINE);
        }
    }
}
