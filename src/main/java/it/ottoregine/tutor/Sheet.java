package it.ottoregine.tutor;

import it.ottoregine.workshop.program.Source;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A program with a part that is the student's.
 *
 * @param starter what that part holds at first
 * @param solution one right way to write it
 */
public record Sheet(Template template, String before, String starter, String solution, String after) {
    /** Returns the number of the part's first line. */
    public int firstLine() {
        return (int) before.lines().count() + 1;
    }

    /** Returns a test of whether a line of the whole program is in the student's part. */
    IntPredicate ownLines(String part) {
        int first = firstLine();
        long after = first + part.stripTrailing().lines().count();
        return line -> line >= first && line < after;
    }

    public Source with(String part) {
        return new Source(template.fileName(), before + part.stripTrailing() + "\n" + after);
    }

    /** Returns the student's part under another main program. */
    Source with(String part, String main, Object... data) {
        return new Sheet(template, before, starter, solution, template.tail(main, List.of(data))).with(part);
    }

    /** Returns the student's part of a program that differs from this one only there. */
    String partOf(Source whole) {
        return whole.text().substring(before.length(), whole.text().length() - after.length());
    }

    /** Tells whether a program differs from this one only in the student's part. */
    boolean frames(Source whole) {
        return whole.text().startsWith(before)
                && whole.text().substring(before.length()).endsWith(after);
    }
}
