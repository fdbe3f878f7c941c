import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One test: the solution's streams, files and threads, and how it ended. */
final class RollworkRun {
    private static final long STACK = 64L << 20;
    private static final int MOST_NOISE = 20_000_000, NOISE_KEPT = 4_000, MOST_FRAMES = 5;
    private static final int LOOK_EVERY = 20, GRACE = 200;
    private static final String PRINTED = "stdout", FILED = "judged-output";
    private static final Error STOP = new Error("The test is over.");
    private static final ThreadGroup THREADS = new ThreadGroup("solution") {
        @Override public void uncaughtException(Thread thread, Throwable error) {
            ClassLoader loader = thread.getContextClassLoader();
            if (loader instanceof RollworkProgram.Loader) {
                ((RollworkProgram.Loader) loader).run.crash(error);
            }
        }
    };
    /** Given up when a solution has filled the heap, so that we can still say so. */
    private static byte[] reserve = new byte[8 << 20];

    String stdout = "", stderr = "", failure = "", error = "", trace = "", prints = "";
    int line;
    /** Whether it did otherwise when it ran alone. */
    boolean keepsState;
    /** Whether this JVM is unfit for more tests. No Java since 20 can stop a thread. */
    volatile boolean isStuck;

    private final RollworkProgram program;
    private final RollworkProgram.Loader loader;
    private final byte[] input;
    private final Sink out, noise = new Sink(MOST_NOISE);
    private volatile Path folder;
    private volatile boolean isOver;

    RollworkRun(RollworkProgram program, RollworkProgram.Loader loader, byte[] input, int most) {
        this.program = program;
        this.loader = loader;
        this.input = input;
        out = new Sink(most);
    }

    RollworkRun finish(long millis) throws IOException, InterruptedException {
        loader.run = this;
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new PrintStream(program.isCalled() ? noise : out, true, "UTF-8"));
        System.setErr(new PrintStream(noise, true, "UTF-8"));
        Thread main = new Thread(THREADS, this::start, "main", STACK);
        main.setContextClassLoader(loader);
        main.setDaemon(false);
        main.start();
        watch(System.nanoTime() + (millis + GRACE) * 1_000_000);
        isOver = true;
        for (Thread thread : threads()) {
            thread.interrupt();
            if (!isStuck) thread.join(GRACE);
            isStuck |= isRunning(thread);
        }
        collect();
        return this;
    }

    private void start() {
        try {
            String result = program.invoke(loader, input);
            if (result != null) out.write(result.getBytes(StandardCharsets.UTF_8));
        } catch (Throwable thrown) {
            crash(thrown);
        }
    }

    /** As in a JVM of its own, the run lasts until its last thread that is no daemon ends. */
    private void watch(long deadline) throws InterruptedException {
        while (!isOver) {
            try {
                Thread busy = busiest();
                // One look can miss both a thread that is ending and the one that it has started.
                if (busy == null) busy = busiest();
                boolean isFlooding = size(PRINTED) + size(FILED) > out.most;
                if (isFlooding || busy != null && System.nanoTime() > deadline) {
                    StackTraceElement[] frames = {};
                    if (busy != null) frames = busy.getStackTrace();
                    isStuck = busy != null;
                    end(isFlooding ? "output-limit" : "time-limit", "", frames);
                }
                if (busy == null) return;
                busy.join(LOOK_EVERY);
            } catch (OutOfMemoryError full) {
                reserve = null;
            }
        }
    }

    private Thread busiest() {
        Thread busy = null;
        for (Thread thread : threads()) {
            if (!thread.isDaemon() && (busy == null || isRunning(thread))) busy = thread;
        }
        return busy;
    }

    private static boolean isRunning(Thread thread) {
        return thread.getState() == Thread.State.RUNNABLE;
    }

    private Thread[] threads() {
        Thread[] all = new Thread[THREADS.activeCount() + 16];
        return Arrays.stream(all, 0, THREADS.enumerate(all))
                .filter(thread -> thread.getContextClassLoader() == loader)
                .toArray(Thread[]::new);
    }

    synchronized void exit(int status) {
        if (status != 0) end("runtime-error", "System.exit(" + status + ")", here());
        isOver = true;
        throw STOP;
    }

    private synchronized void crash(Throwable thrown) {
        while ((thrown instanceof InvocationTargetException
                || thrown instanceof ExceptionInInitializerError) && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
            isStuck = true;
        }
        end("runtime-error", thrown.toString(), thrown.getStackTrace());
    }

    /** Only the first ending counts: what follows it is the solution being unwound. */
    private synchronized void end(String kind, String message, StackTraceElement[] frames) {
        if (isOver) return;
        failure = kind;
        error = message.split(":", 2)[0];
        trace = message.isEmpty() ? "" : message + "\n";
        int shown = 0;
        for (int at = 0; at < frames.length && shown < MOST_FRAMES; at++) {
            if (!isTheUsers(frames[at])) continue;
            if (shown == 0) {
                line = Math.max(0, frames[at].getLineNumber());
                if (at > 0 && frames[at - 1].getModuleName() != null) {
                    trace += called(frames[at - 1]) + "\n";
                }
            }
            String call = called(frames[at]) + "(Main.java:" + frames[at].getLineNumber() + ")\n";
            if (!trace.contains(call)) {
                trace += call;
                shown++;
            }
        }
        isOver = true;
    }

    private static boolean isTheUsers(StackTraceElement frame) {
        return RollworkProgram.LOADER.equals(frame.getClassLoaderName())
                && !frame.getClassName().startsWith("rollwork.");
    }

    private static String called(StackTraceElement frame) {
        return "  at " + frame.getClassName() + "." + frame.getMethodName();
    }

    private static StackTraceElement[] here() {
        return new Throwable().getStackTrace();
    }

    /** Every file that the solution names lies in a clean folder, as on a judge. */
    synchronized String path(String given) {
        try {
            if (folder == null) folder = Files.createTempDirectory(program.folder, "test");
            String name = given.replaceAll(".*[/\\\\:]", "");
            if (name.equals("stdin")) Files.write(folder.resolve(name), input);
            return folder + File.separator + name;
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }

    private long size(String name) {
        return folder == null ? 0 : folder.resolve(name).toFile().length();
    }

    private String written(String name) throws IOException {
        if (size(name) == 0) return "";
        try (InputStream file = Files.newInputStream(folder.resolve(name))) {
            return new String(file.readNBytes(out.most), StandardCharsets.UTF_8);
        }
    }

    private synchronized void collect() throws IOException {
        stdout = out.text() + written(PRINTED);
        stderr = noise.text();
        if (size(FILED) > 0) { // Then what was printed is only for debugging.
            stderr = stdout + stderr;
            stdout = written(FILED);
        }
        stderr = stderr.substring(Math.max(0, stderr.length() - NOISE_KEPT));
        if (folder != null) {
            trace = trace.replace(folder + File.separator, "");
            stderr = stderr.replace(folder + File.separator, "");
            delete(folder.toFile());
        }
    }

    static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) Arrays.stream(inside).forEach(RollworkRun::delete);
        file.delete();
    }

    /** In the order that `outcomes.py` reads them. */
    List<String> fields(String stdout, String stderr, String trace) {
        return List.of(stdout, stderr, trace, failure, error, "" + line, keepsState ? "1" : "");
    }

    private final class Sink extends OutputStream {
        final int most;
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

        Sink(int most) {
            this.most = most;
        }

        @Override public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override public void write(byte[] more, int start, int length) {
            ClassLoader writer = Thread.currentThread().getContextClassLoader();
            boolean isLeftOver = writer != loader && writer instanceof RollworkProgram.Loader;
            if (isOver || isLeftOver) throw STOP;
            int room = most - bytes.size();
            bytes.write(more, start, Math.max(0, Math.min(length, room)));
            if (length > room) {
                end("output-limit", "", here());
                throw STOP;
            }
        }

        String text() {
            return bytes.toString(StandardCharsets.UTF_8);
        }
    }
}
