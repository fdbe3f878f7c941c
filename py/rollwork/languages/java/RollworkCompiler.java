import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Compiles into memory, as not every class's name can be a file's on every system. */
final class RollworkCompiler {
    private static final int MOST_ERRORS = 3;

    final Map<String, byte[]> classes = new TreeMap<>();
    /** The compiler's complaints, or null. */
    String errors;

    /** Classes that an earlier process has left in `folder` are used again. */
    @SuppressWarnings("unchecked")
    RollworkCompiler(String source, String standIns, Path folder) throws Exception {
        Path kept = folder.resolve("classes");
        if (Files.exists(kept)) {
            try (ObjectInputStream file = new ObjectInputStream(Files.newInputStream(kept))) {
                classes.putAll((Map<String, byte[]>) file.readObject());
            }
        } else if (compile(source, standIns, folder.resolve("no-libraries"))) {
            try (ObjectOutputStream file = new ObjectOutputStream(Files.newOutputStream(kept))) {
                file.writeObject(classes);
            }
        }
    }

    private boolean compile(String source, String standIns, Path classPath) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) throw new IOException("This Java has no compiler. Install a JDK.");
        // Inline concatenation needs no linking, which each test would otherwise pay for again.
        List<String> options = List.of(
                "-cp", classPath.toString(), "-g", "-proc:none", "-XDstringConcat=inline");
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<JavaFileObject> files = List.of(file("Main", source), file("StandIns", standIns));
        JavaFileManager memory = new Memory(javac.getStandardFileManager(said, null, null));
        if (javac.getTask(Writer.nullWriter(), memory, said, options, null, files).call()) {
            return true;
        }
        errors = "";
        said.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .limit(MOST_ERRORS)
                .forEach(each -> errors += "Main.java:" + each.getLineNumber() + ": error: "
                        + each.getMessage(Locale.ROOT) + "\n");
        return false;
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

    private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        Memory(JavaFileManager files) {
            super(files);
        }

        @Override public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject source) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
