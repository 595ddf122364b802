package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Settles by vote whether a text counts from 0 or from 1, and turns its values into rows and columns. */
final class Base {
    /** One board that uses every column outweighs any number that do not. */
    private static final long FULL_BOARD = 1L << 32;

    private final OptionalInt given;
    private long lead;
    private int zeroLine;
    private int topLine;
    private int top;
    private boolean zeroForEmpty;

    Base(OptionalInt given) {
        this.given = given;
    }

    void vote(Found found, int side) {
        boolean hasZero = found.has(0);
        boolean hasTop = found.has(side);
        zeroLine = zeroLine == 0 && hasZero ? found.line() : zeroLine;
        if (topLine == 0 && hasTop) {
            topLine = found.line();
            top = side;
        }
        zeroForEmpty |= found.form().isList() && found.outside(0, 0) < found.count() - 1;
        lead += hasZero == hasTop ? 0 : (hasTop ? 1 : -1) * (found.count() == side && found.isFull() ? FULL_BOARD : 1);
    }

    /** Returns how the vote went, in Italian; refuses a tie, and a text from 1 where 0 may mean an empty row. */
    String decide(String knownFlaw) {
        if (given.isPresent()) {
            return text("read.base.given", given.getAsInt());
        }
        if (zeroLine > 0 && topLine > 0 && (lead == 0 || (lead > 0 && zeroForEmpty))) {
            throw Census.refusal(knownFlaw.isEmpty() ? text("read.base.both", zeroLine, topLine, top) : knownFlaw);
        }
        return text(lead > 0 ? "read.base.one" : zeroLine > 0 ? "read.base.zero" : "read.base.assumed", top);
    }

    int value() {
        return given.orElse(lead > 0 ? 1 : 0);
    }

    /** Returns a board as rows and columns from 0; its flaw names the first value that is off the board. */
    static Found settle(Found found, int side, int textBase) {
        int base = found.form().hasBase() ? textBase : 0;
        IntStream.Builder queens = IntStream.builder();
        String flaw = "";
        for (int i = 0; i < found.count(); i++) {
            Square queen = new Square(found.row(i) - (found.form().isList() ? 0 : base), found.column(i) - base);
            if (queen.isOn(side)) {
                queens.add(queen.row()).add(queen.column());
            } else if (flaw.isEmpty() && found.column(i) != Arrangement.EMPTY) {
                int value = queen.column() < 0 || queen.column() >= side ? found.column(i) : found.row(i);
                flaw = found.form().hasBase()
                        ? text(
                                Math.abs(value) == Integer.MAX_VALUE ? "read.value-huge" : "read.value",
                                value,
                                side,
                                base,
                                side - 1 + base)
                        : text("read.square-off", queen, side);
            }
        }
        return new Found(
                Style.plain(Notation.PAIRS),
                found.line(),
                found.lastLine(),
                side,
                queens.build().toArray(),
                flaw);
    }
}
