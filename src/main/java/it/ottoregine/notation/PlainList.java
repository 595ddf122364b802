package it.ottoregine.notation;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A short cut for the commonest line of a long output, {@code [1, 3, 0, 2]} or {@code 1 3 0 2} with nothing around it. */
final class PlainList {
    private static final Pattern NUMBERS = Pattern.compile("\\d{1,6}+(, |,| )\\d{1,6}+(?:\\1\\d{1,6}+){2,}+");

    private PlainList() {}

    /** Returns the columns, unless the line could be anything else; the full readers then decide. */
    static Optional<int[]> read(String line) {
        String list = line.startsWith("[") && line.endsWith("]")
                ? line.substring(1, line.length() - 1)
                : line.stripTrailing();
        Matcher numbers = NUMBERS.matcher(list);
        if (!numbers.matches()) {
            return Optional.empty();
        }
        int[] values = Arrays.stream(list.replace(numbers.group(1), " ").split(" ", -1))
                .mapToInt(Integer::parseInt)
                .toArray();
        boolean fits = Arrays.stream(values).allMatch(value -> value <= values.length);
        boolean likeAHeading = Math.abs(values[1] - values[0]) == 1 && values[2] - values[1] == values[1] - values[0];
        boolean likeAGridRow = Arrays.stream(values, 1, values.length - 1)
                        .filter(value -> value > 1)
                        .count()
                < 2;
        return fits && !likeAHeading && !likeAGridRow ? Optional.of(values) : Optional.empty();
    }
}
