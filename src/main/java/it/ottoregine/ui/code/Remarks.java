package it.ottoregine.ui.code;

import it.ottoregine.text.Italian;
import it.ottoregine.workshop.launch.Execution;
import java.util.Map;
import java.util.TreeMap;

/** What a run has to say about the lines of a file. */
public final class Remarks {
    private Remarks() {}

    /** Returns, by line, the compiler's errors or the exception, explained. */
    public static Map<Integer, String> on(Execution run, String file) {
        Map<Integer, String> remarks = new TreeMap<>();
        run.errors().stream()
                .filter(error -> error.file().equals(file) && error.line() > 0)
                .forEach(error -> remarks.putIfAbsent(error.line(), Italian.capitalized(error.explanation())));
        run.failure()
                .filter(failure -> failure.file().equals(file) && failure.line() > 0)
                .ifPresent(failure -> remarks.put(failure.line(), Italian.capitalized(failure.explanation())));
        return remarks;
    }
}
