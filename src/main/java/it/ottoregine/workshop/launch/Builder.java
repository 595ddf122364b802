package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Program;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** All that a language needs of its own: a way to join a private copy of a program to a probe. */
interface Builder {
    /** Does at once what needs no toolchain, which may still be on trial. */
    static Function<Toolchain, Builder> prepare(Program program) throws IOException {
        return switch (program.language()) {
            case JAVA -> {
                JavaClasses compiled = JavaClasses.compile(program);
                yield java -> new JavaBuilder(program, compiled, java);
            }
            case PYTHON -> python -> new PythonBuilder(program, python.tool());
            case C, CPP -> gcc -> new GccBuilder(program, gcc);
        };
    }

    /** Tells whether the program is sure to do no harm, even with no sandbox. */
    default boolean isHarmless() {
        return false;
    }

    /** Tells whether a program could make the compiler show this text, from a file that is not its own. */
    default boolean shows(Path file, String text) throws IOException {
        return false;
    }
    /** Builds one copy. Two threads ask at once: one for the plain copy, and one for the copy with hooks. */
    Build build(RunFolder folder, boolean hooked) throws IOException;

    /** Looks harder for hazards, in a program whose two runs did not agree. */
    default List<Hazard> inspect(RunFolder folder) throws IOException {
        return List.of();
    }
}
