package it.ottoregine.workshop.diagnose;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;
import it.ottoregine.workshop.tape.Call;

/**
 * The decision behind a wrong step.
 *
 * @param call the call that made it
 * @param position where the tape is when its line begins
 * @param sentence "Lo ha deciso sicura(2, 1), che ha risposto vero."
 */
public record Cause(Kind kind, Call call, String file, int line, int position, String sentence) {
    /** What sort of decision it is. */
    public enum Kind {
        ACCEPTED,
        REFUSED,
        LOOP,
        SENT,
        MEDDLES,
        STILL,
        ROUND,
        LEFT_BEHIND,
        TOO_SOON,
        NEVER,
        ERASED,
        SHARED,
        DELIVERY,
        CRASH;

        /** Returns its name in a few words: "Il controllo accetta una casella minacciata". */
        public String title() {
            return text("cause.title." + Texts.slug(this));
        }
    }
}
