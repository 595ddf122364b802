package it.ottoregine.workshop.sandbox;

import com.sun.jna.Memory;
import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The filter of system calls on Linux, made from {@code syscalls.txt}. */
final class Seccomp {
    private static final int LOAD = 0x20;
    private static final int IF_EQUAL = 0x15;
    private static final int RETURN = 0x06;
    private static final int ALLOW = 0x7fff0000;
    private static final int ASK = 0x7fc00000;
    private static final int NO_SUCH_CALL = 0x50000 | 38;

    private record Call(String rule, String name, int number) {}

    private static final List<Call> CALLS = Texts.resource("sandbox/syscalls.txt")
            .lines()
            .map(line -> line.split(" ", -1))
            .filter(words -> !words[0].equals("#") && !words[Libc.ARM ? 3 : 2].equals("-"))
            .map(words -> new Call(words[0], words[1], Integer.parseInt(words[Libc.ARM ? 3 : 2])))
            .toList();
    private static final Map<Integer, String> NAMES =
            CALLS.stream().collect(Collectors.toMap(Call::number, Call::name));
    private static final Memory FOR_PROGRAMS = compiled(true);
    private static final Memory FOR_COMPILERS = compiled(false);

    private Seccomp() {}

    /** Returns the address of a {@code sock_fprog}. A compiler opens too many files for each to be watched. */
    static long filter(boolean compiler) {
        return Libc.address(compiler ? FOR_COMPILERS : FOR_PROGRAMS);
    }

    static String name(int number) {
        return NAMES.getOrDefault(number, "");
    }

    private static Memory compiled(boolean watchesFiles) {
        List<Long> code = new ArrayList<>(List.of(
                instruction(LOAD, 0, 0, 4),
                // The numbers mean other calls in another instruction set.
                instruction(IF_EQUAL, 1, 0, Libc.ARM ? 0xc00000b7 : 0xc000003e),
                instruction(RETURN, 0, 0, NO_SUCH_CALL),
                instruction(LOAD, 0, 0, 0)));
        for (Call call : CALLS) {
            boolean asks =
                    call.rule().equals("ask") || (watchesFiles && call.rule().equals("file"));
            code.add(instruction(IF_EQUAL, 0, 1, call.number()));
            code.add(instruction(RETURN, 0, 0, asks ? ASK : ALLOW));
        }
        code.add(instruction(RETURN, 0, 0, NO_SUCH_CALL));
        Memory program = new Memory(16 + 8L * code.size());
        program.setLong(0, code.size());
        program.setLong(8, Libc.address(program) + 16);
        program.write(16, code.stream().mapToLong(Long::longValue).toArray(), 0, code.size());
        return program;
    }

    private static long instruction(int operation, int skipIfTrue, int skipIfFalse, int value) {
        return (long) value << 32 | (long) skipIfFalse << 24 | (long) skipIfTrue << 16 | operation;
    }
}
