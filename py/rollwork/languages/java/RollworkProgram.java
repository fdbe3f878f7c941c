import java.nio.file.Path;
import java.util.Map;
import java.util.Scanner;

/** A solution on a JDK, compiled once and loaded afresh for each test. */
final class RollworkProgram {
    final Path folder;
    /** The compiler's complaints, or null. */
    final String errors;
    private final Map<String, byte[]> classes;
    private final RollworkEntry entry;
    private final RollworkLoader shared;

    RollworkProgram(String source, String standIns, String method, Path folder) throws Exception {
        this.folder = folder;
        RollworkCompiler compiler = new RollworkCompiler(source, standIns, folder);
        classes = compiler.classes;
        shared = new RollworkLoader(classes);
        entry = compiler.errors == null ? new RollworkEntry(shared, method) : null;
        errors = entry == null ? compiler.errors : entry.complaint;
        // Loading these would otherwise count against the first test's time.
        String.format("%d", new Scanner("1").nextInt());
    }

    RollworkRun test(byte[] input, long millis, int mostOutput) throws Exception {
        RollworkRun alone = run(new RollworkLoader(classes), input, millis, mostOutput);
        if (!isCalled() || !alone.failure.isEmpty()) return alone;
        return run(shared, input, millis, mostOutput).comparedWith(alone);
    }

    boolean isCalled() {
        return entry.isCalled();
    }

    private RollworkRun run(RollworkLoader loader, byte[] input, long millis, int mostOutput)
            throws Exception {
        RollworkRun run = new RollworkRun(entry, loader, folder.toFile(), input, mostOutput);
        new RollworkThreads(run, loader).finish(millis);
        return run;
    }
}
