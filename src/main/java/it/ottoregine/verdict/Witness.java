package it.ottoregine.verdict;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Phrases;

/** The proof that a result is wrong: something that a person can check. */
public sealed interface Witness {
    /** Says it, in a clause that begins with "il programma". */
    String clause();

    /** Returns the line of the output on which it shows, or 0 if no one line does. */
    default int line() {
        return 0;
    }

    /** A board that is no solution: two queens attack each other, one is where none may be, or some are missing. */
    record BadBoard(BoardCheck check, int line) implements Witness {
        @Override
        public String clause() {
            int queens = check.board().queens().size();
            if (check.offBoard().isPresent()) {
                return text("fault.overflowing", check.offBoard().get());
            }
            if (check.breach().isPresent()) {
                return text("fault.breach", check.squares(), check.breach().get());
            }
            return check.conflicts().isEmpty()
                    ? text(
                            queens == 0 ? "fault.empty" : "fault.partial",
                            queens,
                            check.board().n())
                    : text(
                            "fault.board",
                            check.squares(),
                            Phrases.conflict(check.conflicts().get(0)));
        }
    }

    /** So many different solutions out of so many, and one that is not among them. */
    record Missing(long found, long count, Arrangement example) implements Witness {
        @Override
        public String clause() {
            return text("fault.short", found, count, example.arrayText());
        }
    }

    /** So many solutions are printed, fewer are different, and this one comes again. */
    record Repeated(long listed, long different, BoardCheck example, int line) implements Witness {
        @Override
        public String clause() {
            return text("fault.repeats", listed, different, example.name());
        }
    }

    /** The total that is printed, and the true one. */
    record WrongTotal(long said, long count, String board, int line) implements Witness {
        @Override
        public String clause() {
            return text(said == 0 ? "fault.none" : "fault.total", said, count, board);
        }
    }

    /** The result is for a board of another size than the homework's. */
    record OtherSize(int solved, int n) implements Witness {
        @Override
        public String clause() {
            return text("fault.size", solved, n);
        }
    }

    /** The board has solutions, and the program delivers none: it prints nothing, or its search reaches none. */
    record Nothing(boolean silent, String board) implements Witness {
        @Override
        public String clause() {
            return text(silent ? "fault.silent" : "fault.never", board);
        }
    }

    /** The program is ended by an error. */
    record Crash(String file, int sourceLine, String clause) implements Witness {}

    /** The program keeps running the same lines, with the same effects. */
    record Circle(String file, int firstLine, int lastLine) implements Witness {
        @Override
        public String clause() {
            return text(firstLine == lastLine ? "fault.circle-line" : "fault.circle", firstLine, lastLine);
        }
    }
}
