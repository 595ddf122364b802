package it.ottoregine.check;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Axis;
import it.ottoregine.board.Puzzle;
import it.ottoregine.count.SolutionCounter;
import it.ottoregine.search.Solutions;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.Texts;
import java.nio.IntBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The summary of a list of arrangements.
 *
 * @param right the different solutions
 * @param repeated the arrangements, right or not, that had already appeared
 * @param coverage how the list compares with all the solutions, where counting them is quick
 * @param suspicion the likely bug, where the errors have a pattern
 */
public record Report(
        int total,
        int right,
        int repeated,
        int incomplete,
        int wrong,
        Optional<Coverage> coverage,
        Optional<Bug> suspicion) {
    private static final int LARGEST_COUNTED = 14;
    private static final int MOST_MISSING_NAMED = 5;

    /** How many solutions there are, and the first few that the list lacks. */
    public record Coverage(int n, long solutions, List<Arrangement> firstMissing) {}

    /** The mistakes in a solver that leave a recognisable trace. */
    public enum Bug {
        NOT_COPIED,
        ONE_DIAGONAL,
        PREVIOUS_ROW_ONLY
    }

    public static Report on(List<Arrangement> boards) {
        Set<IntBuffer> seen = new HashSet<>();
        Set<Integer> sides = new HashSet<>();
        Set<Axis> axes = EnumSet.noneOf(Axis.class);
        boolean neighbours = false;
        int right = 0;
        int incomplete = 0;
        int wrong = 0;
        for (Arrangement board : boards) {
            Verdict verdict = Verdict.on(board);
            right += seen.add(key(board)) && verdict.outcome() == Verdict.Outcome.SOLUTION ? 1 : 0;
            incomplete += verdict.outcome() == Verdict.Outcome.INCOMPLETE ? 1 : 0;
            wrong += verdict.outcome() == Verdict.Outcome.WRONG ? 1 : 0;
            sides.add(board.n());
            for (Attack conflict : verdict.conflicts()) {
                axes.add(conflict.axis());
                neighbours |= conflict.to().row() - conflict.from().row() == 1;
            }
        }
        boolean comparable =
                boards.size() > 1 && sides.size() == 1 && boards.get(0).n() <= LARGEST_COUNTED;
        Optional<Coverage> coverage =
                comparable ? Optional.of(coverage(boards.get(0).n(), seen, right)) : Optional.empty();
        Optional<Bug> bug = boards.size() > 1 && seen.size() == 1
                ? Optional.of(Bug.NOT_COPIED)
                : wrong > 1 ? diagonalBug(axes, neighbours) : Optional.empty();
        return new Report(boards.size(), right, boards.size() - seen.size(), incomplete, wrong, coverage, bug);
    }

    public boolean allSolutions() {
        return incomplete + wrong == 0;
    }

    /** Returns how many solutions the list lacks, where that is known. */
    public Optional<Long> missing() {
        return coverage.map(all -> all.solutions() - right);
    }

    /** Returns the summary in Italian, a sentence at a time; nothing for a single arrangement. */
    public List<String> words() {
        List<String> sentences = new ArrayList<>();
        if (total > 1) {
            sentences.add(text("check.summary", total, right, repeated, incomplete, wrong));
        }
        coverage.filter(all -> all.solutions() > 0).ifPresent(all -> sentences.add(coverageWords(all)));
        suspicion.ifPresent(bug -> sentences.add(text("check.bug." + Texts.slug(bug))));
        return sentences;
    }

    private String coverageWords(Coverage all) {
        long missing = all.solutions() - right;
        if (missing == 0) {
            return text("check.complete", all.solutions(), all.n());
        }
        List<String> named =
                all.firstMissing().stream().map(Arrangement::arrayText).toList();
        String lacking =
                missing == named.size() ? text("check.missing", named) : text("check.missing-many", missing, named);
        return text(right == 0 ? "check.coverage-none" : "check.coverage", right, all.solutions(), lacking);
    }

    private static Optional<Bug> diagonalBug(Set<Axis> axes, boolean neighbours) {
        if (!axes.stream().allMatch(Axis::isDiagonal)) {
            return Optional.empty();
        }
        return axes.size() == 1
                ? Optional.of(Bug.ONE_DIAGONAL)
                : neighbours ? Optional.empty() : Optional.of(Bug.PREVIOUS_ROW_ONLY);
    }

    private static Coverage coverage(int n, Set<IntBuffer> seen, int right) {
        long solutions =
                SolutionCounter.count(Puzzle.plain(n), 1, progress -> {}).solutions();
        long wanted = Math.min(MOST_MISSING_NAMED, solutions - right);
        List<Arrangement> missing = new ArrayList<>();
        if (wanted > 0) {
            new Solutions(Puzzle.plain(n), Strategy.BACKTRACKING).scan(Duration.ofHours(1), array -> {
                Arrangement solution = Arrangement.of(array);
                if (!seen.contains(key(solution))) {
                    missing.add(solution);
                }
                return missing.size() < wanted;
            });
        }
        return new Coverage(n, solutions, missing);
    }

    /** Returns a compact value that is equal for equal boards. */
    private static IntBuffer key(Arrangement board) {
        IntBuffer key = IntBuffer.allocate(1 + 2 * board.queens().size()).put(board.n());
        board.queens().forEach(queen -> key.put(queen.row()).put(queen.column()));
        return key.flip();
    }
}
