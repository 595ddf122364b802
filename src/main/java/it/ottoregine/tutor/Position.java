package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Combinatorics;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.count.Completions;
import it.ottoregine.explain.Diagram;
import it.ottoregine.explain.Phrases;
import it.ottoregine.text.BadInputException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A free board: queens anywhere, and barred squares. Immutable; each edit gives a new one. */
public record Position(Arrangement queens, List<Square> barred) {
    private static final int MOST_CONFLICTS_NAMED = 6;

    public Position {
        barred = barred.stream().sorted().toList();
    }

    public static Position of(Puzzle puzzle) {
        return new Position(puzzle.start(), puzzle.barred());
    }

    public int n() {
        return queens.n();
    }

    /** Puts a queen on a square, or takes off the one that is there. */
    public Position toggleQueen(Square square) {
        return with(queens.toggling(square));
    }

    /** Moves a queen to a square that has none. */
    public Position move(Square from, Square to) {
        return queens.has(from) && !queens.has(to) ? with(queens.without(from).with(to)) : this;
    }

    public Position toggleBar(Square square) {
        if (queens.has(square)) {
            throw new BadInputException("free.bar-on-queen", square);
        }
        return new Position(
                queens,
                barred.contains(square)
                        ? barred.stream().filter(other -> !other.equals(square)).toList()
                        : Stream.concat(barred.stream(), Stream.of(square)).toList());
    }

    /** Replaces the queens, refusing one on a barred square. */
    public Position with(Arrangement others) {
        for (Square queen : others.queens()) {
            if (barred.contains(queen)) {
                throw new BadInputException("free.queen-on-bar", queen);
            }
        }
        return new Position(others, barred);
    }

    /** Returns the puzzle in which these queens are fixed; refused if they attack each other. */
    public Puzzle puzzle() {
        return new Puzzle(n(), queens.queens(), barred);
    }

    public Diagram diagram() {
        return Diagram.judged(queens).with(Diagram.Kind.BARRED, barred);
    }

    /** Says how the position stands: who attacks whom, and how many boards that rules out. */
    public Feedback verdict() {
        List<Attack> conflicts = queens.conflicts(MOST_CONFLICTS_NAMED + 1);
        if (conflicts.isEmpty()) {
            int count = queens.queens().size();
            return count == n()
                    ? Feedback.right(text("free.solved", count))
                    : Feedback.plain(count == 0 ? text("free.empty") : text("free.calm", count, n() - count));
        }
        String named = conflicts.stream()
                .limit(MOST_CONFLICTS_NAMED)
                .map(Phrases::conflict)
                .collect(Collectors.joining("; "));
        String words = text(conflicts.size() > MOST_CONFLICTS_NAMED ? "free.conflicts-many" : "free.conflicts", named);
        int squares = n() * n() - barred.size() - 2;
        BigInteger boards = Combinatorics.choose(squares, n() - 2);
        return Feedback.wrong(
                queens.queens().size() >= n() || boards.signum() == 0
                        ? words
                        : words + "\n"
                                + text(
                                        "free.ruled-out",
                                        conflicts.get(0).squares(),
                                        n() - 2,
                                        Integer.toString(squares),
                                        boards));
    }

    /** Says why the position has no array, if it has none. */
    public Optional<String> whyNoArray() {
        return queens.crowdedRow().stream()
                .mapToObj(row -> text("free.no-array", row + 1, queens.inRow(row), row))
                .findFirst();
    }

    /** Answers "Si può completare?", taking up to the time given. */
    public Feedback completion(Duration time) {
        if (queens.hasConflict()) {
            return Feedback.wrong(text("free.hopeless", queens.firstConflict().squares()));
        }
        Completions completions = Completions.of(puzzle(), time);
        if (completions.found() > 0) {
            return Feedback.right(text("free.yes", completions.words()));
        }
        return completions.exact()
                ? Feedback.wrong(text("free.no", completions.words()))
                : Feedback.hint(completions.words());
    }

    /** A hint, and the square it points at. */
    public record Tip(Feedback feedback, List<Square> squares) {}

    /** Names a square that leads to a solution, or a queen to take off. Takes up to about twice the time given. */
    public Tip tip(Duration time) {
        if (queens.hasConflict()) {
            Square queen = queens.firstConflict().to();
            return new Tip(Feedback.hint(text("free.tip.conflict", queen)), List.of(queen));
        }
        if (queens.isSolution()) {
            return new Tip(verdict(), List.of());
        }
        Completions own = Completions.first(puzzle(), time);
        if (own.example().isPresent()) {
            Square next = own.example().get().queens().stream()
                    .filter(queen -> !queens.has(queen))
                    .findFirst()
                    .orElseThrow();
            return new Tip(Feedback.hint(text("free.tip.place", next)), List.of(next));
        }
        if (!own.exact() || queens.queens().isEmpty()) {
            return new Tip(Feedback.hint(own.words()), List.of());
        }
        Duration each = time.dividedBy(queens.queens().size());
        return queens.queens().stream()
                .sorted(Comparator.reverseOrder())
                .filter(queen ->
                        Completions.first(toggleQueen(queen).puzzle(), each).found() > 0)
                .findFirst()
                .map(queen -> new Tip(Feedback.hint(text("free.tip.remove", queen)), List.of(queen)))
                .orElseGet(() -> new Tip(Feedback.hint(text("free.tip.restart")), List.of()));
    }
}
