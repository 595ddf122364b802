package it.ottoregine.workshop.judge;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.board.Symmetry;
import it.ottoregine.explain.Phrases;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.judge.Finding.Sort;
import it.ottoregine.workshop.program.Language;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Weighs what a finished program delivers. The run is heard only to tell the result from what is printed on the way. */
final class Result {
    private final Evidence evidence;
    private final Review review;
    private final Moves moves;
    private final int n;
    private final long count;
    private final List<Long> totals;
    private final List<Arrangement> listed;
    private final Set<Arrangement> different;

    Result(Evidence evidence) {
        this.evidence = evidence;
        review = evidence.review;
        moves = evidence.trail.moves();
        n = evidence.n;
        count = Evidence.count(n);
        totals = evidence.printed.totals();
        listed = evidence.boards.stream().filter(Arrangement::isSolution).toList();
        different = new HashSet<>(listed);
    }

    Finding weigh() {
        OptionalInt other = evidence.otherSize();
        if (other.isPresent()) {
            return Finding.of(Sort.SIZE, "fault.size", other.getAsInt(), n);
        }
        if (!evidence.sized) {
            boolean unread = totals.isEmpty()
                    && !evidence.printed.none()
                    && evidence.printed.boards().isEmpty();
            return Finding.of(Sort.DOUBT, unread ? "doubt.unread" : "doubt.size");
        }
        Traces traces = new Traces(evidence.run.output(), n);
        // Among strings of digits, the reader may keep the solutions and leave out the rest.
        boolean sifted = listed.size() == evidence.boards.size() && !totals.contains(count);
        Optional<int[]> shownWrong = (sifted ? Sightings.ofSpeltBoard(evidence, traces) : Optional.<int[]>empty())
                .or(() -> evidence.boards.isEmpty() ? Sightings.ofWrongBoard(evidence, traces) : Optional.empty());
        if (shownWrong.isPresent()) {
            Arrangement board = Spots.arrangement(shownWrong.get(), n);
            return board.hasConflict() ? wrongBoard(board) : Finding.of(Sort.BOARD, "fault.overflowing");
        }
        if (!listed.isEmpty()) {
            return listing(traces);
        }
        boolean mayBeMisread = evidence.boards.stream().noneMatch(evidence.printed::isWrong)
                || (review.isSearch() && review.accepted().isEmpty());
        if (mayBeMisread && review.solutions.stream().limit(100).anyMatch(traces::shows)) {
            return traced(traces);
        }
        boolean onlyEmpty =
                evidence.boards.stream().allMatch(board -> board.queens().isEmpty());
        // As many empty boards as solutions: what was saved has been emptied since.
        long blanks = onlyEmpty ? Math.max(evidence.boards.size(), traces.emptyLists()) : 0;
        if (blanks > 1 && !review.solutions.isEmpty() && (blanks == review.solutions.size() || blanks == count)) {
            return Finding.of(Sort.BOARD, "fault.emptied", blanks);
        }
        if (totals.contains(count) && evidence.boards.size() == 1 && evidence.printsBoardsAfterSearch()) {
            // The total is right, but the one board that goes with it is no solution.
            Arrangement board = evidence.boards.get(0);
            return board.hasConflict() && Sightings.ofLastValue(evidence, traces)
                    ? wrongBoard(board)
                    : Finding.of(Sort.DOUBT, "doubt.mixed");
        }
        if ((!totals.isEmpty() || evidence.printed.none()) && (onlyEmpty || evidence.isTrace())) {
            return stated();
        }
        return evidence.boards.isEmpty() || (count == 0 && onlyEmpty) ? unread(traces) : noSolutionAmongBoards(traces);
    }

    /** Some of the boards printed are solutions. */
    private Finding listing(Traces traces) {
        // A queen off the board leaves an empty row in a drawing.
        boolean overflows = review.accepted()
                .filter(slip -> slip.kind() == Fault.Kind.OFF_BOARD)
                .isPresent();
        List<Arrangement> wrong = evidence.boards.stream()
                .filter(board -> evidence.printed.isWrong(board)
                        || (overflows && board.queens().size() == n - 1))
                .toList();
        boolean all = evidence.homework.all() || different.size() > 1 || !totals.isEmpty();
        boolean enough = !all || different.size() == count;
        if (!wrong.isEmpty()
                && !evidence.isTrace()
                && !arrives()
                && !(totals.contains(count) && listed.size() == count)) {
            boolean endsRight =
                    !all && evidence.boards.get(evidence.boards.size() - 1).isSolution();
            if (!(endsRight && moves.isSolution(moves.last()) && (!review.isSearch() || review.isBlind()))) {
                boolean unexplained = review.isSearch() ? review.accepted().isEmpty() : endsRight;
                return enough && unexplained ? Finding.of(Sort.DOUBT, "doubt.mixed") : wrongBoard(fullest(wrong));
            }
        }
        if (Repeats.areFaulty(evidence, listed)) {
            return Finding.of(Sort.REPEATED, "fault.repeats", listed.size(), different.size());
        }
        if (!totals.isEmpty()) {
            return stated();
        }
        if (!enough) {
            return shortList(traces);
        }
        if (evidence.printed.none()) {
            boolean oneSearch =
                    evidence.trail.trusted() && evidence.printed.boards().size() == evidence.boards.size();
            return oneSearch && evidence.reachedAll()
                    ? Finding.of(Sort.BOARD, "fault.denies")
                    : Finding.of(Sort.DOUBT, "doubt.denies");
        }
        // What the reader left out may be the wrong boards that the search accepts.
        boolean suspect = evidence.printed.doubtful() && review.acceptsBadQueens();
        return suspect ? Finding.of(Sort.DOUBT, "doubt.mixed") : right(all);
    }

    /** Tells whether the boards are the states of a local search, which stops at the first that is a solution. */
    private boolean arrives() {
        List<Arrangement> boards = evidence.boards;
        return !review.isSearch()
                && different.size() == 1
                && boards.subList(boards.size() - listed.size(), boards.size()).equals(listed);
    }

    /** Of some wrong boards, returns the first that is not just a stage on the way to one. */
    private Arrangement fullest(List<Arrangement> wrong) {
        return wrong.stream()
                .filter(board -> board.queens().size() >= n)
                .findFirst()
                .orElse(wrong.get(0));
    }

    private Finding shortList(Traces traces) {
        if (count < 0) {
            return Finding.of(Sort.DOUBT, "doubt.large", n);
        }
        if (evidence.reachedAll()
                && ((count > n && traces.has(count))
                        || review.solutions.stream().allMatch(traces::shows))) {
            return right(true);
        }
        long families = different.stream()
                .map(solution -> Symmetry.forms(solution).get(0))
                .distinct()
                .count();
        long covered = different.stream()
                .flatMap(solution -> Symmetry.forms(solution).stream())
                .distinct()
                .count();
        if (families == different.size() && families > 1 && covered == count) {
            return Finding.of(Sort.DOUBT, "doubt.families", families, count);
        }
        return Finding.of(Sort.MISSING, "fault.short", different.size(), count);
    }

    /** The program gives a total, or says that there is none. */
    private Finding stated() {
        long total = totals.isEmpty() ? 0 : totals.get(totals.size() - 1);
        if (count < 0 && total != 0) {
            return Finding.of(Sort.DOUBT, "doubt.large", n);
        }
        if (total == count || totals.contains(count)) {
            // A wrong search can hit the right total by chance.
            boolean lucky = evidence.trail.whole()
                    && review.acceptsBadQueens()
                    && 2L * review.solutions.size() < count
                    && different.size() < count;
            return lucky ? Finding.of(Sort.DOUBT, "doubt.lucky", count) : right(true);
        }
        if (total == 0) {
            return Finding.of(Sort.MISSING, "fault.none", n);
        }
        return Finding.of(total < count ? Sort.MISSING : Sort.SURPLUS, "fault.total", total, count);
    }

    /** The reader made nothing of the output, but solutions that the run reached can be seen in it. */
    private Finding traced(Traces traces) {
        if (!totals.isEmpty()) {
            return stated();
        }
        long shown =
                review.solutions.stream().limit(1_000).filter(traces::shows).count();
        boolean clean = review.repeated().isEmpty() && !review.acceptsBadQueens() && !evidence.printed.none();
        if (clean && (shown == count || (shown == 1 && evidence.reachedAll() && count > n && traces.hasLone(count)))) {
            return right(true);
        }
        if (clean && !evidence.homework.all() && (review.solutions.size() == 1 || shown == 1)) {
            return right(false);
        }
        boolean fewer =
                evidence.trail.whole() && review.isSearch() && shown == review.solutions.size() && shown < count;
        return fewer
                        && (evidence.homework.all() || shown > 1)
                        && !traces.has(count)
                        && evidence.boards.isEmpty()
                        && 2 * shown != count
                ? Finding.of(Sort.MISSING, "fault.short", shown, count)
                : Finding.of(Sort.DOUBT, "doubt.unread");
    }

    private Finding noSolutionAmongBoards(Traces traces) {
        Arrangement last = evidence.boards.get(evidence.boards.size() - 1);
        List<Arrangement> wrong =
                evidence.boards.stream().filter(evidence.printed::isWrong).toList();
        Arrangement board = wrong.isEmpty() ? last : fullest(wrong);
        if (totals.contains(count) && evidence.boards.size() != count) {
            return evidence.reachedAll() ? right(true) : Finding.of(Sort.DOUBT, "doubt.mixed");
        }
        if (!review.solutions.isEmpty() && evidence.printsOnlyBeforeSearch()) {
            return Finding.of(Sort.BOARD, "fault.early");
        }
        // A search that went right, and a board that it never held: the fault may be in our reading.
        boolean wentRight = !review.solutions.isEmpty() && !review.acceptsBadQueens();
        boolean held = board.queens().isEmpty()
                ? !moves.isSolution(moves.last())
                        && (evidence.trail.trusted() || traces.hasOnly(evidence.boards.size()))
                : !wentRight
                        || Sightings.ofBoard(evidence, board).isPresent()
                        || Sightings.ofLastValue(evidence, traces);
        return held
                ? wrongBoard(board)
                : Finding.of(Sort.DOUBT, review.solutions.isEmpty() ? "doubt.unread" : "doubt.misread");
    }

    /** Nothing in the output could be read, so only the run can speak. */
    private Finding unread(Traces traces) {
        if (traces.givesUp() && (count == 0 || !moves.isSolution(moves.last()))) {
            return count == 0 ? right(true) : Finding.of(Sort.MISSING, "fault.none", n);
        }
        if (!evidence.trail.trusted() || !evidence.trail.whole()) {
            boolean blank = evidence.run.output().isBlank();
            // A script that only defines its functions is like a program with no main.
            boolean started = evidence.run.program().language() != Language.PYTHON
                    || evidence.run.tape().deepest() > 1;
            return blank && evidence.isMeantToPrint() && started
                    ? Finding.of(Sort.MISSING, "fault.silent")
                    : Finding.of(Sort.DOUBT, blank ? "doubt.silent" : "doubt.unread");
        }
        boolean clean = review.repeated().isEmpty() && !review.acceptsBadQueens();
        if (clean
                && evidence.reachedAll()
                && (count == 0 ? review.skipped().isEmpty() : count != n && traces.hasLone(count))) {
            return right(true);
        }
        // A number with no label is a total if it is how often the search filled the board.
        long filled = review.triesFirst() || review.isBlind() ? moves.solutionSteps().length : review.fullBoards;
        if (review.isSearch()
                && count >= 0
                && filled > 1
                && filled != n
                && traces.has(filled)
                && !traces.has(count)
                && traces.isShort()) {
            return Finding.of(filled < count ? Sort.MISSING : Sort.SURPLUS, "fault.total", filled, count);
        }
        if (review.isSearch() && review.solutions.isEmpty() && Sightings.ofShortBoard(evidence, traces)) {
            return Finding.of(Sort.BOARD, "fault.partial", n - 1, n);
        }
        if (review.solutions.isEmpty() && count != 0 && review.isSearch() && !(count > n && traces.has(count))) {
            boolean ended = review.firstFull > 0 && review.accepted().isPresent();
            return ended || !review.cameClose || traces.isOnlyWords() || Sightings.ofLastValue(evidence, traces)
                    ? Finding.of(Sort.MISSING, "fault.never", n)
                    : Finding.of(Sort.DOUBT, "doubt.unread");
        }
        if (review.isSearch()
                && review.solutions.size() > 1
                && !moves.isSolution(moves.last())
                && traces.holdsOneList()
                && Sightings.ofLastValue(evidence, traces)) {
            return Finding.of(Sort.BOARD, "fault.leftover");
        }
        return evidence.run.output().isBlank() ? silent(clean) : Finding.of(Sort.DOUBT, "doubt.unread");
    }

    /** A program that was written to print, and does not, has failed. One with no print is judged by its run. */
    private Finding silent(boolean clean) {
        if (moves.isSolution(moves.last()) && review.solutions.size() == 1) {
            return evidence.homework.all() && count != 1
                    ? Finding.of(Sort.MISSING, "fault.stops", count)
                    : Finding.of(Sort.RIGHT, "trial.reached", n);
        }
        if (evidence.isMeantToPrint()) {
            return Finding.of(Sort.MISSING, "fault.silent");
        }
        return clean && review.isSearch() && !review.isBlind() && evidence.reachedAll()
                ? Finding.of(Sort.RIGHT, "trial.reached-all", n, count)
                : Finding.of(Sort.DOUBT, "doubt.silent");
    }

    private Finding wrongBoard(Arrangement board) {
        if (evidence.printed.overflowing().contains(board)) {
            return Finding.of(Sort.BOARD, "fault.overflowing");
        }
        if (board.hasConflict()) {
            String queens = board.queens().stream().map(Square::toString).collect(Collectors.joining(" "));
            return Finding.of(Sort.BOARD, "fault.board", queens, Phrases.conflict(board.firstConflict()));
        }
        return board.queens().isEmpty()
                ? Finding.of(Sort.BOARD, "fault.empty")
                : Finding.of(Sort.BOARD, "fault.partial", board.queens().size(), n);
    }

    private Finding right(boolean all) {
        if (n < Evidence.SMALLEST_SET && evidence.homework.n().isEmpty() && !evidence.isOffered()) {
            // A faulty search on a larger board looks just the same.
            return Finding.of(Sort.DOUBT, "doubt.size");
        }
        return Finding.of(Sort.RIGHT, !all ? "trial.one" : count == 0 ? "trial.none" : "trial.all", n, count);
    }
}
