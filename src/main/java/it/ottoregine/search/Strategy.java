package it.ottoregine.search;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Axis;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import java.util.Arrays;

/** What sets one search apart from another: the next row, the squares it tries there, and those it accepts. */
public enum Strategy {
    BRUTE_FORCE("forza-bruta"),
    PERMUTATIONS("permutazioni"),
    BACKTRACKING("backtracking"),
    FORWARD_CHECKING("forward-checking"),
    /** Minimum remaining values: forward checking that takes next the row with the fewest squares. */
    MRV("mrv");

    private final String id;

    Strategy(String id) {
        this.id = id;
    }

    /** Returns the strategy with this {@link #id()}. */
    public static Strategy parse(String id) {
        return Arrays.stream(values())
                .filter(strategy -> strategy.id.equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "input.strategy",
                        Italian.quoted(id),
                        Arrays.stream(values()).map(Strategy::id).toList()));
    }

    /** Returns the name used on the command line and in files. */
    public String id() {
        return id;
    }

    /** Returns the name shown to the user. */
    public String title() {
        return text("word.strategy." + Texts.slug(this));
    }

    /** Says in one sentence how it works. */
    public String summary() {
        return text("word.about-strategy." + Texts.slug(this));
    }

    /** Returns the name of its sentences and its listing, which the strategies that look ahead share. */
    public String family() {
        return looksAhead() ? "look-ahead" : Texts.slug(this);
    }

    /** Tells whether each queen strikes squares from the empty rows, so that none is ever refused. */
    public boolean looksAhead() {
        return this == FORWARD_CHECKING || this == MRV;
    }

    /** Tells whether queens in conflict may stand, so that a full board has to be checked. */
    public boolean checksLate() {
        return this == BRUTE_FORCE || this == PERMUTATIONS;
    }

    /** Tells whether the strategy looks along this line before it places a queen. */
    public boolean checks(Axis axis) {
        return !checksLate() || (this == PERMUTATIONS && axis == Axis.COLUMN);
    }

    /** Picks one of the empty rows. Looking ahead, a row with no square left comes first: it is the dead end. */
    int nextRow(Occupancy board) {
        int best = Integer.numberOfTrailingZeros(board.emptyRows());
        if (!looksAhead()) {
            return best;
        }
        int fewest = Integer.MAX_VALUE;
        for (int rows = board.emptyRows(); rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            int squares = Integer.bitCount(board.safe(row));
            if (squares == 0) {
                return row;
            }
            if (this == MRV && squares < fewest) {
                fewest = squares;
                best = row;
            }
        }
        return best;
    }

    /** Returns the squares of a row that are tried. */
    int offered(Occupancy board, int row) {
        return looksAhead() ? board.safe(row) : board.wholeRow();
    }

    /** Returns the squares of a row that take a queen when tried. */
    int accepted(Occupancy board, int row) {
        if (!checksLate()) {
            return board.safe(row);
        }
        return this == PERMUTATIONS ? board.inFreeColumns(row) : board.unbarred(row);
    }
}
