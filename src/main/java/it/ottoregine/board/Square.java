package it.ottoregine.board;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A square, by array indices: row 0 is "1", at the bottom, and column 0 is "A", at the left. Squares sort by row, then
 * by column.
 */
public record Square(int row, int column) implements Comparable<Square> {
    private static final int LETTERS = 26;
    private static final Pattern NAME = Pattern.compile("([A-Za-z]{1,4})([1-9]\\d{0,6})");

    /** Reads a name such as {@code C2} or {@code ab28}. */
    public static Square parse(String name) {
        Matcher parts = NAME.matcher(name.strip());
        if (!parts.matches()) {
            throw new BadInputException("input.square", Italian.quoted(name));
        }
        int column = 0;
        for (char letter : parts.group(1).toUpperCase(Locale.ROOT).toCharArray()) {
            column = column * LETTERS + letter - 'A' + 1;
        }
        return new Square(Integer.parseInt(parts.group(2)) - 1, column - 1);
    }

    /** Reads names set apart by commas, semicolons or spaces. */
    public static List<Square> parseAll(String names) {
        return Arrays.stream(names.split("[,;\\s]+"))
                .filter(name -> !name.isEmpty())
                .map(Square::parse)
                .toList();
    }

    /** Returns the names of some squares, with a separator between them. */
    public static String join(String separator, List<Square> squares) {
        return squares.stream().map(Square::toString).collect(Collectors.joining(separator));
    }

    /** Returns every square of a board, in order. */
    public static List<Square> all(int n) {
        return IntStream.range(0, n * n).mapToObj(i -> new Square(i / n, i % n)).toList();
    }

    /** Returns a column's letters, as in a spreadsheet: A … Z, AA, AB … */
    public static String columnName(int column) {
        return (column < LETTERS ? "" : columnName(column / LETTERS - 1)) + (char) ('A' + column % LETTERS);
    }

    /** Returns the line that this square shares with another one, if any. */
    public Optional<Axis> axisTo(Square other) {
        for (Axis axis : Axis.values()) {
            if (axis.lineOf(this) == axis.lineOf(other) && !equals(other)) {
                return Optional.of(axis);
            }
        }
        return Optional.empty();
    }

    public boolean isOn(int n) {
        return row >= 0 && row < n && column >= 0 && column < n;
    }

    public boolean isDark() {
        return (row + column) % 2 == 0;
    }

    @Override
    public int compareTo(Square other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return columnName(column) + (row + 1);
    }

    /** Written out, because a record links its own at the first call, and every command would wait for that. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Square square && row == square.row && column == square.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }
}
