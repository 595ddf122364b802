package it.ottoregine.tutor;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A square matrix of numbers, whose cells are numbered row by row. */
record Grid(int side, List<Integer> cells) {
    /** Reads rows of digits, with spaces between them. */
    static Grid of(String rows) {
        return new Grid(
                rows.split(" ", -1).length,
                rows.chars()
                        .filter(Character::isDigit)
                        .mapToObj(digit -> digit - '0')
                        .toList());
    }

    int at(int cell) {
        return cells.get(cell);
    }

    IntStream all() {
        return IntStream.range(0, side * side);
    }

    Grid with(int cell, int value) {
        return new Grid(
                side, all().mapToObj(other -> other == cell ? value : at(other)).toList());
    }

    List<List<Integer>> rows() {
        return IntStream.range(0, side)
                .mapToObj(row -> cells.subList(row * side, (row + 1) * side))
                .toList();
    }

    /** Returns a cell as code names it: {@code [1][2]}. */
    String name(int cell) {
        return "[" + cell / side + "][" + cell % side + "]";
    }

    String picture() {
        return rows().stream()
                .map(row -> row.stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }
}
