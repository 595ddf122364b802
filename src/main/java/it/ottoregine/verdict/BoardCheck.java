package it.ottoregine.verdict;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Phrases;
import it.ottoregine.notation.Printed;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What one arrangement is worth, and why.
 *
 * @param offBoard the Italian for a value that is off the board, which makes it wrong whatever the other queens do
 * @param breach the Italian for a fixed queen or a barred square that it does not respect
 */
public record BoardCheck(
        Arrangement board, Status status, List<Attack> conflicts, Optional<String> offBoard, Optional<String> breach) {
    /** How many conflicts of a board are listed. */
    public static final int MOST_CONFLICTS = 100;

    /** The three things an arrangement can be. */
    public enum Status {
        SOLUTION("soluzione"),
        INCOMPLETE("incompleta"),
        WRONG("errata");

        private final String id;

        Status(String id) {
            this.id = id;
        }

        /** Returns the Italian word, which is also the name used in JSON. */
        public String id() {
            return id;
        }
    }

    public static BoardCheck on(Arrangement board) {
        return on(board, Optional.empty(), Variant.PLAIN);
    }

    public static BoardCheck on(Printed printed) {
        return on(printed, Variant.PLAIN);
    }

    public static BoardCheck on(Printed printed, Variant variant) {
        return on(printed.board(), printed.offBoard(), variant);
    }

    private static BoardCheck on(Arrangement board, Optional<String> offBoard, Variant variant) {
        List<Attack> conflicts = board.conflicts(MOST_CONFLICTS);
        Optional<String> breach = conflicts.isEmpty() && offBoard.isEmpty() ? variant.breach(board) : Optional.empty();
        Status unharmed = board.queens().size() < board.n() ? Status.INCOMPLETE : Status.SOLUTION;
        return new BoardCheck(
                board,
                conflicts.isEmpty() && offBoard.isEmpty() && breach.isEmpty() ? unharmed : Status.WRONG,
                conflicts,
                offBoard,
                breach);
    }

    /** Returns the board in one short line: its array, its squares if it has no array, or just its size. */
    public String name() {
        if (board.n() > Puzzle.MAX_SIZE || board.queens().size() > 2 * Puzzle.MAX_SIZE) {
            return text("check.large-board", board.n(), board.queens().size());
        }
        return board.hasArray() && offBoard.isEmpty() ? board.arrayText() : Square.join(" ", board.queens());
    }

    /** Returns the names of its squares, if they fit in a line. */
    String squares() {
        return board.queens().size() > 2 * Puzzle.MAX_SIZE ? name() : Square.join(" ", board.queens());
    }

    /** Explains its status in Italian. */
    public String words() {
        if (offBoard.or(() -> breach).isPresent()) {
            return text("check.off-board", offBoard.or(() -> breach).orElseThrow());
        }
        return switch (status) {
            case SOLUTION -> text("check.solution", board.n());
            case INCOMPLETE ->
                text("check.incomplete", board.n() - board.queens().size());
            case WRONG ->
                text(
                        conflicts.size() < MOST_CONFLICTS ? "check.wrong" : "check.wrong-many",
                        conflicts.size(),
                        conflicts.stream().map(Phrases::conflict).collect(Collectors.joining("; ")));
        };
    }
}
