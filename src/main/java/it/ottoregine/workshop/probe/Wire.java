package it.ottoregine.workshop.probe;

/**
 * The tape that every probe writes: 16-bit little-endian words. A positive word is a line about to run; a negative one
 * begins one of the events below. A long number takes two words, high first; a text is its length and its characters.
 * {@code probe.py} and {@code probe.c} repeat these numbers.
 */
public final class Wire {
    /** Function's name, file's number, count of arguments; for each its name, its type and a long value. */
    public static final int CALL = -1;

    public static final int RETURN = -2;
    /** Variable's name, type, count of cells, count of writes; for each the cell's place and its value. */
    public static final int CHANGE = -3;
    /** A number, and the text that it stands for from now on. A local variable is named "function variable". */
    public static final int NAME = -4;
    /** How many bytes have been printed, as a long number. */
    public static final int OUTPUT = -5;
    /** File's number, line, and a text: the exception's name, a colon and its message. */
    public static final int CRASH = -6;
    /** From here on, lines and calls are told only when a variable changes. */
    public static final int COARSE = -7;
    /** The recording has reached its limit, and its run ends here. */
    public static final int FULL = -8;
    /** The program asked for more input than there was, after printing so many bytes, as a long number. */
    public static final int STARVED = -9;

    /** The program ended by itself. A long number: how much it did unseen, in other threads or inside expressions. */
    public static final int CLOSED = -10;

    // A type is one of these four, plus the flags that follow.
    public static final int NUMBER = 0;
    public static final int BOOLEAN = 1;
    public static final int CHARACTER = 2;
    public static final int OTHER = 3;
    public static final int UNORDERED = 4;
    public static final int NESTED = 8;

    /** The cell that follows each row of a nested value. */
    public static final short ROW_END = Short.MIN_VALUE;
    /** A cell that holds null. */
    public static final short NONE = Short.MIN_VALUE + 1;
    /** Larger numbers are told as this one. */
    public static final int LARGEST = 32_000;

    /** The rows, and the cells of a row, that are looked at: enough for a board of 32 counted from 1. */
    public static final int SIDE = 34;
    /** The cells of a flat value that are looked at. */
    public static final int LENGTH = 256;

    public static final int MOST_LINES = 2_000_000;
    public static final int MOST_WORDS = 24_000_000;
    /** The line at which a recording stops. Python, which is slower to record, has a lower one. */
    public static final int LAST_LINE = 100_000_000;

    private Wire() {}
}
