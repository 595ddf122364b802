package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.CompileError;
import java.util.List;

/** The command that starts a program, or the errors that prevent it. With neither, the program has no main. */
record Build(List<String> command, List<CompileError> errors, List<Hazard> hazards) {
    static final int MOST_ERRORS = 20;

    static Build ready(List<String> command) {
        return new Build(command, List.of(), List.of());
    }

    static Build refused(List<CompileError> errors) {
        return new Build(
                List.of(), errors.stream().distinct().limit(MOST_ERRORS).toList(), List.of());
    }
}
