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
 */
public record Homework(
        OptionalInt n, boolean all, Optional<String> input, Duration time, Optional<String> variable, Variant variant) {
    /** One solution, on the program's own board, within ten seconds. */
    public static final Homework DEFAULT = new Homework(
            OptionalInt.empty(), false, Optional.empty(), Duration.ofSeconds(10), Optional.empty(), Variant.PLAIN);

    public static final int MOST_SECONDS = 600;

    /** Refuses, with a message, a size too small for the variant's squares. */
    public Homework {
        if (n.isPresent() && !variant.isPlain()) {
            variant.on(n.getAsInt());
        }
    }

    public Homework withVariant(Variant other) {
        return new Homework(n, all, input, time, variable, other);
    }

    public Homework withSize(int size) {
        return new Homework(OptionalInt.of(size), all, input, time, variable, variant);
    }

    public Homework withAll(boolean wanted) {
        return new Homework(n, wanted, input, time, variable, variant);
    }

    public Homework withInput(String text) {
        return new Homework(n, all, Optional.of(text), time, variable, variant);
    }

    public Homework withTime(Duration limit) {
        return new Homework(n, all, input, limit, variable, variant);
    }

    public Homework withVariable(String name) {
        return new Homework(n, all, input, time, Optional.of(name), variant);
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
