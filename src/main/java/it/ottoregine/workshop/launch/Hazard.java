package it.ottoregine.workshop.launch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;

/**
 * A place where C and C++ leave the outcome to chance.
 *
 * @param name the variable that has no value; otherwise empty
 */
public record Hazard(Kind kind, String file, int line, String name) {
    /** What is left undefined. */
    public enum Kind {
        RETURN,
        UNSET,
        INDEX
    }

    /** Says what is wrong, in a clause that can follow "Linea 8: ". */
    public String clause() {
        return text("shop.hazard." + Texts.slug(kind), name);
    }
}
