import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/** A solution, compiled once and loaded afresh for each test. */
final class RollworkProgram {
    static final String LOADER = "solution";

    final Path folder;
    /** The compiler's complaints, or null. */
    final String errors;
    private final Map<String, byte[]> classes;
    /** What the judge calls for all its tests in one process. Empty if it runs `main`. */
    private String method;
    private String entry;
    private Loader shared;

    RollworkProgram(String source, String standIns, String method, Path folder) throws Exception {
        this.folder = folder;
        this.method = method;
        RollworkCompiler compiler = new RollworkCompiler(source, standIns, folder);
        classes = compiler.classes;
        errors = compiler.errors == null ? findEntry() : compiler.errors;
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
