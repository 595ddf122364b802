package it.ottoregine.workshop.launch;

import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Tells whether compiled Java uses only the parts of the library that {@code harmless.txt} allows. */
final class AllowList {
    private static final List<Map.Entry<Pattern, Boolean>> RULES = Texts.resource("sandbox/harmless.txt")
            .lines()
            .filter(line -> !line.startsWith("#"))
            .map(line -> Map.entry(Pattern.compile(line.substring(2)), line.startsWith("+")))
            .toList();

    private AllowList() {}

    static boolean allows(List<ClassNode> classes) {
        var own = classes.stream().map(type -> type.name).collect(Collectors.toSet());
        List<String> used = new ArrayList<>();
        for (ClassNode type : classes) {
            // A class named like one of the library's, or of the probe's, would stand for that one.
            if (AllowList.class.getResource("/" + type.name + ".class") != null
                    || ClassLoader.getSystemResource(type.name + ".class") != null) {
                return false;
            }
            // What a class inherits is called under its own name.
            Stream.concat(Stream.of(type.superName), type.interfaces.stream())
                    .forEach(parent -> used.add(parent + ".*"));
            for (MethodNode method : type.methods) {
                if ((method.access & Opcodes.ACC_NATIVE) != 0) {
                    return false;
                }
                method.instructions.forEach(instruction -> members(instruction).forEach(used::add));
            }
        }
        return used.stream()
                .distinct()
                .allMatch(member -> own.contains(member.substring(0, member.indexOf('.'))) || isHarmless(member));
    }

    private static Stream<String> members(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return Stream.of(call.owner + "." + call.name + call.desc);
        } else if (instruction instanceof FieldInsnNode field) {
            return Stream.of(field.owner + "." + field.name);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return Stream.concat(Stream.of(dynamic.bsm), Stream.of(dynamic.bsmArgs))
                    .flatMap(AllowList::named);
        }
        return instruction instanceof LdcInsnNode constant ? named(constant.cst) : Stream.empty();
    }

    private static Stream<String> named(Object constant) {
        if (constant instanceof Handle handle) {
            return Stream.of(handle.getOwner() + "." + handle.getName() + handle.getDesc());
        }
        return constant instanceof ConstantDynamic dynamic ? named(dynamic.getBootstrapMethod()) : Stream.empty();
    }

    private static boolean isHarmless(String member) {
        return RULES.stream()
                .filter(rule -> rule.getKey().matcher(member).matches())
                .findFirst()
                .map(Map.Entry::getValue)
                .orElse(false);
    }
}
