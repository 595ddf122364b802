package it.ottoregine.board;

import java.util.List;

/** The queen on {@code from} attacks the square {@code to}, whether or not another queen stands between. */
public record Attack(Square from, Square to, Axis axis) {
    /** Returns the two squares, the attacker first. */
    public List<Square> squares() {
        return List.of(from, to);
    }
}
