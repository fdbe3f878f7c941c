import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One test, on a JDK or in the page: the solution's streams and files, and how it ended. */
final class RollworkRun {
    static final Error STOP = new Error("The test is over.");
    private static final int MOST_NOISE = 20_000_000, NOISE_KEPT = 4_000, MOST_FRAMES = 5;
    private static final String PRINTED = "stdout", FILED = "judged-output";
    /** Given up when a solution has filled the heap, so that we can still say so. */
    static byte[] reserve = new byte[8 << 20];

    String stdout = "", stderr = "", failure = "", error = "", trace = "", prints = "";
    int line;
    /** Whether it did otherwise when it ran alone. */
    boolean keepsState;
    /** Whether this JVM is unfit for more tests. No Java since 20 can stop a thread. */
    volatile boolean isStuck;
    volatile boolean isOver;

    private final RollworkEntry entry;
    private final RollworkLoader loader;
    private final File scratch;
    private final byte[] input;
    private final Sink out, noise = new Sink(MOST_NOISE);
    private final Set<File> named = new HashSet<>();
    private volatile File folder;

    RollworkRun(RollworkEntry entry, RollworkLoader loader, File scratch, byte[] input, int most) {
        this.entry = entry;
        this.loader = loader;
        this.scratch = scratch;
        this.input = input;
        out = new Sink(most);
        loader.run = this;
        System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
        System.setOut(new Printer(entry.isCalled() ? noise : out));
        System.setErr(new Printer(noise));
    }

    void start() {
        try {
            String result = entry.invoke(loader, input);
            if (result != null) out.write(result.getBytes(StandardCharsets.UTF_8));
        } catch (Throwable thrown) {
            crash(thrown);
        }
    }

    RollworkRun comparedWith(RollworkRun alone) {
        keepsState = !failure.isEmpty() || !stdout.equals(alone.stdout);
        return this;
    }

    synchronized void exit(int status) {
        if (status != 0) end("runtime-error", "System.exit(" + status + ")", here());
        isOver = true;
        throw STOP;
    }

    synchronized void crash(Throwable thrown) {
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
    synchronized void end(String kind, String message, StackTraceElement[] frames) {
        if (isOver) return;
        failure = kind;
        error = message.split(":", 2)[0];
        trace = message.isEmpty() ? "" : message + "\n";
        int shown = 0;
        for (int at = 0; at < frames.length && shown < MOST_FRAMES; at++) {
            if (!isTheUsers(frames[at])) continue;
            if (shown == 0) {
                line = Math.max(0, frames[at].getLineNumber());
                if (at > 0 && classOf(frames[at - 1]).startsWith("java.")) {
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

    private boolean isTheUsers(StackTraceElement frame) {
        String name = classOf(frame);
        return loader.classes.containsKey(name) && !name.startsWith("rollwork.");
    }

    /** The page's JVM writes slashes, and has a stand-in for `Scanner`. */
    private static String classOf(StackTraceElement frame) {
        String name = frame.getClassName().replace('/', '.');
        return name.equals("RollworkScanner") ? "java.util.Scanner" : name;
    }

    private static String called(StackTraceElement frame) {
        return "  at " + classOf(frame) + "." + frame.getMethodName();
    }

    static StackTraceElement[] here() {
        return new Throwable().getStackTrace();
    }

    /** Every file that the solution names lies in a clean folder, as on a judge. */
    synchronized String path(String given) {
        if (folder == null) {
            folder = new File(scratch, "test" + System.nanoTime());
            folder.mkdirs();
        }
        File file = new File(folder, given.replaceAll(".*[/\\\\:]", ""));
        named.add(file);
        if (file.getName().equals("stdin")) {
            try (OutputStream stdin = new FileOutputStream(file)) {
                stdin.write(input);
            } catch (IOException failed) {
                throw new UncheckedIOException(failed);
            }
        }
        return file.getPath();
    }

    boolean floodsAFile() {
        return size(PRINTED) + size(FILED) > out.most;
    }

    private long size(String name) {
        return folder == null ? 0 : new File(folder, name).length();
    }

    private String written(String name) throws IOException {
        if (size(name) == 0) return "";
        return new String(read(new File(folder, name), out.most), StandardCharsets.UTF_8);
    }

    /** The page's JVM lacks `FileInputStream.readNBytes`. */
    static byte[] read(File file, int most) throws IOException {
        byte[] content = new byte[(int) Math.min(file.length(), most)];
        try (DataInputStream stream = new DataInputStream(new FileInputStream(file))) {
            stream.readFully(content);
        }
        return content;
    }

    synchronized void collect() throws IOException {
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
            for (File file : named) file.delete(); // The page's JVM cannot list a folder.
            folder.delete();
        }
    }

    static void delete(File file) {
        File[] inside = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        if (inside != null) for (File each : inside) delete(each);
        file.delete();
    }

    /** In the order that `outcomes.py` reads them. */
    List<String> fields(String stdout, String stderr, String trace) {
        return List.of(stdout, stderr, trace, failure, error, "" + line, keepsState ? "1" : "");
    }

    /** The commonest calls skip the encoder and its buffers, which are slow in the page. */
    private static final class Printer extends PrintStream {
        Printer(Sink sink) {
            super(sink, true, StandardCharsets.UTF_8);
        }

        @Override public synchronized void print(String text) {
            byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
            if (out != null) ((Sink) out).write(bytes, 0, bytes.length); // It is null once closed.
        }

        @Override public void println(String text) {
            print(String.valueOf(text).concat(System.lineSeparator()));
        }

        @Override public void println(int number) {
            println(Integer.toString(number));
        }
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
            boolean isLeftOver = writer != loader && writer instanceof RollworkLoader;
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
