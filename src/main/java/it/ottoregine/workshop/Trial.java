package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Policy;
import it.ottoregine.verdict.Verdict;
import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A program that has been run and judged. It holds the whole recording, which can take a hundred megabytes. */
public final class Trial {
    private final Observation seen;
    private final Verdict verdict;
    private final Explanation explanation;
    private final List<String> sentences;
    private @Nullable Recording recording;

    Trial(Execution run, Homework homework, Optional<Hindrance> known) {
        seen = new Observation(run, homework, known);
        verdict = Policy.judge(homework.all(), seen.result, seen.conduct());
        explanation = new Explanation(seen, verdict);
        sentences = new ArrayList<>(explanation.sentences());
        if (homework.values()) {
            // The window will step through it, and must not wait. A command never does.
            recording();
        }
    }

    /** Tells whether it delivered anything to judge, right or wrong. A greeting or another exercise does not. */
    public boolean hasResult() {
        return outcome() == Outcome.RIGHT || seen.hasResult();
    }

    /** Adds a sentence after the first. */
    Trial remarked(String remark) {
        sentences.add(1, remark);
        return this;
    }

    /** Returns this run with no verdict, because another entry point of its folder disagrees. */
    Trial contested(String cause) {
        return Workshop.judge(seen.run, seen.homework, Optional.of(Hindrance.excused(Verdict.Doubt.ENTRIES, cause)));
    }

    public Outcome outcome() {
        return compileErrors().isEmpty() ? verdict.outcome() : Outcome.NOT_COMPILED;
    }

    Optional<Verdict.Doubt> doubt() {
        return verdict instanceof Verdict.Unknown unknown && compileErrors().isEmpty()
                ? Optional.of(unknown.doubt())
                : Optional.empty();
    }

    /** Returns the size that the program was judged at. */
    public int n() {
        return seen.trail.n();
    }

    public Language language() {
        return seen.run.program().language();
    }

    /** Returns the variable that was followed as the board. */
    public Optional<String> variable() {
        return seen.trail.name();
    }

    /** Returns every variable that could be the board, the one followed first. */
    public List<String> candidates() {
        return seen.trail.candidates();
    }

    /** Returns how many different right solutions the program reached. */
    public long solutions() {
        return verdict instanceof Verdict.Right right && right.scope() == Verdict.Scope.COUNTED
                ? right.count()
                : Math.max(seen.faithful ? seen.review.solutions().size() : 0, seen.result.right());
    }

    /** Returns how many queens the program put, if its board was followed to the end. */
    public OptionalInt queensPut() {
        return variable().isPresent() && seen.faithful && seen.trail.whole() && seen.run.isWhole()
                ? OptionalInt.of(seen.review.puts())
                : OptionalInt.empty();
    }

    /** Returns the first mistake of a wrong program, or the wrong step of one that gets no verdict. */
    public Optional<Fault> fault() {
        return explanation.fault();
    }

    /** Returns the decision behind the first wrong step, where that is sure. A right program can have one too. */
    public Optional<Cause> cause() {
        return explanation.cause();
    }

    /** Tells whether it is right, with no wrong step on the way and nothing left to chance. */
    public boolean isFlawless() {
        Review review = seen.review;
        return outcome() == Outcome.RIGHT
                && seen.run.hazards().isEmpty()
                && cause().isEmpty()
                && review.skipped().isEmpty()
                && (review.accepted().isEmpty() || review.isBlind());
    }

    /** Returns the homework that it was judged by. */
    public Homework homework() {
        return seen.homework;
    }

    public List<CompileError> compileErrors() {
        return seen.run.errors();
    }

    /** Returns the verdict in a few words. */
    public String heading() {
        return text("trial.heading." + outcome().id());
    }

    /** Returns the verdict in full. The first sentence is the fault, the first compiler error or the reason. */
    public List<String> sentences() {
        return List.copyOf(sentences);
    }

    public String output() {
        return seen.run.output();
    }

    public synchronized Recording recording() {
        if (recording == null) {
            recording = new Recording(seen.run, seen.review, seen.checks(), explanation.fault());
        }
        return recording;
    }

    /** Returns the run itself: how it ended, and its exception. */
    public Execution execution() {
        return seen.run;
    }
}
