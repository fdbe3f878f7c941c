import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs the page's tests, for `java-worker.js`. That JVM never frees a class or a thread, and cannot
 * look at one thread from another. So all tests use one thread and one copy of the solution, which
 * `RollworkRewriter` has made to call the public methods here.
 */
public final class RollworkPage {
    private static final int TICKS_PER_LOOK = 200, LONGEST_ARRAY = 1 << 27;
    private static final int MILLIS_PER_COLLECTION = 400;
    private static final File SCRATCH = new File("/scratch");
    private static final OutputStream FIELDS = new FileOutputStream(FileDescriptor.out);
    private static final OutputStream SEPARATORS = new FileOutputStream(FileDescriptor.err);

    /** Where the solution last made a call. A stack overflow comes with no trace here. */
    public static int line;
    private static RollworkEntry entry;
    private static RollworkLoader fresh, shared;
    private static String[] properties = {};
    private static RollworkRun run;
    private static long deadline, nextCollection;
    private static int ticks;
    private static final List<Class<?>> initialised = new ArrayList<>();

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("load")) {
            load(arguments[1], arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length));
            return;
        }
        for (String name : properties) if (!name.isEmpty()) System.setProperty(name, "1");
        for (int test = 0; 2 * test + 1 < arguments.length; test++) {
            int millis = Integer.parseInt(arguments[2 * test + 1]);
            RollworkRun run = test(given(test), millis, Integer.parseInt(arguments[2 * test + 2]));
            for (String field : run.fields(run.stdout, run.stderr, run.trace)) answer(field);
            collectGarbage();
            if (run.isStuck || run.failure.equals("time-limit")) return;
        }
    }

    private static void load(String method, String macros, String[] names) throws Exception {
        forget(shared);
        Map<String, byte[]> classes = new TreeMap<>();
        for (int at = 0; at < names.length; at++) classes.put(names[at].replace('/', '.'), given(at));
        classes = RollworkRewriter.rewritten(classes);
        fresh = new RollworkLoader(classes);
        shared = new RollworkLoader(classes);
        entry = new RollworkEntry(fresh, method);
        properties = macros.split(" ");
        answer(entry.complaint == null ? "" : entry.complaint);
    }

    private static RollworkRun test(byte[] input, int millis, int mostOutput) throws Exception {
        RollworkRun alone = run(fresh, input, millis, mostOutput);
        if (!entry.isCalled() || !alone.failure.isEmpty()) return alone;
        return run(shared, input, millis, mostOutput).comparedWith(alone);
    }

    private static RollworkRun run(RollworkLoader loader, byte[] input, int millis, int mostOutput)
            throws Exception {
        PrintStream trouble = System.err;
        run = new RollworkRun(entry, loader, SCRATCH, input, mostOutput);
        deadline = System.nanoTime() + millis * 1_000_000L;
        ticks = line = 0;
        run.start();
        System.setErr(trouble);
        if (run.floodsAFile()) run.end("output-limit", "", new StackTraceElement[0]);
        if (run.line == 0 && run.error.equals("java.lang.StackOverflowError") && line > 0) {
            run.line = line;
            run.trace += "  at a call (Main.java:" + line + ")\n";
        }
        run.isOver = true;
        forget(fresh);
        run.collect();
        return run;
    }

    /** This JVM collects only when its heap is full, and a browser never takes that memory back. */
    private static void collectGarbage() {
        if (System.currentTimeMillis() < nextCollection) return;
        System.gc();
        nextCollection = System.currentTimeMillis() + MILLIS_PER_COLLECTION;
    }

    /** Empties a copy's static fields. Each class sets its own up again when it is next used. */
    private static void forget(RollworkLoader loader) throws ReflectiveOperationException {
        for (int at = initialised.size() - 1; at >= 0; at--) {
            if (initialised.get(at).getClassLoader() != loader) continue;
            RollworkRewriter.forget(initialised.remove(at));
        }
    }

    public static void initialising(Class<?> type) {
        initialised.add(type);
    }

    /** At each call and each turn of a loop. */
    public static void tick() {
        if (--ticks > 0) return;
        if (run.floodsAFile()) run.end("output-limit", "", RollworkRun.here());
        if (System.nanoTime() > deadline) run.end("time-limit", "", RollworkRun.here());
        if (run.isOver) throw RollworkRun.STOP;
        ticks = TICKS_PER_LOOK;
    }

    /** Before an array is made. This JVM would let its size in bytes overflow. */
    public static int fits(int length) {
        if (length > LONGEST_ARRAY) throw new OutOfMemoryError("Java heap space");
        return length;
    }

    /** In place of `Thread.start`. Solutions start a thread only for its larger stack. */
    public static void start(Thread thread) {
        try {
            thread.run();
        } catch (Throwable thrown) {
            run.crash(thrown);
        }
    }

    private static byte[] given(int number) throws IOException {
        return RollworkRun.read(new File("/given", Integer.toString(number)), Integer.MAX_VALUE);
    }

    private static void answer(String field) throws IOException {
        FIELDS.write(field.concat("\n").getBytes(StandardCharsets.UTF_8));
        SEPARATORS.write(new byte[] {0x1e});
    }
}
