package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.LineRun;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** An activity in the editor: the student writes or mends part of a program, and runs it. */
public abstract class Challenge implements Activity {
    static final Homework QUICK =
            Homework.DEFAULT.withTime(Duration.ofSeconds(5)).withValues(true);

    final Script script;
    private final int n;
    private final Map<String, Integer> mistakes = new HashMap<>();
    private int hints;
    private boolean helped;
    private boolean done;

    /**
     * What came of one run.
     *
     * @param trial the run to step through, if there is one
     * @param plain the run to step through, if it has no verdict
     */
    public record Attempt(Feedback feedback, Execution execution, Optional<Trial> trial, Optional<LineRun> plain) {
        Attempt saying(Feedback other) {
            return new Attempt(other, execution, trial, plain);
        }

        boolean passed() {
            return feedback.tone() == Feedback.Mood.RIGHT;
        }
    }

    /** The board is n × n until the program is run. */
    Challenge(Script script, int n) {
        this.script = script;
        this.n = n;
    }

    /** Returns the program to work on. {@code ownSafe} is the student's own {@code sicura}, if one has passed. */
    public abstract Sheet sheet(Template template, Optional<String> ownSafe);

    /** Runs the student's part. It is slow, and changes nothing: any thread may call it. */
    public final Attempt attempt(Sheet sheet, String part, Tools tools) {
        Attempt attempt = run(sheet, part, tools);
        Execution run = attempt.execution();
        if (!run.errors().isEmpty()) {
            CompileError error = run.errors().get(0);
            boolean own = error.line() <= 0 || sheet.ownLines(part).test(error.line());
            return own
                    ? attempt
                    : attempt.saying(Feedback.wrong(text(
                            sheet.template().language() == Language.PYTHON
                                    ? "lesson.broken-outside.python"
                                    : "lesson.broken-outside",
                            "{",
                            "}")));
        }
        // The student's own sicura passed its tests once, and may still be the piece at fault.
        Sheet standard = sheet(sheet.template(), Optional.empty());
        boolean blamesSafe = !attempt.passed()
                && !standard.equals(sheet)
                && (run.ending() == Ending.FINISHED || run.ending() == Ending.CRASHED)
                && run(standard, part, tools).passed();
        return blamesSafe ? attempt.saying(Feedback.wrong(text("lesson.own-safe-fails"))) : attempt;
    }

    abstract Attempt run(Sheet sheet, String part, Tools tools);

    /** Returns what can look for a mend of a trial, among the student's own lines, with which this page is passed. */
    public final Mender mender(Sheet sheet, String part, Trial trial, Tools tools) {
        IntPredicate own = sheet.ownLines(part);
        return new Mender(
                trial,
                trial.homework(),
                tools,
                (file, line) -> own.test(line),
                // A copy that does not pass is no better than the original.
                copy -> Optional.of(copy.file(0))
                        .filter(sheet::frames)
                        .map(whole -> run(sheet, sheet.partOf(whole), tools))
                        .filter(Attempt::passed)
                        .flatMap(Attempt::trial)
                        .orElse(trial));
    }

    /** Takes note of a hint that came from a {@link #mender}. */
    public final void noteHelp() {
        helped = true;
    }

    /** Takes note of an attempt, and returns what to say of it. */
    public Feedback accept(Attempt attempt) {
        done |= attempt.passed();
        attempt.trial()
                .flatMap(Trial::fault)
                .ifPresent(fault -> mistakes.merge(Mistakes.id(fault.kind()), 1, Integer::sum));
        return attempt.feedback();
    }

    /** Tells whether the run must keep quiet about its wrong step, which the student is to find. */
    public boolean isBlind() {
        return false;
    }

    /** Takes the step that the student says is the first wrong one. */
    public Feedback point(long step) {
        return Feedback.NONE;
    }

    /** Returns a hint: words first, then the lines out of order, then the answer. */
    public Feedback hint(Sheet sheet) {
        if (hints == 0 || sheet.solution().lines().count() < 3) {
            return hints < 1 ? hint() : reveal(sheet);
        }
        if (hints++ > 1) {
            return reveal(sheet);
        }
        String lines = sheet.solution()
                .lines()
                .skip(1)
                .map(String::strip)
                .filter(line -> !line.equals("}"))
                .sorted()
                .collect(Collectors.joining("\n"));
        return Feedback.hint(text("lesson.shuffled") + Feedback.CODE + lines);
    }

    @Override
    public Feedback hint() {
        hints++;
        return Feedback.hint(script.say("hint"));
    }

    @Override
    public Input input() {
        return done ? Input.NONE : Input.CODE;
    }

    @Override
    public String prompt() {
        return script.say("task");
    }

    @Override
    public Diagram diagram() {
        return Diagram.of(Arrangement.empty(n));
    }

    @Override
    public Optional<Arrangement> array() {
        return Optional.empty();
    }

    @Override
    public boolean wasHelped() {
        return hints > 0 || helped;
    }

    @Override
    public Map<String, Integer> mistakes() {
        return Map.copyOf(mistakes);
    }

    final int n() {
        return n;
    }

    /** Runs a solver on the board. A right one passes if it also does what this page asks. */
    Attempt solve(Source source, boolean all, Tools tools, Predicate<Trial> asAsked) {
        Trial trial =
                Workshop.run(Program.of(List.of(source)), QUICK.withSize(n).withAll(all), tools);
        String why = String.join(" ", trial.sentences());
        Feedback feedback = switch (trial.outcome()) {
            case RIGHT ->
                asAsked.test(trial) ? Feedback.right(script.say("done")) : Feedback.wrong(text("lesson.not-as-asked"));
            case NOT_COMPILED -> notCompiled(trial.execution());
            case WRONG -> Feedback.wrong(why);
            case UNKNOWN -> Feedback.hint(why);
        };
        return new Attempt(
                feedback,
                trial.execution(),
                Optional.of(trial).filter(run -> run.compileErrors().isEmpty()),
                Optional.empty());
    }

    /** Runs one call of the student's function on some queens, to be stepped through beside a picture of them. */
    static LineRun alone(Sheet sheet, String part, int[] queens, String call, Diagram board, Tools tools) {
        Source source = sheet.with(part, "case", queens.length, Arrays.toString(queens), call);
        return Workshop.watch(Workshop.execute(Program.of(List.of(source)), QUICK, tools), sheet.ownLines(part))
                .beside(board, new Caption(text("lesson.smallest"), text("lesson.smallest-why")));
    }

    static Feedback notCompiled(Execution run) {
        return Feedback.wrong(text("lesson.not-compiled", run.errors().get(0).sentence()));
    }

    private Feedback reveal(Sheet sheet) {
        hints++;
        return Feedback.hint(text("lesson.one-way")
                + Feedback.CODE
                + sheet.solution().stripTrailing().stripIndent());
    }
}
