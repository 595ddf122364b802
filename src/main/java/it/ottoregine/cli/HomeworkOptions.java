package it.ottoregine.cli;

import it.ottoregine.board.Puzzle;
import it.ottoregine.text.Typed;
import it.ottoregine.verdict.Homework;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe the homework. */
final class HomeworkOptions {
    @Option(names = "-n")
    private @Nullable String size;

    @Option(names = "--tutte")
    private boolean all;

    @Option(names = "--ingresso")
    private @Nullable String input;

    @Option(names = "--tempo")
    private String seconds = Long.toString(Homework.DEFAULT.time().toSeconds());

    @Mixin
    private VariantOptions variant = new VariantOptions();

    Homework homework() {
        OptionalInt n = Typed.optional("-n", size, 1, Puzzle.MAX_SIZE);
        return new Homework(
                n,
                all,
                // A line end is hard to type in an argument.
                Optional.ofNullable(input).map(text -> text.replace("\\n", "\n")),
                Duration.ofSeconds(Typed.between("--tempo", seconds, 1, Homework.MOST_SECONDS)),
                Optional.empty(),
                variant.variant(n));
    }
}
