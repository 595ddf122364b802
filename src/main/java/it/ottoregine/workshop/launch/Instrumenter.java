package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.probe.ConsoleStandIn;
import it.ottoregine.workshop.probe.Hooks;
import it.ottoregine.workshop.probe.StandIns;
import it.ottoregine.workshop.probe.Wire;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Adds calls to {@link Hooks} to one method. They leave the stack as it was and never jump, so its frames still hold. */
final class Instrumenter {
    private static final String OBJECT_AND_NAME = "(Ljava/lang/Object;Ljava/lang/String;)V";
    private static final Pattern MUTATOR = Pattern.compile(
            "(add|remove|push|pop|poll|offer|set|put|clear|fill|swap|append|delete|insert|replace|flip|sort|shuffle|reverse|arraycopy).*");

    private static final Pattern STOOD_IN_FOR = Pattern.compile("java/lang/Thread.sleep\\(J\\)V"
            + "|javax/swing/JOptionPane.show(Input|Message)Dialog\\((Ljava/awt/Component;)?Ljava/lang/Object;\\).*");

    private static final Pattern OF_CONSOLE =
            Pattern.compile("java/lang/System.console|java/io/Console.(readLine|printf|format|flush|writer|reader)");

    private final MethodNode method;
    private final InsnList code;
    private final String function;
    private final List<AbstractInsnNode> original;

    private final Optional<Showing> showing;

    private Instrumenter(ClassNode type, MethodNode method, boolean valued) {
        this.method = method;
        code = method.instructions;
        original = List.of(code.toArray());
        showing = valued ? Optional.of(new Showing(type, method, original)) : Optional.empty();
        function = method.name.startsWith("<")
                ? type.name.replaceFirst(".*[/$]", "")
                : method.name.replaceFirst("^lambda\\$.*", "lambda");
    }

    /** Returns a class with its stand-ins, its file's number as its file's name and, if asked, hooks in every method. */
    static byte[] rewritten(ClassNode type, int file, boolean hooked, boolean valued) {
        type.sourceFile = Integer.toString(file);
        for (MethodNode method : type.methods) {
            method.instructions.forEach(Instrumenter::standIn);
            if (hooked && method.instructions.size() > 0) {
                new Instrumenter(type, method, valued).addHooks(file);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private void addHooks(int file) {
        InsnList entry = entry(file);
        method.tryCatchBlocks.stream()
                .map(block -> block.handler)
                .distinct()
                .forEach(handler -> before(handler, hook("caught", "(Ljava/lang/String;)V", function)));
        for (AbstractInsnNode instruction : original) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof LineNumberNode line) {
                InsnList hooks = showing.map(values -> values.at(line)).orElseGet(InsnList::new);
                hooks.add(hook("line", "(I)V", Math.min(line.line, Short.MAX_VALUE)));
                before(line, hooks);
            } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                leaving(instruction);
            } else if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
                code.insertBefore(instruction, writing(opcode == Opcodes.LASTORE || opcode == Opcodes.DASTORE));
            } else if (opcode == Opcodes.ASTORE) {
                stored((VarInsnNode) instruction);
            } else if (opcode == Opcodes.PUTFIELD || opcode == Opcodes.PUTSTATIC) {
                stored((FieldInsnNode) instruction);
            } else if (instruction instanceof MethodInsnNode call) {
                called(call);
            }
        }
        code.insert(entry);
    }

    private void leaving(AbstractInsnNode exit) {
        showing.ifPresent(values -> code.insertBefore(exit, values.at(exit)));
        if (exit.getOpcode() == Opcodes.IRETURN) {
            code.insertBefore(exit, new InsnNode(Opcodes.DUP));
            code.insertBefore(exit, hook("result", "(II)V", kind(Type.getReturnType(method.desc))));
        } else if (method.desc.matches(".*\\)Ljava/lang/(?:Boolean|Integer);")) {
            code.insertBefore(exit, new InsnNode(Opcodes.DUP));
            code.insertBefore(exit, hook("boxedResult", "(Ljava/lang/Object;)V"));
        }
        code.insertBefore(exit, hook("leave", "()V"));
    }

    private static int kind(Type type) {
        return switch (type.getSort()) {
            case Type.BOOLEAN -> Wire.BOOLEAN;
            case Type.CHAR -> Wire.CHARACTER;
            case Type.BYTE, Type.SHORT, Type.INT -> Wire.NUMBER;
            default -> Wire.OTHER;
        };
    }

    private InsnList entry(int file) {
        InsnList entry = hook("enter", "(Ljava/lang/String;I)V", function, file);
        InsnList bindings = new InsnList();
        int slot = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        for (Type type : Type.getArgumentTypes(method.desc)) {
            Optional<String> name = local(slot, 0).map(variable -> variable.name);
            int kind = kind(type);
            if (name.isPresent()) {
                entry.add(kind == Wire.OTHER ? new InsnNode(Opcodes.ICONST_0) : new VarInsnNode(Opcodes.ILOAD, slot));
                entry.add(hook("argument", "(ILjava/lang/String;I)V", name.get(), kind));
                if (type.getSort() >= Type.ARRAY) {
                    bindings.add(binding(slot, name.get()));
                }
            }
            slot += type.getSize();
        }
        entry.add(bindings);
        return entry;
    }

    private void stored(VarInsnNode store) {
        // A string that is built for printing changes all the time, and is not a board.
        local(store.var, original.indexOf(store) + 1)
                .filter(variable -> !variable.desc.equals("Ljava/lang/String;"))
                .ifPresent(variable -> code.insert(store, binding(store.var, variable.name)));
    }

    private void stored(FieldInsnNode store) {
        if (Type.getType(store.desc).getSort() >= Type.ARRAY && !store.name.contains("$")) {
            code.insertBefore(store, new InsnNode(Opcodes.DUP));
            code.insertBefore(store, hook("field", OBJECT_AND_NAME, store.name));
        }
        if (store.getOpcode() == Opcodes.PUTFIELD && !method.name.equals("<init>")) {
            code.insert(store, hook("changed", "()V"));
        }
    }

    private static void standIn(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call
                && STOOD_IN_FOR
                        .matcher(call.owner + "." + call.name + call.desc)
                        .matches()) {
            call.owner = Type.getInternalName(StandIns.class);
            call.desc = call.desc.replace("java/awt/Component", "java/lang/Object");
        } else if (instruction instanceof MethodInsnNode call
                && OF_CONSOLE.matcher(call.owner + "." + call.name).matches()) {
            call.desc =
                    call.getOpcode() == Opcodes.INVOKESTATIC ? call.desc : call.desc.replace("(", "(Ljava/io/Console;");
            call.owner = Type.getInternalName(ConsoleStandIn.class);
            call.setOpcode(Opcodes.INVOKESTATIC);
        }
    }

    private void called(MethodInsnNode call) {
        if (call.owner.startsWith("java/") && MUTATOR.matcher(call.name).matches()) {
            if (call.name.equals("set") && call.desc.startsWith("(ILjava/lang/Object;)")) {
                code.insertBefore(call, writing(false));
            } else if (call.getOpcode() != Opcodes.INVOKESTATIC
                    && call.desc.matches("\\((I|Ljava/lang/Object;)?\\).*")) {
                code.insertBefore(call, touching(call.desc.startsWith("()")));
            }
            code.insert(call, hook("changed", "()V"));
        }
    }

    private InsnList binding(int slot, String name) {
        InsnList binding = hook("local", OBJECT_AND_NAME, function + " " + name);
        binding.insert(new VarInsnNode(Opcodes.ALOAD, slot));
        return binding;
    }

    private Optional<LocalVariableNode> local(int slot, int at) {
        return Optional.ofNullable(method.localVariables).orElse(List.of()).stream()
                .filter(variable -> variable.index == slot
                        && original.indexOf(variable.start) <= at
                        && at <= original.indexOf(variable.end))
                .findFirst();
    }

    /** Puts a hook before the first real instruction at a label. */
    private void before(AbstractInsnNode label, InsnList hook) {
        AbstractInsnNode next = label;
        while (next.getOpcode() < 0 && next.getNext() != null) {
            next = next.getNext();
        }
        // A frame names an object under construction by the label of its NEW, which must stay beside it.
        if (next.getOpcode() == Opcodes.NEW) {
            code.insert(next, hook);
        } else {
            code.insertBefore(next, hook);
        }
    }

    /** With collection, index and value on the stack, hands a copy of the first two to the hook. */
    private static InsnList writing(boolean wide) {
        InsnList copy = new InsnList();
        copy.add(new InsnNode(wide ? Opcodes.DUP2_X2 : Opcodes.DUP_X2));
        copy.add(new InsnNode(wide ? Opcodes.POP2 : Opcodes.POP));
        copy.add(new InsnNode(wide ? Opcodes.DUP2_X2 : Opcodes.DUP2_X1));
        copy.add(hook("writing", "(Ljava/lang/Object;I)V"));
        return copy;
    }

    /** With a collection and at most one argument on the stack, hands a copy of the collection to the hook. */
    private static InsnList touching(boolean alone) {
        InsnList copy = new InsnList();
        copy.add(new InsnNode(alone ? Opcodes.DUP : Opcodes.DUP2));
        copy.add(new InsnNode(alone ? Opcodes.NOP : Opcodes.POP));
        copy.add(hook("writing", "(Ljava/lang/Object;I)V", -1));
        return copy;
    }

    static InsnList hook(String name, String descriptor, Object... constants) {
        InsnList call = new InsnList();
        for (Object constant : constants) {
            call.add(new LdcInsnNode(constant));
        }
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Hooks.class), name, descriptor));
        return call;
    }
}
