package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which compiler answers to the name of GCC, as clang does on a Mac, and the flags that it needs. */
record Gcc(boolean clang, int version) {
    private static final Map<Path, Gcc> KNOWN = new ConcurrentHashMap<>();
    private static final Pattern C23 = Pattern.compile("\\b(bool|true|false|nullptr|constexpr)\\b");
    private static final Pattern OWN_BOOL = Pattern.compile(
            "\\b(typedef|enum)\\b[^;]*\\b(bool|true|false)\\b|#\\s*(define\\s+(bool|true|false)\\b|include\\s*<stdbool)");

    /** The versions that made C++11 the default, that fill unset variables, that refuse old C, and that default to C23. */
    private static final int MODERN_CPP = 6;

    private static final int FILLS_UNSET = 12;
    private static final int STRICT_C = 14;
    private static final int NEW_C = 15;

    static Gcc of(Toolchain toolchain, RunFolder folder) throws IOException {
        Gcc known = KNOWN.get(toolchain.tool());
        if (known != null) {
            return known;
        }
        folder.write("version.c", "__clang_major__ __GNUC__\n");
        Child.compile(List.of(toolchain.tool().toString(), "-E", "-P", "../version.c"), toolchain, folder);
        Matcher numbers = Pattern.compile("(?:(\\d{1,3})|__) (\\d{1,3})")
                .matcher(Child.read(folder.file("output")).text());
        if (!numbers.find()) {
            return new Gcc(false, MODERN_CPP);
        }
        boolean clang = numbers.group(1) != null;
        Gcc found = new Gcc(clang, Integer.parseInt(numbers.group(clang ? 1 : 2)));
        KNOWN.put(toolchain.tool(), found);
        return found;
    }

    boolean fillsUnset() {
        return version >= FILLS_UNSET;
    }

    /** Old C is accepted everywhere, and the newest where the compiler would take it unasked. */
    List<String> dialect(Program program) {
        if (program.language() == Language.CPP) {
            return clang
                    ? List.of("-std=gnu++17", "-x", "c++")
                    : version < MODERN_CPP ? List.of("-std=gnu++11") : List.of();
        }
        if (clang) {
            return List.of(
                    "-std=gnu17", "-Wno-implicit-function-declaration", "-Wno-implicit-int", "-Wno-int-conversion");
        }
        boolean newest = version >= NEW_C && program.mentions(C23) && !program.mentions(OWN_BOOL);
        return version < STRICT_C
                ? List.of("-std=gnu99")
                : List.of(newest ? "-std=gnu23" : "-std=gnu17", "-fpermissive");
    }
}
