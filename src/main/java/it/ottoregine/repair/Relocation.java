package it.ottoregine.repair;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One move of a repair, with all that a lesson shows of it.
 *
 * @param conflicts for each square of the queen's row, from the left, how many other queens attack it
 */
public record Relocation(Arrangement before, Square from, Square to, List<Integer> conflicts) {
    /**
     * Records the repair of a small board that has one queen in each row. It never starts afresh: it ends at a solution,
     * after {@code most} moves, or when no attacked queen has another square that is as good as her own.
     */
    public static List<Relocation> record(Arrangement start, long seed, int most) {
        MinConflicts board = MinConflicts.of(start.array(), new Random(seed));
        List<Relocation> moves = new ArrayList<>();
        while (moves.size() < most && !board.isStuck()) {
            int row = board.draw(board.attackedRows());
            int column = board.draw(board.bestColumns(row));
            if (column != board.column(row)) {
                List<Integer> conflicts = IntStream.range(0, start.n())
                        .mapToObj(each -> board.conflicts(row, each))
                        .toList();
                moves.add(new Relocation(
                        Arrangement.of(board.array()),
                        new Square(row, board.column(row)),
                        new Square(row, column),
                        conflicts));
                board.move(row, column);
            }
        }
        return moves;
    }

    public Arrangement after() {
        return before.without(from).with(to);
    }

    /** Tells the move in Italian. */
    public String sentence() {
        int had = conflicts.get(from.column());
        int has = conflicts.get(to.column());
        return text(
                has == 0 ? "repair.move.safe" : has < had ? "repair.move.better" : "repair.move.level",
                from,
                had,
                to,
                has);
    }
}
