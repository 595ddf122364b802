package it.ottoregine.workshop.program;

import static it.ottoregine.text.Texts.text;

/**
 * Something that a compiler refuses.
 *
 * @param line from 1, or 0 if the compiler names none
 * @param explanation what it means, in Italian
 * @param message the compiler's own words
 * @param foreign whether it may well compile on its author's computer
 */
public record CompileError(String file, int line, String explanation, String message, boolean foreign) {
    /** Returns "Linea 23: manca un punto e virgola…". */
    public String sentence() {
        return line == 0 ? text("shop.in-file", file, explanation) : text("shop.at-line", line, explanation);
    }
}
