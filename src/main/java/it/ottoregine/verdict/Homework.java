package it.ottoregine.verdict;

import it.ottoregine.board.Puzzle;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The homework, and how to run it.
 *
 * @param n the size that was set; without it, the size of the program's own board
 * @param all whether every solution was asked for
 * @param input the standard input; without it, the size
 * @param variable the variable that is the board; without it, the workshop finds it
 * @param values whether every variable is recorded, which only someone who steps through the run needs
 */
public record Homework(
        OptionalInt n,
        boolean all,
        Optional<String> input,
        Duration time,
        Optional<String> variable,
        Variant variant,
        boolean values) {
    /** One solution, on the program's own board, within ten seconds. */
    public static final Homework DEFAULT = new Homework(
            OptionalInt.empty(),
            false,
            Optional.empty(),
            Duration.ofSeconds(10),
            Optional.empty(),
            Variant.PLAIN,
            false);

    public static final int MOST_SECONDS = 600;

    /** Refuses, with a message, a size too small for the variant's squares. */
    public Homework {
        if (n.isPresent() && !variant.isPlain()) {
            variant.on(n.getAsInt());
        }
    }

    public Homework withValues(boolean wanted) {
        return new Homework(n, all, input, time, variable, variant, wanted);
    }

    public Homework withVariant(Variant other) {
        return new Homework(n, all, input, time, variable, other, values);
    }

    public Homework withSize(int size) {
        return new Homework(OptionalInt.of(size), all, input, time, variable, variant, values);
    }

    public Homework withAll(boolean wanted) {
        return new Homework(n, wanted, input, time, variable, variant, values);
    }

    public Homework withInput(String text) {
        return new Homework(n, all, Optional.of(text), time, variable, variant, values);
    }

    public Homework withTime(Duration limit) {
        return new Homework(n, all, input, limit, variable, variant, values);
    }

    public Homework withVariable(String name) {
        return new Homework(n, all, input, time, Optional.of(name), variant, values);
    }

    /** Returns the size that a program is given when it asks for one. */
    public int offeredSize() {
        return n.orElse(Puzzle.CLASSIC_SIZE);
    }

    /** Returns all that the program can read. It ends with a line end. */
    public String standardInput() {
        String text = input.orElse(Integer.toString(offeredSize()));
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }
}
