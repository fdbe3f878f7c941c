import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/** A copy of a solution, with static fields of its own. `StandIns` reaches the run through it. */
final class RollworkLoader extends ClassLoader implements IntConsumer, UnaryOperator<String> {
    final Map<String, byte[]> classes;
    volatile RollworkRun run;

    RollworkLoader(Map<String, byte[]> classes) {
        super("solution", ClassLoader.getPlatformClassLoader());
        this.classes = classes;
        clearAssertionStatus(); // `assert` is off on a judge, but not in the page's JVM.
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
