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

    /** What the running call is about to return, if it is a whole number or a flag: its type and a long value. */
    public static final int RESULT = -20;
    /**
     * A variable as a person reads it: its name, 1 if it is global, a long number that is the same for every name of one
     * object or else 0, and a text. An empty text ends the variable's life; a length of −1 stands for the object's last.
     */
    public static final int VALUE = -21;
    /** From here on no value is told. */
    public static final int NO_VALUES = -22;

    /** In the text of a value, these follow each cell and each row. */
    public static final char CELL = '\u001f';

    public static final char ROW = '\u001e';

    /** The name under which a call's result is told as a value. */
    public static final String RETURNED = "return";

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

    /** Values are told for so many lines, and in so many words, which do not count against {@link #MOST_WORDS}. */
    public static final int MOST_VALUED_LINES = 300_000;

    public static final int MOST_VALUE_WORDS = 8_000_000;

    private Wire() {}
}
