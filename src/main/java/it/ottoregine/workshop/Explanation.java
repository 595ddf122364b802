package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import it.ottoregine.notation.Reading;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.BoardCheck;
import it.ottoregine.verdict.Report;
import it.ottoregine.verdict.Verdict;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.verdict.Witness;
import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.diagnose.Causes;
import it.ottoregine.workshop.diagnose.Diagnosis;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.diagnose.Symptom;
import it.ottoregine.workshop.diagnose.Symptom.Sort;
import it.ottoregine.workshop.diagnose.Wording;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Slip;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.CompileError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;

/** Tells a verdict that has already been given: its first wrong step where one is known, then its proof. */
public final class Explanation {
    private final Observation seen;
    private final Execution run;
    private final Wording wording;
    private final List<String> sentences = new ArrayList<>();
    private Optional<Fault> fault = Optional.empty();
    private Optional<Cause> cause = Optional.empty();

    Explanation(Observation seen, Verdict verdict) {
        this.seen = seen;
        run = seen.run;
        wording = new Wording(run, seen.review);
        if (!run.errors().isEmpty()) {
            CompileError first = run.errors().get(0);
            sentences.add(
                    run.program().code().size() > 1 && first.line() > 0
                            ? text("shop.in-file-at-line", first.file(), first.line(), first.explanation())
                            : first.sentence());
            return;
        }
        Hindrance.blocked(run).ifPresent(sentences::add);
        if (verdict instanceof Verdict.Wrong wrong) {
            tell(wrong.witness());
        } else if (verdict instanceof Verdict.Unknown unknown) {
            tell(unknown);
        } else {
            sentences.add(verdict.sentence());
            tellWrongAnswer();
            sentences.addAll(Comparison.of(seen));
        }
        run.hazards()
                .forEach(hazard -> sentences.add(text(
                        "trial.hazard", Wording.place(run.program(), hazard.file(), hazard.line()), hazard.clause())));
        if (run.isCaught() && cause.isEmpty() && !run.hazards().isEmpty()) {
            cause = causes().ofCrash(false);
            cause.map(Cause::sentence).ifPresent(sentences::add);
        }
        if (!(verdict instanceof Verdict.Unknown)) {
            recordingNote().ifPresent(sentences::add);
        }
    }

    /** Returns a witness as a fault with no step, at a line of this file. */
    public static Fault faultOf(Witness witness, String file, int line) {
        Optional<BoardCheck> board =
                witness instanceof Witness.BadBoard bad ? Optional.of(bad.check()) : Optional.empty();
        boolean off = board.flatMap(BoardCheck::offBoard).isPresent();
        Optional<Square> attacked = board.filter(any -> !off)
                .flatMap(check -> check.conflicts().stream().findFirst())
                .map(Attack::to);
        Fault.Kind kind = off
                ? Fault.Kind.OFF_BOARD
                : attacked.isPresent()
                        ? Fault.Kind.CONFLICT
                        : witness instanceof Witness.Repeated ? Fault.Kind.REPEATED : Fault.Kind.RESULT;
        return new Fault(
                kind,
                attacked,
                OptionalInt.empty(),
                file,
                line,
                Italian.capitalized(witness.clause()),
                board.map(BoardCheck::board));
    }

    Optional<Fault> fault() {
        return fault;
    }

    Optional<Cause> cause() {
        return cause;
    }

    List<String> sentences() {
        return sentences;
    }

    private void tell(Witness found) {
        // A total that is true of the program's own board is no slip of its search.
        OptionalInt own = found instanceof Witness.WrongTotal ? seen.otherSize() : OptionalInt.empty();
        Witness witness = own.isPresent() ? new Witness.OtherSize(own.getAsInt(), seen.trail.n()) : found;
        Fault proof = proof(witness);
        Optional<Symptom> symptom = symptom(witness);
        Optional<Slip> step = symptom.flatMap(this::diagnose);
        fault = Optional.of(step.map(wording::of).orElse(proof));
        cause = symptom.filter(any -> seen.faithful)
                .flatMap(amiss -> step.isPresent() ? causes().of(step.get()) : causeOf(witness, amiss));
        sentences.add(fault.orElseThrow().sentence());
        cause.map(Cause::sentence).ifPresent(sentences::add);
        boolean ofResult = proof.kind() != Fault.Kind.CRASH && proof.kind() != Fault.Kind.ENDLESS;
        if (step.isPresent()) {
            sentences.add(ofResult ? text("fault.in-the-end", witness.clause()) : proof.sentence());
        } else if (ofResult && cause.isEmpty() && !(witness instanceof Witness.OtherSize)) {
            Report.likelyBug(seen.result).or(this::soundSearch).ifPresent(sentences::add);
        }
        if (ofResult && run.ending().isLimit()) {
            sentences.add(limit());
        }
    }

    private Optional<Cause> causeOf(Witness witness, Symptom symptom) {
        if (witness instanceof Witness.Crash) {
            return causes().ofCrash(run.failure()
                    .filter(failure -> failure.name().matches("StackOverflowError|RecursionError"))
                    .isPresent());
        }
        return witness instanceof Witness.Circle
                ? seen.round.flatMap(causes()::ofRound)
                : causes().ofResult(symptom, seen.result.boards() > 1 && seen.result.different() == 1);
    }

    /** A check can be wrong and the result right: it lets through a dead end, or loses a solution that nobody asked for. */
    private void tellWrongAnswer() {
        Review review = seen.review;
        review.accepted()
                .filter(slip -> !review.startsBlind() && slip.kind() == Slip.Kind.CONFLICT)
                .or(() -> review.skipped()
                        .filter(slip -> !seen.homework.all()
                                && seen.trail
                                        .moves()
                                        .isSolution(seen.trail.moves().last())))
                .filter(slip -> seen.faithful)
                .ifPresent(slip -> {
                    cause = causes().ofCheck(slip);
                    cause.ifPresent(found -> Collections.addAll(
                            sentences,
                            text("cause.on-the-way"),
                            wording.of(slip).sentence(),
                            found.sentence()));
                });
    }

    private Causes causes() {
        return new Causes(run, seen.review, seen.checks());
    }

    private void tell(Verdict.Unknown unknown) {
        Doubt doubt = unknown.doubt();
        sentences.add(reason(unknown));
        if (doubt == Doubt.SLOW && seen.review.isSearch() && seen.review.isBlind()) {
            tellBlind();
        } else if (doubt == Doubt.NUMBER) {
            Witness total = unknown.suspicion().orElseThrow();
            Symptom amiss = symptom(total).orElseThrow();
            diagnose(amiss).ifPresentOrElse(this::show, () -> blame(() -> causeOf(total, amiss)));
        } else if (Set.of(Doubt.CONTRADICTED, Doubt.SLOW, Doubt.UNREAD, Doubt.MISREAD)
                .contains(doubt)) {
            boolean unread = doubt == Doubt.MISREAD || (doubt == Doubt.UNREAD && seen.result.right() == 0);
            diagnose(new Symptom(Sort.CUT_SHORT, false, Optional.empty()))
                    .ifPresentOrElse(
                            this::showIfMade,
                            () -> blame(() ->
                                    causes().ofStart().or(() -> unread ? causes().ofPrinting() : Optional.empty())));
        } else if (doubt == Doubt.PART
                && !seen.trail.moves().isSolution(seen.trail.moves().last())) {
            diagnose(new Symptom(Sort.CUT_SHORT, true, Optional.empty())).ifPresent(this::showIfMade);
        }
    }

    private String reason(Verdict.Unknown unknown) {
        Reading reading = seen.result.reading();
        if (unknown.doubt() == Doubt.UNREAD
                && reading.boards().isEmpty()
                && reading.doubtful() == 1
                && reading.notes().size() == 1) {
            return text("doubt.unread-because", reading.notes().get(0));
        }
        String why = unknown.doubt() == Doubt.SLOW
                ? limit()
                : seen.hindrance
                        .filter(found -> found.doubt() == unknown.doubt())
                        .map(Hindrance::cause)
                        .orElse("");
        return (why + " " + unknown.sentence()).strip();
    }

    /** A check that refuses nothing shows that a search did not mean to be blind. */
    private void tellBlind() {
        Causes causes = causes();
        seen.review
                .accepted()
                .filter(slip -> seen.faithful
                        && causes.ofCheck(slip).filter(causes::isIdle).isPresent())
                .ifPresentOrElse(this::showIfMade, () -> sentences.add(text("fault.slow-and-blind")));
    }

    private void blame(Supplier<Optional<Cause>> found) {
        cause = seen.faithful ? found.get() : Optional.empty();
        cause.map(Cause::sentence).ifPresent(sentences::add);
    }

    /** With no verdict, a square that was passed over may only not have been reached. */
    private void showIfMade(Slip slip) {
        if (slip.kind() != Slip.Kind.SKIPPED) {
            show(slip);
        }
    }

    private void show(Slip slip) {
        fault = Optional.of(wording.of(slip));
        cause = causes().of(slip);
        sentences.add(fault.orElseThrow().sentence());
        cause.ifPresent(found -> sentences.add(found.sentence()));
    }

    private Fault proof(Witness witness) {
        if (witness instanceof Witness.Crash crash) {
            return wording.atEnd(Fault.Kind.CRASH, crash.file(), crash.sourceLine(), crash.clause());
        }
        if (witness instanceof Witness.Circle circle) {
            return wording.atEnd(
                    Fault.Kind.ENDLESS, circle.file(), circle.firstLine(), circle.clause() + " " + limit());
        }
        Fault bare = faultOf(witness, "", 0);
        // What a sound search prints wrongly is a fault of its result, and of no queen.
        boolean sound = seen.faithful && seen.review.isSearch() && bare.kind() != Fault.Kind.REPEATED;
        return wording.ofResult(
                sound ? Fault.Kind.RESULT : bare.kind(), bare.square().filter(any -> !sound), bare);
    }

    private Optional<Symptom> symptom(Witness witness) {
        boolean wantsAll = seen.homework.all()
                || seen.result.boards() > 1
                || !seen.result.reading().totals().isEmpty();
        Sort sort;
        if (witness instanceof Witness.BadBoard bad) {
            return Optional.of(new Symptom(
                    run.ending().isLimit() ? Sort.CUT_SHORT : Sort.BAD_BOARD,
                    wantsAll,
                    Optional.of(bad.check().board())));
        } else if (witness instanceof Witness.OtherSize) {
            return Optional.empty();
        } else if (witness instanceof Witness.Crash || witness instanceof Witness.Circle) {
            sort = Sort.CUT_SHORT;
        } else if (witness instanceof Witness.Repeated) {
            sort = Sort.REPEATED;
        } else {
            sort = witness instanceof Witness.WrongTotal total && total.said() > total.count()
                    ? Sort.TOO_MANY
                    : Sort.TOO_FEW;
        }
        return Optional.of(new Symptom(sort, wantsAll, Optional.empty()));
    }

    private Optional<Slip> diagnose(Symptom symptom) {
        return seen.faithful ? Diagnosis.of(run, seen.review, symptom, seen.count(seen.trail.n())) : Optional.empty();
    }

    private Optional<String> soundSearch() {
        int reached = seen.review.solutions().size();
        return Optional.of(text("fault.search-is-sound", reached))
                .filter(any ->
                        seen.faithful && seen.review.isSearch() && reached > 0 && run.isWhole() && seen.trail.whole());
    }

    private String limit() {
        return run.ending() == Ending.OUT_OF_TIME
                ? text("fault.time", seen.homework.time().toSeconds())
                : text(run.ending() == Ending.OUT_OF_MEMORY ? "fault.memory" : "fault.output");
    }

    private Optional<String> recordingNote() {
        if (!seen.faithful && !run.isCaught()) {
            return Optional.of(text("trial.varies"));
        }
        if (seen.trail.name().isEmpty()) {
            return Optional.of(text("trial.unfollowed"));
        }
        return Optional.of(text("trial.cut", seen.trail.moves().last()))
                .filter(any -> !(seen.trail.whole() && run.isWhole()) && seen.round.isEmpty());
    }
}
