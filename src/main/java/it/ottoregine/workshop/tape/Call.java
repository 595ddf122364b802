package it.ottoregine.workshop.tape;

import it.ottoregine.workshop.probe.Wire;
import java.util.OptionalInt;
import java.util.StringJoiner;

/**
 * One call of a function, as the tape announces it.
 *
 * @param start where it begins on the tape, which tells it from every other call
 */
public record Call(Tape tape, int start) {
    public String function() {
        return tape.name(tape.word(start + 1));
    }

    public int file() {
        return tape.word(start + 2);
    }

    public int arity() {
        return tape.word(start + 3);
    }

    public String parameter(int index) {
        return tape.name(tape.word(start + 4 + 4 * index));
    }

    /** Returns an argument, if it is a whole number. */
    public OptionalInt number(int index) {
        int at = start + 4 + 4 * index;
        return index < arity() && tape.word(at + 1) == Wire.NUMBER
                ? OptionalInt.of(tape.number(at + 2))
                : OptionalInt.empty();
    }

    /** Returns it as {@code risolvi(scacchiera, riga = 2)}. */
    public String text() {
        return written(true);
    }

    /** Returns it as it would be typed: {@code risolvi(scacchiera, 2)}. */
    public String brief() {
        return written(false);
    }

    private String written(boolean named) {
        StringJoiner text = new StringJoiner(", ", function() + "(", ")");
        for (int i = 0, at = start + 4; i < arity(); i++, at += 4) {
            String name = parameter(i);
            int type = tape.word(at + 1);
            text.add(type == Wire.OTHER ? name : (named ? name + " = " : "") + Value.text(type, tape.number(at + 2)));
        }
        return text.toString();
    }
}
