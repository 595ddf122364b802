package it.ottoregine.cli;

import it.ottoregine.board.Puzzle;
import it.ottoregine.search.Problem;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.LessonScene;
import it.ottoregine.store.Start;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Notebook;
import it.ottoregine.workshop.program.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** No subcommand: opens the window. */
@Command
final class WindowCommand implements Subcommand {
    private final Consumer<Start> window;

    @Mixin
    private ProblemOptions options = new ProblemOptions();

    @Option(names = "--passo")
    private @Nullable String step;

    @Parameters(arity = "0..1")
    private @Nullable String file;

    WindowCommand(Consumer<Start> window) {
        this.window = window;
    }

    @Override
    public int run(Terminal terminal) {
        Lesson plain = Lesson.of(options.problem(), 0);
        OptionalLong wanted = Typed.optionalStep("--passo", step);
        Optional.ofNullable(file).ifPresent(this::checkUsage);
        Start start;
        try {
            start = file == null ? Start.of(at(wanted, plain)) : read(Subcommand.path(file), plain, wanted);
        } catch (BadInputException e) {
            return explain(e.getMessage(), plain, terminal);
        }
        window.accept(start);
        return DONE;
    }

    private static Start read(Path path, Lesson plain, OptionalLong step) {
        if (Language.of(path.toString()).isEmpty() && !Notebook.isNamed(path.toString())) {
            return new Start(at(step, Lesson.read(path)), Optional.of(path), Optional.empty());
        }
        // Read here only to refuse a missing file as any command would.
        Program.read(path);
        return new Start(plain, Optional.of(path), Optional.empty());
    }

    private static Lesson at(OptionalLong step, Lesson lesson) {
        LessonScene first = lesson.scenes().get(0);
        return lesson.edited(scenes -> scenes.set(
                0, first.with(first.setup().at(step.orElse(first.setup().step())))));
    }

    /** Whoever opened the file with a double click has no terminal to read, so the window says it too. */
    private int explain(String trouble, Lesson instead, Terminal terminal) {
        terminal.complain(trouble);
        try {
            window.accept(new Start(instead, Optional.empty(), Optional.of(trouble)));
            return BAD_INPUT;
        } catch (BadInputException noDisplay) {
            return BAD_INPUT;
        }
    }

    private void checkUsage(String name) {
        if (!name.contains(".") && !Files.exists(Subcommand.path(name))) {
            throw new BadInputException("cli.unknown-command", Italian.quoted(name));
        }
        if (!options.problem().equals(Problem.classic(Puzzle.CLASSIC_SIZE))) {
            throw new BadInputException("cli.file-and-puzzle", Italian.quoted(name));
        }
    }
}
