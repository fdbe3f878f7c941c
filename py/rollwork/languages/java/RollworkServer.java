import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** Runs the command line's tests. Each request and each answer is a line of words. */
final class RollworkServer {
    private static final PrintStream ANSWERS = System.out, TROUBLE = System.err;

    /** The arguments are the folder that holds the sources, and the judge's method. */
    public static void main(String[] arguments) {
        try {
            serve(Path.of(arguments[0]), arguments.length > 1 ? arguments[1] : "");
        } catch (Throwable ours) {
            ours.printStackTrace(TROUBLE);
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(Path folder, String method) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        String source = Files.readString(folder.resolve("solution.txt"));
        String standIns = Files.readString(folder.resolve("stand-ins.txt"));
        RollworkProgram program = new RollworkProgram(source, standIns, method, folder);
        answer(program.errors == null ? "ready" : "refused", List.of("" + program.errors));
        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ", 3);
            byte[] input = Base64.getDecoder().decode(words[2]);
            int millis = Integer.parseInt(words[0]), mostOutput = Integer.parseInt(words[1]);
            RollworkRun run = program.test(input, millis, mostOutput);
            answer(run.isStuck ? "stuck" : "ready", run.fields(run.stdout, run.stderr, run.trace));
        }
    }

    private static void answer(String state, List<String> fields) {
        StringBuilder line = new StringBuilder("\nrollwork ").append(state);
        for (String field : fields) {
            byte[] bytes = field.getBytes(StandardCharsets.UTF_8);
            line.append(' ').append(Base64.getEncoder().encodeToString(bytes));
        }
        ANSWERS.println(line);
        ANSWERS.flush();
    }
}
