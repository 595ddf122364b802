package it.ottoregine.cli;

import it.ottoregine.store.Coursework;
import it.ottoregine.store.Lesson;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Variant;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
    private @Nullable String seconds;

    @Option(names = "--compito")
    private @Nullable String lesson;

    @Mixin
    private VariantOptions variant = new VariantOptions();

    @Option(names = "--senza-protezione")
    private boolean trusting;

    Trial run(Program program, Homework homework) {
        return Workshop.run(program, homework, tools());
    }

    Tools tools() {
        return trusting ? Tools.system().trusting() : Tools.system();
    }

    /** Returns the lesson's homework, if one is named, with whatever the other options change in it. */
    Coursework homework() {
        Coursework set = lesson == null ? Coursework.DEFAULT : setBy(Subcommand.path(lesson));
        Homework rules = set.rules().withAll(all || set.rules().all());
        if (input != null) {
            // A line end is hard to type in an argument.
            rules = rules.withInput(input.replace("\\n", "\n"));
        }
        if (seconds != null) {
            rules = rules.withTime(Duration.ofSeconds(Typed.between("--tempo", seconds, 1, Homework.MOST_SECONDS)));
        }
        List<Integer> sizes = size == null ? set.sizes() : Coursework.sizes("-n", size);
        Variant typed =
                variant.variant(sizes.stream().mapToInt(Integer::intValue).min());
        Variant squares = new Variant(
                typed.fixed().isEmpty() ? rules.variant().fixed() : typed.fixed(),
                typed.barred().isEmpty() ? rules.variant().barred() : typed.barred());
        return new Coursework(sizes, rules.withVariant(squares), set.supplied(), set.skeleton());
    }

    private static Coursework setBy(Path file) {
        return Lesson.read(file)
                .homework()
                .orElseThrow(() -> new BadInputException("class.no-homework", Italian.quoted(file)));
    }
}
