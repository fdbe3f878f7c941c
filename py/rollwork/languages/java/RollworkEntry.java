import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringTokenizer;

/** Where a solution starts: `main`, or the method that the judge calls. */
final class RollworkEntry {
    /** Why there is none, or null. */
    final String complaint;
    /** What the judge calls for all its tests in one process. Empty if it runs `main`. */
    private String method;
    private String className;

    RollworkEntry(RollworkLoader loader, String judgesMethod) throws ClassNotFoundException {
        for (String tried : new String[] {judgesMethod, ""}) {
            method = tried;
            className = likeliestClass(loader);
            if (className != null) break;
        }
        String wanted = judgesMethod.isEmpty() ? "public static void main(String[] args)"
                : "public int " + judgesMethod + "(int[][] board)";
        complaint = className == null ? "error: no class has a method " + wanted + "\n" : null;
    }

    boolean isCalled() {
        return !method.isEmpty();
    }

    /** Runs it. Gives what the judge would print of a method's result, or null for `main`. */
    String invoke(RollworkLoader loader, byte[] input) throws ReflectiveOperationException {
        Class<?> type = loader.loadClass(className);
        Method start = startOf(type);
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
        String[] rows = json.substring(0, json.lastIndexOf(']')).trim().split("]");
        int[][] matrix = new int[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            StringTokenizer cells = new StringTokenizer(rows[row], "[, \t\r\n");
            matrix[row] = new int[cells.countTokens()];
            for (int at = 0; at < matrix[row].length; at++) {
                matrix[row][at] = Integer.parseInt(cells.nextToken());
            }
        }
        return matrix;
    }

    /** A name that a judge would look for counts most, and then being public. */
    private String likeliestClass(RollworkLoader loader) throws ClassNotFoundException {
        String likeliest = null;
        int best = -1;
        for (String name : loader.classes.keySet()) {
            Class<?> type = loader.loadClass(name);
            boolean isUsual = ("." + name).endsWith(".Main") || ("." + name).endsWith(".Solution");
            int score = (isUsual ? 2 : 0) + (Modifier.isPublic(type.getModifiers()) ? 1 : 0);
            if (score > best && startOf(type) != null) {
                likeliest = name;
                best = score;
            }
        }
        return likeliest;
    }

    private Method startOf(Class<?> type) {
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
}
