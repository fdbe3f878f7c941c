package rollwork;

import java.io.FileDescriptor;
import java.util.AbstractMap;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/** What a solution calls in place of things that would reach outside its own test. */
public final class StandIns {
    public static void exit(int status) {
        ((IntConsumer) StandIns.class.getClassLoader()).accept(status);
    }

    @SuppressWarnings("unchecked")
    public static String path(String name) {
        return ((UnaryOperator<String>) StandIns.class.getClassLoader()).apply(name);
    }

    public static String path(FileDescriptor file) {
        if (file == FileDescriptor.in) return path("stdin");
        return path(file == FileDescriptor.out ? "stdout" : "stderr");
    }

    public static <T> T path(T notAName) {
        return notAName;
    }

    /** LeetCode has JavaFX's in scope. */
    public static class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        public Pair(K key, V value) {
            super(key, value);
        }
    }
}
