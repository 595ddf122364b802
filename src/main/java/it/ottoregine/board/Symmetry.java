package it.ottoregine.board;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The eight ways to turn or flip a board. Each takes a solution of the plain puzzle to a solution. */
public enum Symmetry {
    IDENTITY,
    /** A quarter turn clockwise, with row 1 at the bottom. */
    QUARTER_TURN,
    HALF_TURN,
    THREE_QUARTER_TURN,
    /** Left and right change places. */
    MIRROR,
    /** Top and bottom change places. */
    FLIP,
    RISING_DIAGONAL,
    FALLING_DIAGONAL;

    public Square apply(Square square, int n) {
        int row = square.row();
        int column = square.column();
        int last = n - 1;
        return switch (this) {
            case IDENTITY -> square;
            case QUARTER_TURN -> new Square(last - column, row);
            case HALF_TURN -> new Square(last - row, last - column);
            case THREE_QUARTER_TURN -> new Square(column, last - row);
            case MIRROR -> new Square(row, last - column);
            case FLIP -> new Square(last - row, column);
            case RISING_DIAGONAL -> new Square(column, row);
            case FALLING_DIAGONAL -> new Square(last - column, last - row);
        };
    }

    public Arrangement apply(Arrangement board) {
        return new Arrangement(
                board.n(),
                board.queens().stream().map(queen -> apply(queen, board.n())).toList());
    }

    /** Returns the different forms of a solution, in the order of their arrays. */
    public static List<Arrangement> forms(Arrangement solution) {
        return Arrays.stream(values())
                .map(symmetry -> symmetry.apply(solution))
                .distinct()
                .sorted(Comparator.comparing(Arrangement::array, Arrays::compare))
                .toList();
    }

    /** Tells whether a solution is the first of its forms, which stands for them all. */
    public static boolean isFundamental(Arrangement solution) {
        int[] array = solution.array();
        return Arrays.stream(values())
                .allMatch(symmetry ->
                        Arrays.compare(array, symmetry.apply(solution).array()) <= 0);
    }
}
