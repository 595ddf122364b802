package it.ottoregine.workshop.diagnose;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Symmetry;
import it.ottoregine.workshop.diagnose.Symptom.Sort;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Slip;
import it.ottoregine.workshop.follow.Slip.Kind;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Cursor;
import it.ottoregine.workshop.tape.Tape;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks, among the slips that a {@link Review} has noted, the earliest that accounts for a symptom. */
public final class Diagnosis {
    private final Execution run;
    private final Review review;
    private final Moves moves;
    private final Symptom symptom;
    private final Sort sort;
    private final boolean reachedAll;

    private Diagnosis(Execution run, Review review, Symptom symptom, long count) {
        this.run = run;
        this.review = review;
        this.symptom = symptom;
        moves = review.trail().moves();
        sort = symptom.sort();
        reachedAll = review.solutions().size() == count;
    }

    /** Returns the first wrong step, if the moves show one. The board has {@code count} solutions. */
    public static Optional<Slip> of(Execution run, Review review, Symptom symptom, long count) {
        return new Diagnosis(run, review, symptom, count).earliest();
    }

    private Optional<Slip> earliest() {
        if (!review.trail().trusted()) {
            return sharedRows().or(this::neverPuts).or(this::delivered);
        }
        boolean foundEnough =
                reachedAll || (!symptom.wantsAll() && !review.solutions().isEmpty());
        Optional<Slip> skipped =
                foundEnough ? Optional.empty() : review.skipped().or(this::unfinished);
        Optional<Slip> repeated = sort == Sort.REPEATED || sort == Sort.TOO_MANY ? review.repeated() : Optional.empty();
        Optional<Slip> forgotten = foundEnough && review.accepted().isEmpty() && sort != Sort.BAD_BOARD
                ? Optional.empty()
                : review.forgotten();
        Optional<Slip> breach = review.breach()
                .filter(any -> sort == Sort.TOO_MANY
                        || symptom.board().filter(Arrangement::isSolution).isPresent());
        if (sort == Sort.REPEATED && (reachedAll || !review.trail().whole() || !run.isWhole())) {
            return repeated;
        }
        return sharedRows()
                .or(() -> Stream.of(forgotten, accepted(), breach, skipped, repeated)
                        .flatMap(Optional::stream)
                        .min(Comparator.comparingInt(Slip::step)));
    }

    private Optional<Slip> unfinished() {
        return sort != Sort.CUT_SHORT && review.trail().whole() && run.isWhole()
                ? review.unfinished(run.tape())
                : Optional.empty();
    }

    /** Returns the first bad queen. A program that fills the board and then tests it answers only for what it prints. */
    private Optional<Slip> accepted() {
        boolean sifts = (sort == Sort.TOO_FEW ? review.startsBlind() : review.isBlind())
                && symptom.board()
                        .map(board -> sighting(board).orElse(0) != review.firstFull())
                        .orElse(sort != Sort.TOO_MANY || review.repeated().isPresent());
        return review.accepted().filter(slip -> !sifts).or(this::delivered);
    }

    /** Returns the attacked queen of the printed board, at the step when the variable held it. */
    private Optional<Slip> delivered() {
        OptionalInt step = symptom.board()
                .filter(board -> board.hasConflict() && board.queens().size() >= board.n())
                .map(this::sighting)
                .orElse(OptionalInt.empty());
        // An array that is printed after the search holds whatever was tried last.
        if (step.isEmpty() || (reachedAll && step.getAsInt() == moves.last())) {
            return Optional.empty();
        }
        int[] queens = moves.queens(step.getAsInt());
        if (!review.isSearch()) {
            Arrays.sort(queens);
        }
        return Optional.of(new Slip(Kind.CONFLICT, step.getAsInt(), queens[Spots.safeCount(queens, moves.n())], -1));
    }

    /** Returns the first step at which the board is this one, as printed or else turned as programs print them. */
    private OptionalInt sighting(Arrangement board) {
        BitSet printing = printingSteps();
        for (Symmetry turn : List.of(Symmetry.IDENTITY, Symmetry.RISING_DIAGONAL, Symmetry.FLIP)) {
            int[] wanted = turn.apply(board).queens().stream()
                    .mapToInt(queen -> Spots.of(queen.row(), queen.column()))
                    .toArray();
            OptionalInt step = IntStream.rangeClosed(1, moves.last())
                    .filter(at -> printing.isEmpty() || printing.get(at) || at == moves.last())
                    .filter(at -> Arrays.equals(
                            Arrays.stream(moves.queens(at)).sorted().toArray(), wanted))
                    .findFirst();
            if (step.isPresent()) {
                return step;
            }
        }
        return OptionalInt.empty();
    }

    /** A program that prints full boards as it goes has delivered only those at which it printed. */
    private BitSet printingSteps() {
        BitSet steps = new BitSet();
        int printed = 0;
        for (Cursor cursor = run.tape().start(); cursor.next(); printed = cursor.printed()) {
            int step = cursor.printed() == printed ? 0 : moves.stepAt(cursor.position());
            if (step > 0 && step < moves.last() && moves.queens(step).length == moves.n()) {
                steps.set(step);
            }
        }
        return steps;
    }

    /** Returns the second queen of a matrix in which one write fills a column, as it does when all rows are one. */
    private Optional<Slip> sharedRows() {
        int[] queens = moves.queens(Math.min(1, moves.last()));
        return review.trail().keeps()
                        && moves.lastValue().isNested()
                        && moves.n() > 3
                        && queens.length == moves.n()
                        && !moves.isGiven(1)
                        && Arrays.stream(queens).map(Spots::column).distinct().count() == 1
                ? Optional.of(new Slip(Kind.SHARED_ROWS, 1, queens[1], 1))
                : Optional.empty();
    }

    /** Returns the first square, if the program has a place for its queens and ends with nothing ever put in it. */
    private Optional<Slip> neverPuts() {
        Tape tape = run.tape();
        boolean idle = moves.last() == 0
                && run.isWhole()
                && tape.deepest() > 2
                && tape.deepest() < moves.n()
                && (sort == Sort.TOO_FEW
                        || symptom.board()
                                .filter(board -> board.queens().isEmpty())
                                .isPresent())
                && tape.work() < (3L * moves.n() + 15) * moves.n() * moves.n()
                && !tape.samples().isEmpty()
                && tape.samples().values().stream().allMatch(Diagnosis::staysBlank);
        return idle ? Optional.of(new Slip(Kind.SKIPPED, 1, Spots.of(0, 0), 0)) : Optional.empty();
    }

    /** A blank board holds its first filling, its blank and the ends of its rows. */
    private static boolean staysBlank(List<Change> sample) {
        return sample.stream()
                        .map(Change::value)
                        .flatMapToInt(
                                value -> IntStream.range(0, value.length()).map(value::cell))
                        .distinct()
                        .count()
                <= 3;
    }
}
