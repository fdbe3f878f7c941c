import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.DeflaterOutputStream;

/**
 * Rollwork's tests for one solution. Run `java Check.java` with JDK 11 or later, or run this class
 * in your IDE. It prints its verdict, and a line that you can paste into the page to learn the
 * cause. Nothing is sent anywhere. After you change your solution, save a new copy of this file.
 */
public class Check {
    private static final int MOST_OUTPUT = 2_000, MOST_MESSAGE = 400, MOST_NOISE = 150, REPEATS = 5;
    /** Seconds to go on after a failure, so that the page can look for its cause. */
    private static final int PATIENCE = 20;
    /** The line carries as many wrong outputs as it has room for. */
    private static final int MOST_SENT = 64, LONGEST_LINE = 2_500;

    private final RollworkProgram program;
    private final List<RollworkTest> tests = RollworkTest.all();
    /** A letter for each test that ran. `result.py` says what each means. */
    private final StringBuilder marks = new StringBuilder();
    private final List<String> alwaysSent = new ArrayList<>();
    private final List<List<String>> wrongOutputs = new ArrayList<>();
    private String verdict;

    private Check(RollworkProgram program) throws Exception {
        this.program = program;
    }

    public static void main(String[] arguments) throws Exception {
        PrintStream console = System.out, trouble = System.err;
        Path folder = Files.createTempDirectory("rollwork");
        int status = 0;
        try {
            console.println("Testing your solution...\n");
            for (String name : RollworkData.PROPERTIES.split(" ")) System.setProperty(name, "1");
            RollworkProgram program = new RollworkProgram(
                    RollworkData.source(), RollworkData.standIns(), RollworkData.METHOD, folder);
            String verdict = "Compile error\n\n" + program.errors, line;
            if (program.errors == null) {
                Check check = new Check(program);
                check.runAll();
                verdict = check.verdict;
                line = check.line();
            } else line = packed(List.of(RollworkData.STAMP, program.errors));
            console.println(verdict + "\nFor the whole result, paste this line into Rollwork:\n" + line);
        } catch (Throwable ours) {
            ours.printStackTrace(trouble);
            status = 1;
        } finally {
            console.flush();
            RollworkRun.delete(folder.toFile());
            Runtime.getRuntime().halt(status); // A test's endless loop may still be running.
        }
    }

    private void runAll() throws Exception {
        long giveUp = Long.MAX_VALUE;
        boolean hasInexactPass = false;
        for (int at = 0; at < tests.size() && System.nanoTime() < giveUp; at++) {
            RollworkTest test = tests.get(at);
            RollworkRun run = test.run(program);
            char mark = test.mark(run);
            marks.append(mark);
            if (test.isPassedBy(run)) {
                if (mark != '=' && !hasInexactPass) alwaysSent.addAll(fields(at, run, false));
                hasInexactPass |= mark != '=';
            } else if (verdict == null) {
                verdict = inWords(at, run);
                alwaysSent.addAll(fields(at, run, true));
                run = repeated(at, run);
                giveUp = System.nanoTime() + PATIENCE * 1_000_000_000L;
            } else if (mark == 'w' && run.stdout.length() <= MOST_OUTPUT) {
                wrongOutputs.add(fields(at, run, false));
            }
            if (run.isStuck) break;
        }
        if (verdict == null) {
            verdict = "Passed all " + marks.length() + " tests. That is evidence, not proof.\n";
        }
    }

    /** A run that ends otherwise is sent too, which shows the solution to be unstable. */
    private RollworkRun repeated(int at, RollworkRun first) throws Exception {
        RollworkRun run = first;
        if (first.failure.endsWith("limit") || first.keepsState) return run;
        for (int i = 0; i < REPEATS && !run.isStuck; i++) {
            run = tests.get(at).run(program);
            if (!run.failure.equals(first.failure) || !run.stdout.equals(first.stdout)) {
                alwaysSent.addAll(fields(at, run, true));
                break;
            }
        }
        return run;
    }

    private String inWords(int at, RollworkRun run) {
        RollworkTest test = tests.get(at);
        String title = run.failure.equals("runtime-error") ? "Runtime error"
                : run.failure.equals("time-limit") ? "Time limit exceeded"
                : run.failure.equals("output-limit") ? "Output limit exceeded"
                : test.differsOnlyInSpacing(run.stdout) ? "Presentation error" : "Wrong answer";
        return title + " on test " + (at + 1) + "\n" + block("Input", test.input)
                + block("Expected", test.expected) + block("Got", run.stdout)
                + (run.trace.isEmpty() ? "" : block("Messages", run.trace));
    }

    private static String block(String title, String text) {
        String shown = opening(unix(text), MOST_MESSAGE).stripTrailing();
        return "\n" + title + ":\n    " + (shown.isEmpty() ? "(nothing)" : shown).replace("\n", "\n    ") + "\n";
    }

    /** The page has the expected output, so only what follows the common start is sent. */
    private List<String> fields(int at, RollworkRun run, boolean withMessages) {
        RollworkTest test = tests.get(at);
        String got = unix(run.stdout);
        int same = 0, most = Math.min(got.length(), test.expected.length());
        while (same < most && got.charAt(same) == test.expected.charAt(same)) same++;
        boolean isCut = got.length() - same > MOST_OUTPUT;
        if (isCut && test.isPassedBy(run)) return List.of();
        List<String> fields = new ArrayList<>(List.of("" + at, "" + same, isCut ? "cut" : ""));
        fields.addAll(run.fields(opening(got.substring(same), MOST_OUTPUT),
                withMessages ? opening(unix(run.stderr), MOST_NOISE) : "",
                withMessages ? opening(run.trace, MOST_MESSAGE) : ""));
        return fields;
    }

    private String line() throws Exception {
        for (int sent = Math.min(MOST_SENT, wrongOutputs.size()); ; sent = sent * 3 / 4) {
            List<String> fields = new ArrayList<>(List.of(RollworkData.STAMP, marks.toString()));
            fields.addAll(alwaysSent);
            for (int i = 0; i < sent; i++) fields.addAll(wrongOutputs.get(i * wrongOutputs.size() / sent));
            String line = packed(fields);
            if (line.length() <= LONGEST_LINE || sent == 0) return line;
        }
    }

    private static String packed(List<String> fields) throws Exception {
        List<String> plain = new ArrayList<>(fields);
        plain.replaceAll(field -> field.replace('\0', '\u2400'));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflating = new DeflaterOutputStream(packed)) {
            deflating.write(RollworkTest.bytes(String.join("\0", plain)));
        }
        String data = Base64.getEncoder().withoutPadding().encodeToString(packed.toByteArray());
        return "ROLLWORK[" + data + "]";
    }

    private static String opening(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "...\n";
    }

    private static String unix(String text) {
        return text.replace("\r\n", "\n");
    }
}
