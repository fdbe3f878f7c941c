/**
 * Put after a solution that `recorder.py` has rewritten: one call of a method, with its variables.
 * It prints the records that `recording/reader.py` reads. Library classes have their whole names,
 * as a solution may have a `Map` of its own.
 *
 * A value is walked twice: first only to hash it, and again to print it if the hash is new.
 */
final class RollworkFrame {
    /** A list is whole up to LONGEST items, and otherwise has its HEAD. A grid's row has WIDEST. */
    private static final int LONGEST = 500, HEAD = 200, WIDEST = 22, MOST_VALUES = 640, DEEPEST = 5;

    static final java.io.PrintStream out = new java.io.PrintStream(System.out, true, java.nio.charset.StandardCharsets.UTF_8) {
        @Override public void close() { flush(); }
    };
    private static final java.io.PrintStream records = System.out;
    private static final RollworkFrame[] latest = new RollworkFrame[RW_FUNCTIONS];
    private static final Last[] last = new Last[RW_LABELS];
    private static final int[] costs = new int[RW_LABELS];
    private static final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    private static final StringBuilder text = new StringBuilder();
    private static int calls, count, written, values;
    private static long hash;
    private static boolean isHashing, isBusy;
    static final RollworkFrame statics = new RollworkFrame(0, RW_GLOBALS);

    private static final class Slot { int label; Object value; java.lang.reflect.Field field; }
    private static final class Last { Object value; long hash; int seenAt; }

    private final int function, call = calls++;
    private final RollworkFrame hidden;
    private final Slot[] slots;

    RollworkFrame(int function, int size) {
        this.function = function;
        slots = new Slot[size];
        hidden = latest[function];
        latest[function] = this;
    }

    void leave() { latest[function] = hidden; }

    Object bind(int slot, int label, Object value) {
        if (slots[slot] == null) slots[slot] = new Slot();
        slots[slot].label = label;
        slots[slot].value = value;
        return null;
    }

    void field(int slot, int label, Class<?> type, Object owner, String name) {
        for (java.lang.reflect.Field field : fieldsOf(type)) {
            if (!field.getName().equals(name)) continue;
            bind(slot, label, owner);
            slots[slot].field = field;
        }
    }

    boolean pass(int point, int live, int isWide, boolean value, Object bound) { note(point, live, isWide); return value; }
    int pass(int point, int live, int isWide, int value, Object bound) { note(point, live, isWide); return value; }
    char pass(int point, int live, int isWide, char value, Object bound) { note(point, live, isWide); return value; }
    <T> T pass(int point, int live, int isWide, T value, Object bound) { note(point, live, isWide); return value; }

    int key(int key, int value) { key(key, (Object) value); return value; }
    char key(int key, char value) { key(key, (Object) value); return value; }
    long key(int key, long value) { key(key, (Object) value); return value; }
    <T> T key(int key, T value) {
        if (isBusy) return value;
        text.append('\2').append(key).append(',').append(call).append(',');
        showKey(value);
        send();
        return value;
    }

    void note(int point, int live, int isWide) {
        if (isBusy) return; // A collection that is being shown has called the solution.
        if (++count > RW_MOST_RECORDS || written > RW_MOST_CHARACTERS) {
            isBusy = true;
            text.append('\2');
            send();
            System.exit(0);
        }
        isBusy = true;
        if (function > 0) for (int at = live; at < slots.length; at++) slots[at] = null;
        text.setLength(0); // A stack overflow may have left half a record.
        text.append('\2').append(point).append(',').append(call);
        try {
            compare(isWide > 0);
            for (RollworkFrame frame : latest) if (frame != null && frame != this) frame.compare(isWide > 0);
        } finally {
            isBusy = isHashing = false;
        }
        for (int label = 0; label < last.length; label++) {
            if (last[label] == null || last[label].seenAt == count) continue;
            last[label] = null;
            text.append(',').append(label).append(",[]");
        }
        send();
    }

    private void compare(boolean isWide) {
        for (int at = slots.length - 1; at >= 0; at--) {
            Slot slot = slots[at];
            if (slot == null) continue;
            Last before = last[slot.label];
            if (before != null && before.seenAt == count) continue;
            Object value = slot.field == null ? slot.value : read(slot.field, slot.value);
            if (before != null && before.value == value && !isWide) {
                before.seenAt = count;
                continue;
            }
            hash = values = 0;
            isHashing = true;
            boolean isCostly = costs[slot.label] > RW_COSTLY && 2 * written > RW_MOST_CHARACTERS;
            boolean isShown = isCostly || show(value, 0, 0);
            isHashing = false;
            if (!isShown) continue;
            boolean isNew = before == null || before.hash != hash;
            if (before == null) last[slot.label] = before = new Last();
            before.value = value;
            before.hash = hash;
            before.seenAt = count;
            if (!isNew) continue;
            text.append(',').append(slot.label).append(',');
            values = 0;
            costs[slot.label] -= text.length();
            if (isCostly) word("\u2026");
            else show(value, 0, 0);
            costs[slot.label] += text.length();
        }
    }

    private static void send() {
        byte[] bytes = text.append('\3').toString().getBytes(java.nio.charset.StandardCharsets.ISO_8859_1);
        text.setLength(0);
        written += bytes.length;
        records.write(bytes, 0, bytes.length);
        records.flush();
    }

    private static void put(String part) {
        if (isHashing) hash = hash * 1000003 + part.hashCode();
        else text.append(part);
    }

    private static void quote(String part) {
        values += 1 + java.lang.Math.min(part.length(), HEAD) / 4;
        if (isHashing) {
            put("\"");
            put(part);
            return;
        }
        text.append('"');
        for (int at = 0; at < part.length() && at < HEAD; at++) {
            char letter = part.charAt(at);
            if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\') text.append(letter);
            else text.append("\\u").append(Integer.toHexString(0x10000 + letter), 1, 5);
        }
        text.append('"');
    }

    private static void word(String word) {
        put("[");
        quote(word);
        put(",null]");
    }

    private static void showKey(Object key) {
        if (key instanceof Number || key instanceof Boolean) quote(key.toString());
        else if (key instanceof String || key instanceof Character) quote("'" + key + "'");
        else if (key instanceof Enum) quote(((Enum<?>) key).name());
        else quote("@" + Integer.toHexString(System.identityHashCode(key)));
    }

    /** Whether it is worth showing. `rows` is the length of the list that it is in. */
    private static boolean show(Object value, int depth, int rows) {
        values++;
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            long number = ((Number) value).longValue();
            if (isHashing) hash = hash * 0x9E3779B97F4A7C15L + number + 1;
            else text.append(number);
        } else if (value == null || value instanceof Boolean) put(String.valueOf(value));
        else if (value instanceof Character) quote(value.toString());
        else if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer) {
            String letters = value.toString();
            if (letters.length() == 1) put("{\"\":");
            quote(letters);
            if (letters.length() == 1) put("}");
        } else if (value instanceof Number) word(value.toString());
        else if (value instanceof Enum) word(((Enum<?>) value).name());
        else if (depth > DEEPEST) word("\u2026");
        else if (value.getClass().isArray()) showList("list", value, java.lang.reflect.Array.getLength(value), depth, rows);
        else if (value instanceof java.util.Collection) {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            String kind = value instanceof java.util.Set ? "set" : value instanceof java.util.Queue ? "deque" : "list";
            showList(kind, items.iterator(), items.size(), depth, rows);
        } else if (value instanceof java.util.Map) showMap((java.util.Map<?, ?>) value, depth);
        else return showObject(value, depth);
        return true;
    }

    private static void showList(String kind, Object items, int length, int depth, int rows) {
        int most = java.lang.Math.min(length, rows > 8 ? WIDEST : length > LONGEST ? HEAD : length), at = 0;
        put("[\"");
        put(kind);
        put("\",[");
        if (isHashing && items instanceof int[]) { // Most of the time goes here.
            int[] numbers = (int[]) items;
            long sum = hash + length;
            for (; at < most; at++) sum = sum * 0x9E3779B97F4A7C15L + numbers[at];
            hash = sum;
            values += most;
        } else if (isHashing && items instanceof boolean[]) {
            boolean[] flags = (boolean[]) items;
            long sum = hash + length;
            for (; at < most; at++) sum = sum * 0x9E3779B97F4A7C15L + (flags[at] ? 2 : 1);
            hash = sum;
            values += most;
        }
        for (; at < most && (values <= MOST_VALUES || at < 12 && values <= 2 * MOST_VALUES); at++) {
            if (at > 0 && !isHashing) text.append(',');
            if (items instanceof int[]) {
                text.append(((int[]) items)[at]);
                values++;
            } else if (items instanceof java.util.Iterator) show(((java.util.Iterator<?>) items).next(), depth + 1, length);
            else show(itemOf(items, at), depth + 1, length);
        }
        if (at < length) put(at > 0 ? ",[\"\\u2026\",null]" : "[\"\\u2026\",null]");
        put("]]");
    }

    /** `Object[]` comes last, as the page's JVM takes any array for one. */
    private static Object itemOf(Object array, int at) {
        if (array instanceof boolean[]) return ((boolean[]) array)[at];
        if (array instanceof char[]) return ((char[]) array)[at];
        if (array instanceof long[]) return ((long[]) array)[at];
        if (array instanceof double[]) return ((double[]) array)[at];
        if (array instanceof float[]) return ((float[]) array)[at];
        if (array instanceof short[]) return ((short[]) array)[at];
        if (array instanceof byte[]) return ((byte[]) array)[at];
        if (array instanceof int[]) return ((int[]) array)[at];
        return ((Object[]) array)[at];
    }

    private static void showMap(java.util.Map<?, ?> map, int depth) {
        String comma = "";
        put("[\"dict\",{");
        for (java.util.Map.Entry<?, ?> entry : map.entrySet()) {
            if (values > MOST_VALUES) break;
            put(comma);
            showKey(entry.getKey());
            put(":");
            show(entry.getValue(), depth + 1, map.size());
            comma = ",";
        }
        put("}]");
    }

    private static boolean showObject(Object value, int depth) {
        Class<?> type = value.getClass();
        String name = type.getName(), comma = "";
        boolean isOwn = type.getClassLoader() == RollworkFrame.class.getClassLoader() && !type.isSynthetic();
        if (!isOwn && !name.equals("java.awt.Point")) {
            word("\u2026");
            return false;
        }
        put("[");
        quote(name.substring(java.lang.Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1));
        put(",{");
        for (java.lang.reflect.Field field : fieldsOf(type)) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            put(comma);
            quote(isHashing ? field.getName() : "." + field.getName());
            put(":");
            show(read(field, value), depth + 1, 0);
            comma = ",";
        }
        put("}]");
        return true;
    }

    private static java.lang.reflect.Field[] fieldsOf(Class<?> type) {
        java.lang.reflect.Field[] found = fields.get(type);
        if (found != null) return found;
        boolean isOwn = type.getClassLoader() == RollworkFrame.class.getClassLoader();
        fields.put(type, found = isOwn ? type.getDeclaredFields() : type.getFields());
        if (isOwn) for (java.lang.reflect.Field field : found) field.setAccessible(true);
        return found;
    }

    private static Object read(java.lang.reflect.Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        } catch (InternalError unsupported) { // The page's JVM cannot read a `char` or `float` field.
            return new Object();
        }
    }

    /** The input, as LeetCode hands it to a method. */
    static int[][] board() throws java.io.IOException {
        String[] words = new String(System.in.readAllBytes()).replaceAll("[^-\\d]+", " ").trim().split(" ");
        int side = (int) java.lang.Math.round(java.lang.Math.sqrt(words.length));
        int[][] board = new int[side][side];
        for (int at = 0; at < side * side; at++) board[at / side][at % side] = Integer.parseInt(words[at]);
        return board;
    }
}
