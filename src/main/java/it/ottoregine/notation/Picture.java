package it.ottoregine.notation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads rows by where their marks stand: grids drawn with blanks or wide squares, and grids side by side. */
final class Picture {
    private static final Pattern QUEEN = Pattern.compile("([♛QRDX])\\1?");
    private static final Pattern BLANKS =
            Pattern.compile("[♛QRDX |;,\t█▓▒░#\\[\\]]++|[^♛QRDX]*+([♛QRDX])\\1[^♛QRDX]*+");

    /** A row with a mark for every square. */
    private static final Pattern SOLID = Pattern.compile(" *+(?:\\S ++)++\\S?|[^\\s|;,]++");

    private Picture() {}

    /** Tells whether rows hold queens among nothing but blanks and shading, or queens two characters wide. */
    static boolean isOne(List<GridLine> rows) {
        return rows.size() >= Found.SMALLEST - 1
                && rows.stream()
                        .allMatch(row -> BLANKS.matcher(row.text()).matches()
                                || (row.text().length() <= rows.size()
                                        && row.text().matches("[Q. ]+")
                                        && !row.text().contains("..")))
                && !rows.stream()
                        .allMatch(row -> row.width() == rows.get(0).width()
                                && row.width() > 2
                                && SOLID.matcher(row.text()).matches()
                                && !row.text().contains("QQ"))
                && rows.stream().anyMatch(row -> QUEEN.matcher(row.text()).find());
    }

    /** Cuts a picture into cells. Its lines must be as wide as the board, or its queens must take every column. */
    static Optional<List<GridLine>> cells(List<GridLine> rows) {
        int n = rows.size();
        List<String> lines = rows.stream()
                .map(row -> ";,\t".indexOf(row.separator()) >= 0
                        ? row.cells()
                        : row.text().replaceFirst("^ *\\|([^|]*)\\| *$", "$1"))
                .toList();
        int[] places =
                lines.stream().flatMapToInt(Picture::places).sorted().distinct().toArray();
        if (n < Found.SMALLEST || places.length == 0) {
            return Optional.empty();
        }
        int width = lines.stream().mapToInt(String::length).max().orElseThrow();
        boolean spans = places.length == n;
        int pitch = spans ? places[1] - places[0] : width / n;
        int origin = spans ? places[0] : 0;
        boolean fits = spans
                ? places[n - 1] - origin == (n - 1) * pitch
                        && (width - places[n - 1] <= pitch + 2
                                || (pitch == 1 && rows.get(0).separator() != ' '))
                : width % n == 0 && lines.stream().allMatch(line -> line.length() == width);
        if (!fits || IntStream.of(places).anyMatch(at -> (at - places[0]) % pitch != 0)) {
            return Optional.empty();
        }
        List<GridLine> cells = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String line = lines.get(i);
            char[] marks = " ".repeat(n).toCharArray();
            places(line).forEach(at -> marks[(at - origin) / pitch] = line.charAt(at));
            cells.add(new GridLine(rows.get(i).line(), line, new String(marks), ' ', 0));
        }
        return Optional.of(cells);
    }

    /** Cuts rows at the widest gutters that run down all of them; returns nothing if the strips could not be grids. */
    static List<List<GridLine>> strips(List<GridLine> rows) {
        if (rows.size() < Found.SMALLEST) {
            return List.of();
        }
        List<String> lines =
                rows.stream().map(row -> row.text().replace("\t", "    ")).toList();
        boolean barred = lines.stream()
                .allMatch(line -> line.contains(" | ")
                        && !line.strip().startsWith("|")
                        && !line.strip().endsWith("|"));
        BitSet ink = new BitSet();
        for (String line : lines) {
            for (int at = 0; at < line.length(); at++) {
                if (line.charAt(at) != ' ' && !(barred && line.charAt(at) == '|')) {
                    ink.set(at);
                }
            }
        }
        int[] inked = ink.stream().toArray();
        int widest = IntStream.range(1, inked.length)
                .map(i -> inked[i] - inked[i - 1])
                .max()
                .orElse(1);
        int[] starts = IntStream.rangeClosed(0, inked.length)
                .filter(i -> i == 0 || i == inked.length || inked[i] - inked[i - 1] == widest)
                .toArray();
        if (widest == 1
                || IntStream.range(1, starts.length).anyMatch(i -> starts[i] - starts[i - 1] < Found.SMALLEST)) {
            return List.of();
        }
        return IntStream.range(1, starts.length)
                .mapToObj(strip -> IntStream.range(0, rows.size())
                        .mapToObj(i -> GridLine.of(
                                rows.get(i).line(),
                                part(lines.get(i), inked[starts[strip - 1]], inked[starts[strip] - 1] + 1)))
                        .filter(row -> !row.text().isBlank())
                        .toList())
                .toList();
    }

    private static String part(String line, int from, int to) {
        return line.substring(Math.min(from, line.length()), Math.min(to, line.length()));
    }

    private static IntStream places(String line) {
        return QUEEN.matcher(line).results().mapToInt(MatchResult::start);
    }
}
