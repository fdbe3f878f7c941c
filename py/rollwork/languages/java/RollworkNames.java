import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.commons.Remapper;

/**
 * What `RollworkRewriter` renames. `Scanner` becomes its quick stand-in, where that will do. Fields
 * and an enum's constants get back the names that `page_source.py` has had to respell, since a
 * running program can see those.
 */
final class RollworkNames extends Remapper {
    private static final int METHOD_REFERENCE = 10;
    private static final Pattern RESPELT = Pattern.compile("_u(0[0-9A-F]{5})");
    private static final String SCANNER = "java/util/Scanner";
    private static final Set<String> QUICK_SCANNER_HAS = Set.of(
            "<init>(Ljava/io/InputStream;)V", "nextInt()I", "nextLong()J", "hasNextInt()Z",
            "hasNext()Z", "next()Ljava/lang/String;", "hasNextLine()Z",
            "nextLine()Ljava/lang/String;", "close()V");

    private boolean scansPlainly = true;

    RollworkNames(Collection<ClassReader> classes) {
        for (ClassReader reader : classes) scansPlainly &= scansPlainly(reader);
    }

    @Override public String map(String type) {
        return scansPlainly && type.equals(SCANNER) ? "RollworkScanner" : type;
    }

    @Override public String mapFieldName(String owner, String name, String type) {
        return asWritten(name);
    }

    @Override public Object mapValue(Object constant) {
        return constant instanceof String text ? asWritten(text) : super.mapValue(constant);
    }

    private static String asWritten(String text) {
        if (!text.contains("_u0")) return text;
        return RESPELT.matcher(text)
                .replaceAll(found -> Character.toString(Integer.parseInt(found.group(1), 16)));
    }

    /** Whether `RollworkScanner` has all that the class asks of a `Scanner`. */
    private static boolean scansPlainly(ClassReader reader) {
        char[] room = new char[reader.getMaxStringLength()];
        for (int index = 1; index < reader.getItemCount(); index++) {
            int at = reader.getItem(index);
            if (at == 0 || reader.readByte(at - 1) != METHOD_REFERENCE) continue;
            if (!reader.readClass(at, room).equals(SCANNER)) continue;
            int named = reader.getItem(reader.readUnsignedShort(at + 2));
            String method = reader.readUTF8(named, room).concat(reader.readUTF8(named + 2, room));
            if (!QUICK_SCANNER_HAS.contains(method)) return false;
        }
        return true;
    }
}
