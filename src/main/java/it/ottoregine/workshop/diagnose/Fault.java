package it.ottoregine.workshop.diagnose;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The first thing that a program gets wrong.
 *
 * @param step the move at which it shows; none if the board was not followed
 * @param line from 1, or 0 if no line is to blame
 * @param sentence "Passo 2, linea 17: il programma mette una regina in B2, ma…"
 * @param printed the wrong board that was printed, if that is the fault
 */
public record Fault(
        Kind kind,
        Optional<Square> square,
        OptionalInt step,
        String file,
        int line,
        String sentence,
        Optional<Arrangement> printed) {
    /** What sort of mistake it is. */
    public enum Kind {
        CONFLICT("conflitto"),
        SKIPPED("casella-saltata"),
        FORGOTTEN("regina-dimenticata"),
        OFF_BOARD("fuori-scacchiera"),
        CRASH("eccezione"),
        ENDLESS("non-termina"),
        REPEATED("ripetute"),
        RESULT("risultato");

        private final String id;

        Kind(String id) {
            this.id = id;
        }

        /** Returns the value of {@code errore.tipo} in JSON. */
        public String id() {
            return id;
        }

        /** Returns its name in a few words: "Casella saltata". */
        public String title() {
            return text("fault.title." + id);
        }
    }
}
