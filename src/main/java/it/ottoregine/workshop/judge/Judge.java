package it.ottoregine.workshop.judge;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.judge.Fault.Kind;
import it.ottoregine.workshop.judge.Finding.Sort;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.launch.Failure;
import it.ottoregine.workshop.program.CompileError;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives the verdict on a run, in any language: the {@link Result} decides, and the earliest slip explains. */
public final class Judge {
    /** Crashes that say that this computer lacks something, and nothing about the program. */
    private static final Pattern NOT_ITS_FAULT =
            Pattern.compile("ModuleNotFoundError|HeadlessException|TclError|FileNotFound.*|NoSuchFileException");

    private static final Pattern END_OF_INPUT =
            Pattern.compile("EOFError|NoSuchElementException|NumberFormatException");

    private final Evidence evidence;
    private final Execution run;
    private final Review review;
    private final Moves moves;
    private final Wording wording;

    private Judge(Evidence evidence) {
        this.evidence = evidence;
        run = evidence.run;
        review = evidence.review;
        moves = evidence.trail.moves();
        wording = new Wording(evidence);
    }

    public static Ruling rule(Execution run, Homework homework) {
        return new Judge(new Evidence(run, homework)).rule();
    }

    private Ruling rule() {
        return switch (run.ending()) {
            case NOT_COMPILED -> ruling(Outcome.NOT_COMPILED, Optional.empty(), List.of(firstError()));
            case NO_MAIN -> doubt(text("doubt.no-main"));
            case STOPPED -> doubt(text("doubt.stopped"));
            case FINISHED ->
                finished(new Result(evidence).weigh(), run.outputWhenStarved().isPresent() && moves.last() == 0);
            case CRASHED -> crashed(run.failure().orElseThrow());
            case OUT_OF_TIME, OUT_OF_MEMORY, TOO_MUCH_OUTPUT ->
                run.outputWhenStarved().isPresent() ? hungry() : limited();
        };
    }

    private String firstError() {
        CompileError first = run.errors().get(0);
        return run.program().sources().size() > 1 && first.line() > 0
                ? text("shop.in-file-at-line", first.file(), first.line(), first.explanation())
                : first.sentence();
    }

    private Ruling finished(Finding finding, boolean hungry) {
        if (finding.sort() == Sort.RIGHT) {
            List<String> sentences = new ArrayList<>(List.of(finding.words()));
            sentences.addAll(Work.of(evidence));
            return ruling(Outcome.RIGHT, Optional.empty(), sentences);
        }
        if (hungry || !finding.isWrong()) {
            return doubt(hungry ? text("doubt.input") : finding.words());
        }
        if (evidence.isOnlyVaguelyDenied()) {
            return doubt(text("doubt.total"));
        }
        Optional<Slip> shared = finding.sort() == Sort.SIZE ? Optional.empty() : FalseStart.sharedRows(evidence);
        if (shared.isPresent()) {
            return wrong(
                    wording.of(shared.get()), text("fault.shared-rows"), text("fault.in-the-end", finding.words()));
        }
        Optional<Slip> slip = finding.sort() == Sort.SIZE
                ? Optional.empty()
                : earliest(finding.sort(), true).or(() -> FalseStart.refusal(evidence));
        if (slip.isPresent()) {
            return wrong(wording.of(slip.get()), text("fault.in-the-end", finding.words()));
        }
        Kind kind = finding.sort() == Sort.REPEATED ? Kind.REPEATED : Kind.RESULT;
        // With no search to look into, the queen that is delivered under attack is the first thing known to be wrong.
        Optional<Square> attacked = evidence.boards.stream()
                .filter(board -> finding.sort() == Sort.BOARD && !evidence.trail.trusted() && board.hasConflict())
                .findFirst()
                .map(board -> board.firstConflict().to());
        Fault fault = wording.ofResult(attacked.isPresent() ? Kind.CONFLICT : kind, attacked, finding.words());
        boolean sound = review.isSearch() && !review.solutions.isEmpty() && finding.sort() != Sort.SIZE;
        return sound ? wrong(fault, text("fault.search-is-sound", review.solutions.size())) : wrong(fault);
    }

    private Ruling crashed(Failure failure) {
        if (NOT_ITS_FAULT.matcher(failure.name()).matches()) {
            return doubt(text("doubt.cannot-run", failure.explanation()));
        }
        if (run.outputWhenStarved().isPresent()
                && END_OF_INPUT.matcher(failure.name()).matches()) {
            return hungry();
        }
        Fault crash = wording.of(failure);
        return earliest(Sort.MISSING, false)
                .map(slip -> wrong(wording.of(slip), crash.sentence()))
                .orElseGet(() -> wrong(crash));
    }

    /** The program waits for more input: after its result, for a key to be pressed, or else before it has finished. */
    private Ruling hungry() {
        Finding finding = new Result(evidence).weigh();
        boolean concluded = evidence.printed.none()
                || !evidence.printed.totals().isEmpty()
                || (moves.last() > 0 && run.tape().depthAtEnd() < moves.depth(1))
                || (review.acceptsBadQueens() && review.firstFull > 0);
        boolean plain =
                finding.sort() == Sort.RIGHT || (finding.isWrong() && concluded && run.ending() == Ending.CRASHED);
        return finished(finding, !plain);
    }

    private Ruling limited() {
        Optional<Slip> slip = earliest(Sort.MISSING, false)
                // A search that is only slow may have had good reasons to skip a square.
                .filter(found -> found.kind() != Kind.SKIPPED || (review.solutions.isEmpty() && evidence.n <= 10));
        Fault endless = wording.ofLimit(slip.isPresent());
        return slip.map(found -> wrong(wording.of(found), endless.sentence())).orElseGet(() -> wrong(endless));
    }

    /** Returns the earliest slip that can account for a result that is wrong in this way. */
    private Optional<Slip> earliest(Sort sort, boolean ended) {
        boolean wantsAll = evidence.homework.all()
                || evidence.boards.size() > 1
                || !evidence.printed.totals().isEmpty();
        boolean foundEnough = evidence.reachedAll() || (!wantsAll && !review.solutions.isEmpty());
        Optional<Slip> skipped = foundEnough
                ? Optional.empty()
                : FalseStart.firstRowOnly(evidence)
                        .or(review::skipped)
                        .or(() -> ended && evidence.trail.whole() ? review.unfinished(run.tape()) : Optional.empty());
        Optional<Slip> repeated = sort == Sort.REPEATED || sort == Sort.SURPLUS ? review.repeated() : Optional.empty();
        Optional<Slip> forgotten = foundEnough && review.accepted().isEmpty() && sort != Sort.BOARD
                ? Optional.empty()
                : review.forgotten();
        if (sort == Sort.REPEATED && missesNothing()) {
            return repeated;
        }
        return Stream.of(forgotten, accepted(sort, ended), skipped, repeated)
                .flatMap(Optional::stream)
                .min(Comparator.comparingInt(Slip::step));
    }

    /** Tells whether it prints as many boards as there are solutions, or reaches them all and prints only solutions. */
    private boolean missesNothing() {
        return evidence.boards.stream().distinct().count() == Evidence.count(evidence.n)
                || (evidence.reachedAll() && evidence.boards.stream().allMatch(Arrangement::isSolution));
    }

    /** Returns the first bad queen. A program that fills the board and then tests it answers only for what it delivers. */
    private Optional<Slip> accepted(Sort sort, boolean ended) {
        boolean sifts = ((ended && sort == Sort.MISSING) ? review.startsBlind() : review.isBlind())
                && (evidence.boards.isEmpty()
                        ? sort != Sort.SURPLUS || review.repeated().isPresent()
                        : !evidence.prints(moves.arrangement(review.firstFull)));
        return review.accepted().filter(slip -> !sifts).or(this::delivered);
    }

    private Optional<Slip> delivered() {
        Optional<Arrangement> wrong =
                evidence.boards.stream().filter(Arrangement::hasConflict).findFirst();
        OptionalInt step = wrong.isPresent() && evidence.trail.trusted()
                ? Sightings.ofBoard(evidence, wrong.get())
                : OptionalInt.empty();
        // An array that is printed after the search holds whatever was tried last.
        if (step.isEmpty()
                || (evidence.reachedAll() && evidence.boards.stream().distinct().count() == 1)) {
            return Optional.empty();
        }
        int[] queens = moves.queens(step.getAsInt());
        if (!review.isSearch()) {
            Arrays.sort(queens);
        }
        int safe = Spots.safeCount(queens, evidence.n);
        return Optional.of(new Slip(Kind.CONFLICT, step.getAsInt(), queens[safe], -1));
    }

    private Ruling wrong(Fault fault, String... more) {
        return ruling(
                Outcome.WRONG,
                Optional.of(fault),
                Stream.concat(Stream.of(fault.sentence()), Stream.of(more)).toList());
    }

    private Ruling doubt(String why) {
        return ruling(Outcome.UNKNOWN, Optional.empty(), List.of(why));
    }

    private Ruling ruling(Outcome outcome, Optional<Fault> fault, List<String> said) {
        List<String> sentences =
                new ArrayList<>(said.stream().map(Italian::capitalized).toList());
        if (outcome == Outcome.RIGHT || outcome == Outcome.WRONG) {
            if (evidence.trail.name().isEmpty()) {
                sentences.add(text("trial.unfollowed"));
            } else if (!evidence.trail.whole()) {
                sentences.add(text("trial.cut", moves.last()));
            }
        }
        long solutions = Math.max(
                review.solutions.size(),
                evidence.boards.stream()
                        .filter(Arrangement::isSolution)
                        .distinct()
                        .count());
        long count = Evidence.count(evidence.n);
        boolean counted = outcome == Outcome.RIGHT && evidence.printed.totals().contains(count);
        return new Ruling(outcome, evidence.trail, counted ? count : solutions, review.puts, fault, sentences);
    }
}
