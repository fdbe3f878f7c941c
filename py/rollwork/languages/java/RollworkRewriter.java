import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassVisitor;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.FieldVisitor;
import jdk.internal.org.objectweb.asm.Label;
import jdk.internal.org.objectweb.asm.MethodVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;
import jdk.internal.org.objectweb.asm.Type;
import jdk.internal.org.objectweb.asm.commons.ClassRemapper;

/**
 * Makes a class fit for `RollworkPage`: it can be stopped, it says where it is, and its static
 * fields can be made fresh. Its static initialiser becomes an ordinary method, which is called
 * where a JVM would call it: on the first use of the class, in each test.
 */
final class RollworkRewriter extends ClassVisitor implements Opcodes {
    private static final String PAGE = "RollworkPage";
    private static final String IS_READY = "rollwork$isReady", PREPARE = "rollwork$prepare";
    private static final String INITIALISE = "rollwork$initialise", FORGET = "rollwork$forget";
    private static final int SHARED = ACC_PUBLIC | ACC_STATIC | ACC_SYNTHETIC;

    /** All the solution's classes, by their names with slashes. */
    private final Map<String, ClassReader> classes;
    private final String name;
    private final boolean isInterface;
    private final Map<String, String> staticFields = new TreeMap<>();
    private boolean hasInitialiser;

    static Map<String, byte[]> rewritten(Map<String, byte[]> given) {
        Map<String, ClassReader> classes = new HashMap<>();
        for (byte[] code : given.values()) {
            ClassReader reader = new ClassReader(code);
            classes.put(reader.getClassName(), reader);
        }
        RollworkNames names = new RollworkNames(classes.values());
        Map<String, byte[]> rewritten = new TreeMap<>();
        for (ClassReader reader : classes.values()) {
            ClassWriter writer = new ClassWriter(0);
            ClassVisitor to = new ClassRemapper(writer, names);
            reader.accept(new RollworkRewriter(classes, reader, to), 0);
            rewritten.put(reader.getClassName().replace('/', '.'), writer.toByteArray());
        }
        return rewritten;
    }

    static void forget(Class<?> type) throws ReflectiveOperationException {
        Method forget = type.getDeclaredMethod(FORGET);
        forget.setAccessible(true);
        forget.invoke(null);
    }

    private RollworkRewriter(Map<String, ClassReader> classes, ClassReader reader, ClassVisitor to) {
        super(ASM8, to);
        this.classes = classes;
        name = reader.getClassName();
        isInterface = isInterface(name);
    }

    @Override public FieldVisitor visitField(
            int access, String field, String type, String generics, Object constant) {
        if ((access & ACC_STATIC) != 0 && constant == null) {
            staticFields.put(field, type);
            if (!isInterface) access &= ~ACC_FINAL;
        }
        return super.visitField(access, field, type, generics, constant);
    }

    @Override public MethodVisitor visitMethod(
            int access, String method, String type, String generics, String[] thrown) {
        boolean isInitialiser = method.equals("<clinit>");
        hasInitialiser |= isInitialiser;
        if (isInitialiser) return new Body(super.visitMethod(SHARED, INITIALISE, type, null, null));
        Body body = new Body(super.visitMethod(access, method, type, generics, thrown));
        body.mayBeFirstUse = (access & ACC_STATIC) != 0 || method.equals("<init>");
        return body;
    }

    @Override public void visitEnd() {
        super.visitField(SHARED | (isInterface ? ACC_FINAL : 0), IS_READY, "Z", null, null);
        writePrepare(super.visitMethod(SHARED, PREPARE, "()V", null, null));
        writeForget(super.visitMethod(SHARED, FORGET, "()V", null, null));
    }

    private void writePrepare(MethodVisitor code) {
        Label done = new Label();
        code.visitFieldInsn(GETSTATIC, name, IS_READY, "Z");
        code.visitJumpInsn(IFNE, done);
        code.visitInsn(ICONST_1);
        code.visitFieldInsn(PUTSTATIC, name, IS_READY, "Z");
        code.visitLdcInsn(Type.getObjectType(name));
        code.visitMethodInsn(INVOKESTATIC, PAGE, "initialising", "(Ljava/lang/Class;)V", false);
        prepare(code, classes.get(name).getSuperName());
        for (String implemented : classes.get(name).getInterfaces()) prepare(code, implemented);
        if (hasInitialiser) code.visitMethodInsn(INVOKESTATIC, name, INITIALISE, "()V", isInterface);
        code.visitLabel(done);
        code.visitFrame(F_SAME, 0, null, 0, null);
        code.visitInsn(RETURN);
        code.visitMaxs(1, 0);
    }

    private void writeForget(MethodVisitor code) {
        staticFields.put(IS_READY, "Z");
        for (Map.Entry<String, String> field : staticFields.entrySet()) {
            code.visitInsn(switch (field.getValue().charAt(0)) {
                case 'L', '[' -> ACONST_NULL;
                case 'J' -> LCONST_0;
                case 'F' -> FCONST_0;
                case 'D' -> DCONST_0;
                default -> ICONST_0;
            });
            code.visitFieldInsn(PUTSTATIC, name, field.getKey(), field.getValue());
        }
        if (classes.get(name).getSuperName().equals("java/lang/Enum")) {
            emptyCache(code, "enumConstants", "[Ljava/lang/Object;");
            emptyCache(code, "enumConstantDirectory", "Ljava/util/Map;");
        }
        code.visitInsn(RETURN);
        code.visitMaxs(2, 0);
    }

    /** Or `valueOf` and `EnumMap` would give an earlier test's constants. This JVM allows it. */
    private void emptyCache(MethodVisitor code, String field, String type) {
        code.visitLdcInsn(Type.getObjectType(name));
        code.visitInsn(ACONST_NULL);
        code.visitFieldInsn(PUTFIELD, "java/lang/Class", field, type);
    }

    private void prepare(MethodVisitor code, String used) {
        if (!classes.containsKey(used)) return;
        code.visitMethodInsn(INVOKESTATIC, used, PREPARE, "()V", isInterface(used));
    }

    private boolean isInterface(String type) {
        return (classes.get(type).getAccess() & ACC_INTERFACE) != 0;
    }

    private boolean isThread(String type) {
        while (classes.containsKey(type)) type = classes.get(type).getSuperName();
        return type.equals("java/lang/Thread");
    }

    /** What is added leaves the stack as it was and has no branch, so the frames still hold. */
    private final class Body extends MethodVisitor {
        boolean mayBeFirstUse;
        /** The line of each place so far. A jump back to one is a loop, which begins there. */
        private final Map<Label, Integer> passed = new HashMap<>();
        private int line;

        Body(MethodVisitor to) {
            super(ASM8, to);
        }

        @Override public void visitCode() {
            if (mayBeFirstUse) prepare(mv, name);
        }

        @Override public void visitLabel(Label label) {
            super.visitLabel(label);
            passed.put(label, line);
        }

        @Override public void visitLineNumber(int number, Label start) {
            super.visitLineNumber(number, start);
            passed.put(start, line = number);
        }

        @Override public void visitJumpInsn(int opcode, Label target) {
            if (passed.containsKey(target)) {
                markLine(passed.get(target));
                tick(passed.get(target));
                markLine(line);
            }
            super.visitJumpInsn(opcode, target);
        }

        @Override public void visitFieldInsn(int opcode, String owner, String field, String type) {
            boolean isStatic = opcode == GETSTATIC || opcode == PUTSTATIC;
            if (isStatic && !owner.equals(name)) prepare(mv, owner);
            super.visitFieldInsn(opcode, owner, field, type);
        }

        @Override public void visitMethodInsn(
                int opcode, String owner, String method, String type, boolean isOfInterface) {
            if (opcode == INVOKEVIRTUAL && method.concat(type).equals("start()V") && isThread(owner)) {
                super.visitMethodInsn(INVOKESTATIC, PAGE, "start", "(Ljava/lang/Thread;)V", false);
                return;
            }
            if (classes.containsKey(owner)) tick(line);
            super.visitMethodInsn(opcode, owner, method, type, isOfInterface);
        }

        @Override public void visitIntInsn(int opcode, int operand) {
            if (opcode == NEWARRAY) super.visitMethodInsn(INVOKESTATIC, PAGE, "fits", "(I)I", false);
            super.visitIntInsn(opcode, operand);
        }

        @Override public void visitTypeInsn(int opcode, String type) {
            if (opcode == ANEWARRAY) super.visitMethodInsn(INVOKESTATIC, PAGE, "fits", "(I)I", false);
            super.visitTypeInsn(opcode, type);
        }

        @Override public void visitMaxs(int stack, int locals) {
            super.visitMaxs(stack + 1, locals);
        }

        private void markLine(int number) {
            Label here = new Label();
            super.visitLabel(here);
            super.visitLineNumber(number, here);
        }

        private void tick(int number) {
            super.visitIntInsn(SIPUSH, number);
            super.visitFieldInsn(PUTSTATIC, PAGE, "line", "I");
            super.visitMethodInsn(INVOKESTATIC, PAGE, "tick", "()V", false);
        }
    }
}
