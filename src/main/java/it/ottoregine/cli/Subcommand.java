package it.ottoregine.cli;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One thing the program can be asked to do. Options arrive as text, so that every complaint about them is Italian. */
interface Subcommand {
    int DONE = 0;
    int NEGATIVE = 1;
    int BAD_INPUT = 2;

    /** Does the work and returns the exit status. */
    int run(Terminal terminal) throws IOException;

    /** Returns the value of {@code --formato} if it is one of those allowed. */
    static String format(String typed, String... allowed) {
        return Arrays.stream(allowed)
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new BadInputException("cli.format", Italian.quoted(typed), List.of(allowed)));
    }

    static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new BadInputException("file.bad-name", Italian.quoted(typed));
        }
    }
}
