package it.ottoregine.board;

import it.ottoregine.text.BadInputException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** A board to fill: its size, the queens that stand from the start and the squares that take no queen. */
public record Puzzle(int n, List<Square> fixed, List<Square> barred) {
    /** The largest board that a search takes: a row is the bits of an {@code int}. */
    public static final int MAX_SIZE = 32;

    /** The size of the classic puzzle. */
    public static final int CLASSIC_SIZE = 8;

    /** Refuses, with a message that names them, squares that cannot be part of a puzzle. */
    public Puzzle {
        if (n < 1 || n > MAX_SIZE) {
            throw new BadInputException("input.size", n, MAX_SIZE);
        }
        fixed = onBoard(n, fixed);
        barred = onBoard(n, barred);
        for (Square queen : fixed) {
            if (barred.contains(queen)) {
                throw new BadInputException("input.fixed-barred", queen);
            }
        }
        Arrangement queens = new Arrangement(n, fixed);
        if (queens.hasConflict()) {
            Attack conflict = queens.firstConflict();
            throw new BadInputException(
                    "input.fixed-attack", conflict.squares(), conflict.axis().word());
        }
    }

    /** Returns the puzzle with no fixed queen and no barred square. */
    public static Puzzle plain(int n) {
        return new Puzzle(n, List.of(), List.of());
    }

    public boolean isPlain() {
        return fixed.isEmpty() && barred.isEmpty();
    }

    public boolean isBarred(Square square) {
        return Collections.binarySearch(barred, square) >= 0;
    }

    /** Returns the same board with these queens as its fixed ones. */
    public Puzzle fixing(Arrangement queens) {
        return new Puzzle(n, queens.queens(), barred);
    }

    /** Returns the board before any search: the fixed queens alone. */
    public Arrangement start() {
        return new Arrangement(n, fixed);
    }

    /** Returns how many rows the search has to fill. */
    public int freeRows() {
        return n - fixed.size();
    }

    /** Returns how many ways there are to put one queen in each free row. */
    public BigInteger arrangements() {
        return BigInteger.valueOf(n).pow(freeRows());
    }

    private static List<Square> onBoard(int n, List<Square> squares) {
        for (Square square : squares) {
            if (!square.isOn(n)) {
                throw new BadInputException("input.off-board", square, n, new Square(n - 1, n - 1));
            }
        }
        return squares.stream().sorted().distinct().toList();
    }
}
