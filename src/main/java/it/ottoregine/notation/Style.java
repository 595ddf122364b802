package it.ottoregine.notation;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the boards printed by one statement of a program have in common.
 *
 * @param label the last word before the board
 * @param enclosed whether brackets show where the board begins and ends
 */
record Style(Notation form, Voice voice, String label, boolean enclosed) {
    /** What the words on a board's line say about it. */
    enum Voice {
        NONE,
        /** "Soluzione", "result". */
        RESULT,
        /** "Provo", "initial". */
        ATTEMPT,
        OTHER
    }

    static Style plain(Notation form) {
        return new Style(form, Voice.NONE, "", true);
    }

    /** Written out for the same reason as {@link it.ottoregine.board.Square#equals}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Style style
                && form == style.form
                && voice == style.voice
                && label.equals(style.label)
                && enclosed == style.enclosed;
    }

    @Override
    public int hashCode() {
        return Objects.hash(form, voice, label, enclosed);
    }

    /** Tells whether no word suggests that the numbers are something other than a result. */
    boolean isDirect() {
        return voice == Voice.NONE || voice == Voice.RESULT;
    }
}
