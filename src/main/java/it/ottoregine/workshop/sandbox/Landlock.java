package it.ottoregine.workshop.sandbox;

import static it.ottoregine.workshop.sandbox.Libc.address;
import static it.ottoregine.workshop.sandbox.Libc.checked;

import com.sun.jna.Memory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The files that a process may use on Linux, as a rule set of the kernel. */
final class Landlock {
    static final int RESTRICT_SELF = 446;

    private static final int CREATE_RULESET = 444;
    private static final int ADD_RULE = 445;
    private static final int O_PATH_CLOEXEC = 0x280000;

    private static final long EXECUTE = 1;
    private static final long WRITE_FILE = 1 << 1;
    private static final long READ_FILE = 1 << 2;
    private static final long READ_DIR = 1 << 3;
    private static final long REMOVE = 3 << 4;
    private static final long MAKE_DIR_OR_FILE = 3 << 7;
    private static final long REFER = 1 << 13;
    private static final long TRUNCATE = 1 << 14;

    private Landlock() {}

    /** Returns the descriptor of a new rule set. No link, pipe or device can be made, even in the own folder. */
    static int rules(Request request) throws IOException {
        int version = checked(Libc.syscall(CREATE_RULESET, 0, 0, 1, 0, 0), "landlock");
        long known = (version == 1 ? REFER : version == 2 ? TRUNCATE : 2 * TRUNCATE) - 1;
        int rules;
        try (Memory handled = new Memory(8)) {
            handled.setLong(0, known);
            rules = checked(Libc.syscall(CREATE_RULESET, address(handled), 8, 0, 0, 0), "landlock");
        }
        long read = EXECUTE | READ_FILE | READ_DIR;
        request.tools().forEach(tool -> allow(rules, tool, read));
        allow(rules, Path.of("/dev/null"), READ_FILE | WRITE_FILE);
        allow(rules, request.folder(), known & (read | WRITE_FILE | REMOVE | MAKE_DIR_OR_FILE | REFER | TRUNCATE));
        return rules;
    }

    /** A rule that cannot be added only leaves its place closed. */
    private static void allow(int rules, Path place, long rights) {
        int descriptor = Libc.open(place.toString(), O_PATH_CLOEXEC);
        if (descriptor >= 0) {
            try (Memory rule = new Memory(12)) {
                rule.setLong(0, Files.isDirectory(place) ? rights : rights & ~READ_DIR);
                rule.setInt(8, descriptor);
                Libc.syscall(ADD_RULE, rules, 1, address(rule), 0, 0);
            }
            Libc.close(descriptor);
        }
    }
}
