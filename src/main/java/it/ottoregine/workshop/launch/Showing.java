package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.probe.Wire;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Writes the bytecode that hands every variable in scope to the probe. */
final class Showing {
    private static final String SHOW = "(Ljava/lang/Object;Ljava/lang/String;)V";

    /** The classes that box the primitive types, in the order of their sorts in ASM. */
    private static final List<String> BOXES =
            List.of("Void", "Boolean", "Character", "Byte", "Short", "Integer", "Float", "Long", "Double");

    private final ClassNode type;
    private final MethodNode method;
    private final List<AbstractInsnNode> original;

    Showing(ClassNode type, MethodNode method, List<AbstractInsnNode> original) {
        this.type = type;
        this.method = method;
        this.original = original;
    }

    /** Takes a line's start, or a return, whose value is shown too. */
    InsnList at(AbstractInsnNode place) {
        InsnList code = new InsnList();
        int at = original.indexOf(place);
        boolean returns = place.getOpcode() >= 0;
        Optional.ofNullable(method.localVariables).orElse(List.of()).stream()
                .filter(local -> original.indexOf(local.start) <= at && at < original.indexOf(local.end))
                // Until its constructor is over an object may not be touched, and main's arguments say nothing.
                .filter(local -> local.name.equals("this")
                        ? returns || !method.name.equals("<init>")
                        : !local.name.contains("$") && !(method.name.equals("main") && local.index == 0))
                .sorted(Comparator.comparingInt(local -> local.index))
                .forEach(local -> {
                    code.add(new VarInsnNode(Type.getType(local.desc).getOpcode(Opcodes.ILOAD), local.index));
                    show(Type.getType(local.desc), local.name, code);
                });
        Type result = Type.getReturnType(method.desc);
        if (returns && result.getSort() != Type.VOID) {
            code.add(new InsnNode(result.getSize() == 2 ? Opcodes.DUP2 : Opcodes.DUP));
            show(result, Wire.RETURNED, code);
        }
        code.add(Instrumenter.hook("shown", "(Ljava/lang/Class;)V", Type.getObjectType(type.name)));
        return code;
    }

    private static void show(Type value, String name, InsnList code) {
        if (value.getSort() < Type.ARRAY) {
            String box = "java/lang/" + BOXES.get(value.getSort());
            code.add(new MethodInsnNode(
                    Opcodes.INVOKESTATIC, box, "valueOf", "(" + value.getDescriptor() + ")L" + box + ";"));
        }
        code.add(Instrumenter.hook("show", SHOW, name));
    }
}
