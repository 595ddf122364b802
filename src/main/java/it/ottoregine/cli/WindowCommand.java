package it.ottoregine.cli;

import it.ottoregine.board.Puzzle;
import it.ottoregine.search.Problem;
import it.ottoregine.store.Lesson;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** No subcommand: opens the window. */
@Command
final class WindowCommand implements Subcommand {
    private final Consumer<Lesson> window;

    @Mixin
    private ProblemOptions options = new ProblemOptions();

    @Option(names = "--passo")
    private @Nullable String step;

    @Parameters(arity = "0..1")
    private @Nullable String file;

    WindowCommand(Consumer<Lesson> window) {
        this.window = window;
    }

    @Override
    public int run(Terminal terminal) {
        Lesson lesson = file == null ? Lesson.of(options.problem(), 0) : open(file);
        window.accept(
                step == null
                        ? lesson
                        : new Lesson(lesson.problem(), Typed.step("--passo", step), lesson.stops(), lesson.note()));
        return DONE;
    }

    private Lesson open(String name) {
        Path path = Subcommand.path(name);
        if (!name.contains(".") && !Files.exists(path)) {
            throw new BadInputException("cli.unknown-command", Italian.quoted(name));
        }
        if (!options.problem().equals(Problem.classic(Puzzle.CLASSIC_SIZE))) {
            throw new BadInputException("cli.file-and-puzzle", Italian.quoted(name));
        }
        return Lesson.read(path);
    }
}
