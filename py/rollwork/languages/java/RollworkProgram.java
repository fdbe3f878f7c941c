import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A solution, compiled once and loaded afresh for each test. */
final class RollworkProgram {
    static final String LOADER = "solution";
    private static final int MOST_ERRORS = 3;

    final Path folder;
    /** The compiler's complaints, or null. */
    final String errors;
    private final Map<String, byte[]> classes = new TreeMap<>();
    /** What the judge calls for all its tests in one process. Empty if it runs `main`. */
    private String method;
    private String entry;
    private Loader shared;

    /** Classes that an earlier process has left in `folder` are used again. */
    RollworkProgram(String source, String standIns, String method, Path folder) throws Exception {
        this.folder = folder;
        this.method = method;
        Path compiled = folder.resolve("classes");
        String complaints = Files.exists(compiled) ? null : compile(source, standIns, compiled);
        if (complaints == null) {
            read(compiled);
            complaints = findEntry();
        }
        errors = complaints;
        shared = new Loader();
        // Loading these would otherwise count against the first test's time.
        String.format("%d", new Scanner("1").nextInt());
    }

    RollworkRun test(byte[] input, long millis, int mostOutput) throws Exception {
        RollworkRun alone = new RollworkRun(this, new Loader(), input, mostOutput).finish(millis);
        if (!isCalled() || !alone.failure.isEmpty()) return alone;
        RollworkRun among = new RollworkRun(this, shared, input, mostOutput).finish(millis);
        among.keepsState = !among.failure.isEmpty() || !among.stdout.equals(alone.stdout);
        return among;
    }

    boolean isCalled() {
        return !method.isEmpty();
    }

    /** Runs it. Gives what the judge would print of a method's result, or null for `main`. */
    String invoke(Loader loader, byte[] input) throws ReflectiveOperationException {
        Class<?> type = loader.loadClass(entry);
        Method start = entryOf(type);
        start.setAccessible(true);
        if (!isCalled()) {
            start.invoke(null, (Object) new String[0]);
            return null;
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return start.invoke(constructor.newInstance(), (Object) matrix(new String(input))) + "\n";
    }

    private static int[][] matrix(String json) {
        return Arrays.stream(json.replaceAll("\\s|\\[|]]", "").split("],"))
                .map(row -> Arrays.stream(row.split(",")).mapToInt(Integer::parseInt).toArray())
                .toArray(int[][]::new);
    }

    private static String compile(String source, String standIns, Path into) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) throw new IOException("This Java has no compiler. Install a JDK.");
        String path = Files.createDirectories(into).toString();
        // Inline concatenation needs no linking, which each test would otherwise pay for again.
        List<String> options = List.of(
                "-d", path, "-cp", path, "-g", "-proc:none", "-XDstringConcat=inline");
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<JavaFileObject> files = List.of(file("Main", source), file("StandIns", standIns));
        if (javac.getTask(Writer.nullWriter(), null, said, options, null, files).call()) {
            return null;
        }
        StringBuilder errors = new StringBuilder();
        said.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .forEach(each -> errors.append("Main.java:" + each.getLineNumber() + ": error: "
                        + each.getMessage(Locale.ROOT) + "\n"));
        return errors.toString();
    }

    private static JavaFileObject file(String name, String text) {
        URI address = URI.create("string:///" + name + ".java");
        return new SimpleJavaFileObject(address, JavaFileObject.Kind.SOURCE) {
            @Override public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            @Override public boolean isNameCompatible(String publicClass, Kind kind) {
                return !publicClass.endsWith("-info");
            }
        };
    }

    private void read(Path compiled) throws IOException {
        try (Stream<Path> paths = Files.walk(compiled)) {
            for (Path path : paths.filter(Files::isRegularFile).toArray(Path[]::new)) {
                String name = compiled.relativize(path).toString().replace(File.separatorChar, '.');
                classes.put(name.replaceAll("\\.class$", ""), Files.readAllBytes(path));
            }
        }
    }

    /** Chooses the class to run. Gives a complaint if none will do. */
    private String findEntry() throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        Loader loader = new Loader();
        for (String name : classes.keySet()) types.add(loader.loadClass(name));
        types.sort(Comparator
                .comparing((Class<?> type) -> !type.getName().matches("(.*\\.)?(Main|Solution)"))
                .thenComparing(type -> !Modifier.isPublic(type.getModifiers())));
        String wanted = isCalled() ? "public int " + method + "(int[][] board)"
                : "public static void main(String[] args)";
        for (String tried : List.of(method, "")) {
            method = tried;
            for (Class<?> type : types) {
                if (entryOf(type) != null) {
                    entry = type.getName();
                    return null;
                }
            }
        }
        return "error: no class has a method " + wanted + "\n";
    }

    private Method entryOf(Class<?> type) {
        try {
            if (isCalled()) {
                Method found = type.getDeclaredMethod(method, int[][].class);
                Class<?> result = found.getReturnType();
                return result == int.class || result == Integer.class ? found : null;
            }
            Method main = type.getDeclaredMethod("main", String[].class);
            return Modifier.isStatic(main.getModifiers()) ? main : null;
        } catch (NoSuchMethodException none) {
            return null;
        }
    }

    /** Each has static fields of its own. `StandIns` reaches the run through it. */
    final class Loader extends ClassLoader implements IntConsumer, UnaryOperator<String> {
        volatile RollworkRun run;

        Loader() {
            super(LOADER, ClassLoader.getPlatformClassLoader());
        }

        @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) throw new ClassNotFoundException(name);
            return defineClass(name, code, 0, code.length);
        }

        @Override public void accept(int status) {
            run.exit(status);
        }

        @Override public String apply(String name) {
            return run.path(name);
        }
    }
}
