package it.ottoregine.workshop.mend;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;

/**
 * One small change to a file.
 *
 * @param line the line that it changes, or after which it adds one; from 1
 * @param written the code that it writes, if it writes any
 * @param source the whole file, changed
 * @param rarity from 0, for a slip that every class makes, to about 6
 */
public record Edit(Kind kind, Family family, int line, String written, String source, int rarity) {
    /** What it does to its line. */
    public enum Kind {
        REWRITE,
        ADD,
        DELETE,
        MOVE_OUT,
        MOVE_IN
    }

    /** The sort of slip that it mends. */
    public enum Family {
        OPERATOR,
        BOUND,
        NAME,
        ABS,
        CLAUSE,
        COPY,
        UNDO,
        RETURN,
        PLACE
    }

    /** Says it whole, in Italian. */
    public String sentence() {
        return text("mend.how." + Texts.slug(kind), Integer.toString(line), written);
    }
}
