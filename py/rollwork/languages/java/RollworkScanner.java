import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Scanner;

/**
 * Stands in for `Scanner` in the page, where its regular expressions would take most of a check's
 * time. It answers only what is plain. Anything else hands the rest of the input to a real
 * `Scanner`, so that odd input and every exception are as on a JDK.
 */
public final class RollworkScanner implements Iterator<String>, Closeable {
    private static final int CHUNK = 8192, MOST_DIGITS = 9;

    private final InputStream source;
    private byte[] bytes = new byte[CHUNK];
    private int at, filled;
    /** The token that `findToken` found, and its value if `findNumber` did. */
    private int start, end, number;
    private Scanner real;

    public RollworkScanner(InputStream source) {
        this.source = source;
    }

    public int nextInt() {
        if (!findNumber()) return real().nextInt();
        at = end;
        return number;
    }

    public long nextLong() {
        return findNumber() ? nextInt() : real().nextLong();
    }

    public boolean hasNextInt() {
        return findNumber() || hasNext() && real().hasNextInt();
    }

    @Override public boolean hasNext() {
        return findToken() || (real != null || start < filled) && real().hasNext();
    }

    @Override public String next() {
        return findToken() ? text(start, at = end) : real().next();
    }

    public boolean hasNextLine() {
        return real == null ? has(at) : real.hasNextLine();
    }

    public String nextLine() {
        for (int to = at; real == null && has(to) && bytes[to] != '\r' && bytes[to] > 0; to++) {
            if (bytes[to] != '\n') continue;
            String line = text(at, to);
            at = to + 1;
            return line;
        }
        return real().nextLine();
    }

    @Override public void close() {
        real = Closed.SCANNER;
        try {
            source.close();
        } catch (IOException ignored) { // As `Scanner` does.
        }
    }

    private boolean findToken() {
        if (real != null) return false;
        int from = at;
        while ((from < filled || has(from)) && (bytes[from] == ' ' || bytes[from] == '\n')) from++;
        int to = from;
        while ((to < filled || has(to)) && bytes[to] > ' ') to++;
        start = from;
        end = to;
        return to > from && (to == filled || bytes[to] == ' ' || bytes[to] == '\n');
    }

    private boolean findNumber() {
        if (!findToken()) return false;
        int first = bytes[start] == '-' ? start + 1 : start, value = 0;
        if (first == end || end - first > MOST_DIGITS) return false;
        for (int index = first; index < end; index++) {
            int digit = bytes[index] - '0';
            if (digit < 0 || digit > 9) return false;
            value = 10 * value + digit;
        }
        number = first > start ? -value : value;
        return true;
    }

    /** Whether the input reaches so far. Like `Scanner`, it takes an error for the end. */
    private boolean has(int index) {
        if (index < filled) return true;
        if (filled + CHUNK > bytes.length) bytes = Arrays.copyOf(bytes, 2 * bytes.length);
        try {
            filled += Math.max(0, source.read(bytes, filled, CHUNK));
        } catch (IOException ended) {
            return false;
        }
        return index < filled;
    }

    private String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.ISO_8859_1);
    }

    private Scanner real() {
        if (real == null) {
            InputStream unread = new ByteArrayInputStream(bytes, at, filled - at);
            real = new Scanner(new SequenceInputStream(unread, source), StandardCharsets.UTF_8);
        }
        return real;
    }

    /** Made once, as making a `Scanner` is slow too. */
    private static final class Closed {
        static final Scanner SCANNER = new Scanner("");

        static {
            SCANNER.close();
        }
    }
}
