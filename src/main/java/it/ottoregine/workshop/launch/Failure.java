package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.tape.Crash;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The exception or signal that ended a program.
 *
 * @param line from 1, or 0 if it is not known
 * @param name such as {@code IndexError} or {@code SIGSEGV}
 * @param explanation what happened, as an Italian clause that can follow "Linea 19: "
 */
public record Failure(String file, int line, String name, String explanation) {
    /** The name that stands for an index that a check of C or C++ has caught. */
    static final String OFF_ARRAY = "IndexOutOfBoundsException";

    private static final Pattern CAUGHT_BY_LIBRARY =
            Pattern.compile("Assertion '__\\w+ <=? (this->)?size\\(\\)' failed");
    private static final Pattern THROWN = Pattern.compile("after throwing an instance of '([^']+)'");

    /** Tells whether it came of reading a text as a number. */
    public boolean isNoNumber() {
        return explanation.equals(Glossary.CRASHES.explain("NumberFormatException: "));
    }

    /** Takes also the process's standard error, where C++ names the exception that made it abort. */
    static Failure of(Program program, Crash crash, String complaints) {
        Matcher thrown = THROWN.matcher(complaints);
        String name = thrown.find()
                ? thrown.group(1)
                : CAUGHT_BY_LIBRARY.matcher(complaints).find() ? OFF_ARRAY : crash.name();
        return new Failure(
                program.fileName(crash.file()),
                crash.line(),
                name,
                Glossary.CRASHES.explain(name + ": " + crash.message().strip()));
    }
}
