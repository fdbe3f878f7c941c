import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Rollwork's tests for one solution. Run `java Check.java` with JDK 11 or later, or run this class
 * in your IDE. Then paste the line that it prints into the page. Nothing is sent anywhere.
 * After you change your solution, save a new copy of this file from the page.
 */
public class Check {
    private static final int MOST_OUTPUT = 600, MOST_MESSAGE = 400, MOST_NOISE = 150, REPEATS = 5;
    /** Seconds to go on after a failure: longer while the outputs may yet name a mistake. */
    private static final int PATIENCE = 10, PATIENCE_TO_NAME = 60;
    private static final int ROOM_FOR_PRINTS = 1_000_000, LARGE_INPUT = 200;

    private final RollworkProgram program;
    private final List<RollworkTest> tests = RollworkTest.all();
    /** Where the answer stands among the prints. Null until that has been in doubt. */
    private RollworkSieve.Place place;
    /** The first run that printed more than its answer, as `describe` gives it. */
    private List<String> noisy;

    private Check(RollworkProgram program) throws Exception {
        this.program = program;
    }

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
            if (program.errors == null) fields.addAll(new Check(program).findings());
            else fields.add(program.errors);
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

    /** The fields are those of `Findings` in `result_line.py`. */
    private List<String> findings() throws Exception {
        BigInteger failed = BigInteger.ZERO;
        CRC32 outputs = new CRC32(), wording = new CRC32();
        List<String> shown = List.of();
        boolean isUnstable = false, isBroken = false;
        long firstFailure = 0;
        int ran = 0;
        for (RollworkTest test : tests) {
            if (noisy != null && !test.isWhole) break;
            RollworkRun run = sifted(ran);
            // Prints that leave no room for the answer to a large input show nothing either way.
            boolean isFlooded = run.failure.equals("output-limit");
            if (noisy != null && isFlooded && test.input.length() > LARGE_INPUT) break;
            String got = RollworkTest.trimmed(run.stdout);
            boolean passes = test.isPassedBy(run);
            boolean isFirstFailure = !passes && failed.signum() == 0;
            boolean isInexact = test.isWhole && !unix(run.stdout).equals(test.expected);
            if (isFirstFailure || shown.isEmpty() && isInexact) shown = describe(ran, run);
            if (!passes) failed = failed.setBit(ran);
            if (ran < RollworkData.SMALL_TESTS) {
                outputs.update(RollworkTest.bytes(got + "\0"));
                wording.update(RollworkTest.bytes(got.replaceAll("[-0-9 ?]", "") + "\0"));
                isBroken |= !run.failure.isEmpty() || run.keepsState;
            }
            if (isFirstFailure) {
                firstFailure = System.nanoTime();
                boolean isRepeatable = !run.failure.endsWith("limit") && !run.keepsState;
                for (int i = 0; i < REPEATS && isRepeatable && !run.isStuck && !isUnstable; i++) {
                    String failure = run.failure;
                    run = sifted(ran);
                    isUnstable = !run.failure.equals(failure)
                            || !RollworkTest.trimmed(run.stdout).equals(got);
                }
            }
            boolean mayName = ++ran < RollworkData.SMALL_TESTS && !isBroken;
            double waited = failed.signum() == 0 ? 0 : (System.nanoTime() - firstFailure) / 1e9;
            if (run.isStuck || waited > (mayName ? PATIENCE_TO_NAME : PATIENCE)) break;
        }
        List<String> fields = new ArrayList<>(List.of("" + ran, failed.toString(16),
                isBroken ? "" : hex(outputs), isBroken ? "" : hex(wording), isUnstable ? "1" : "",
                noisy == null ? "" : "" + place().ordinal()));
        fields.addAll(noisy != null && failed.signum() == 0 ? noisy : shown);
        return fields;
    }

    /** A run, with its debug prints set aside, so that they do not hide a bug. */
    private RollworkRun sifted(int index) throws Exception {
        RollworkTest test = tests.get(index);
        RollworkRun run = test.run(program, noisy == null ? 0 : ROOM_FOR_PRINTS);
        if (!run.failure.isEmpty() || !test.isWhole || test.isRight(run.stdout)) return run;
        RollworkSieve sieve = new RollworkSieve(place(), test.expected, run.stdout);
        boolean isLonger = run.stdout.length() > test.expected.length();
        if (place == null && (sieve.isUnclear && isLonger || !sieve.prints.isEmpty())) {
            place = RollworkSieve.learn(program, tests);
            sieve = new RollworkSieve(place, test.expected, run.stdout);
        }
        run.prints = sieve.prints;
        if (noisy == null && !run.prints.isEmpty()) noisy = describe(index, run);
        run.stdout = sieve.answer;
        return run;
    }

    private RollworkSieve.Place place() {
        return place == null ? RollworkSieve.Place.ANYWHERE : place;
    }

    /** The page has the expected output, so only what follows the common start is sent. */
    private List<String> describe(int index, RollworkRun run) {
        RollworkTest test = tests.get(index);
        String got = unix(run.stdout), ending = got.endsWith("\n") ? "\n" : "";
        if (got.length() > MOST_OUTPUT) got = RollworkTest.trimmed(got) + ending;
        int same = 0, most = Math.min(got.length(), test.expected.length());
        while (same < most && got.charAt(same) == test.expected.charAt(same)) same++;
        String rest = got.substring(same), cut = "";
        if (rest.length() > MOST_OUTPUT) {
            String spaceless = test.expected.replaceAll("\\s", "");
            boolean isSpacing = got.replaceAll("\\s", "").equals(spaceless);
            cut = test.isRight(got) || isSpacing ? "presentation" : "wrong-answer";
        }
        List<String> fields = new ArrayList<>(
                List.of("" + index, "" + same, cut, opening(unix(run.prints), MOST_OUTPUT)));
        fields.addAll(run.fields(opening(rest, MOST_OUTPUT), opening(unix(run.stderr), MOST_NOISE),
                opening(run.trace, MOST_MESSAGE)));
        return fields;
    }

    private static String line(List<String> fields) throws Exception {
        fields.replaceAll(field -> field.replace('\0', '\u2400'));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed)) {
            deflating.write(RollworkTest.bytes(String.join("\0", fields)));
        }
        String data = Base64.getEncoder().withoutPadding().encodeToString(packed.toByteArray());
        return "ROLLWORK[" + data + "]";
    }

    private static String opening(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "\u2026\n";
    }

    private static String unix(String text) {
        return text.replace("\r\n", "\n");
    }

    private static String hex(CRC32 sum) {
        return Long.toHexString(sum.getValue());
    }
}
