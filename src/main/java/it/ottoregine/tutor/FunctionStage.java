package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The student writes a function that has nothing to do with queens. It is tried on many cases, the smallest first. Then
 * it is run on the first that it fails, or on an example, to be stepped through.
 */
final class FunctionStage extends Challenge {
    /** The main program, and a recursion three calls deep. */
    private static final int RECURSIVE_DEPTH = 4;

    private final String name;
    private final Supplier<List<? extends Case>> source;
    private final Case example;
    private final boolean recursive;

    /** One call of the function. */
    interface Case {
        /** Returns what the main program needs: numbers, lists of them, and square matrices as lists of rows. */
        List<Object> data();

        /** Says which call it is. */
        String call();

        /** Says what is wrong with an answer, if anything is. */
        Optional<String> fault(FunctionCheck.Answer answer);

        /** Returns the grid that the call is about, as text. */
        default Optional<String> picture() {
            return Optional.empty();
        }
    }

    /** The name is that of the {@link Template}'s pieces. With {@code recursive}, the function must call itself. */
    FunctionStage(Script script, String name, Supplier<List<? extends Case>> source, Case example, boolean recursive) {
        super(script, 1);
        this.name = name;
        this.source = source;
        this.example = example;
        this.recursive = recursive;
    }

    @Override
    public boolean hasBoard() {
        return false;
    }

    @Override
    public Sheet sheet(Template template, Optional<String> ownSafe) {
        return template.function(name, example.data());
    }

    @Override
    Attempt run(Sheet sheet, String part, Tools tools) {
        List<? extends Case> cases = source.get();
        FunctionCheck asked = FunctionCheck.of(
                        sheet,
                        part,
                        name,
                        cases.stream().map(one -> one.data().stream().flatMapToInt(FunctionStage::numbers)),
                        tools)
                .quiet();
        for (int i = 0; i < cases.size(); i++) {
            Case tried = cases.get(i);
            Optional<Feedback> refuted = asked.check(i, tried.call(), tried::fault);
            if (refuted.isPresent() && !asked.hasRun()) {
                return new Attempt(refuted.get(), asked.run(), Optional.empty(), Optional.empty());
            } else if (refuted.isPresent()) {

                String words = refuted.get().words() + " " + text("lesson.step-it")
                        + tried.picture().map(grid -> Feedback.CODE + grid).orElse("");
                return shown(Feedback.wrong(words), execute(sheet, tried, part, tools), sheet.ownLines(part));
            }
        }
        Execution run = execute(sheet, example, part, tools);
        return shown(
                run.ending() == Ending.STOPPED
                        ? Feedback.hint(text("lesson.stopped"))
                        : recursive && run.tape().deepest() < RECURSIVE_DEPTH
                                ? Feedback.wrong(text("lesson.not-recursive"))
                                : Feedback.right(script.say("done")),
                run,
                sheet.ownLines(part));
    }

    private Execution execute(Sheet sheet, Case shown, String part, Tools tools) {
        return Workshop.execute(
                Program.of(List.of(sheet.template().function(name, shown.data()).with(part))), QUICK, tools);
    }

    private static Attempt shown(Feedback said, Execution run, IntPredicate ownLines) {
        return new Attempt(
                said,
                run,
                Optional.empty(),
                Optional.of(run).filter(ran -> ran.errors().isEmpty()).map(ran -> Workshop.watch(ran, ownLines)));
    }

    /** A list is told as its length and its numbers; a matrix, as its side and its cells. */
    private static IntStream numbers(Object datum) {
        return datum instanceof List<?> list ? IntStream.concat(IntStream.of(list.size()), cells(list)) : cells(datum);
    }

    private static IntStream cells(Object datum) {
        return datum instanceof List<?> list
                ? list.stream().flatMapToInt(FunctionStage::cells)
                : IntStream.of((Integer) datum);
    }
}
