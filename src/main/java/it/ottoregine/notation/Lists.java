package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises one column for each row: along a line, down the page, or as a string of digits. */
final class Lists {
    private static final Set<String> SEPARATORS = Set.of("", ",", ";", "\t", "|", "/", "-", "->", ",\t", "][", ".,");
    /** A cell that holds no number, between two that do. */
    private static final Pattern BAD_CELL = Pattern.compile(
            " *([,;\t|]) *([^\\s,;|:=()\\[\\]{}]{0,12}) *\\1[ ,;\t]*+| +([^\\s\\w,;|:=()\\[\\]{}.>-]|x|NaN|undefined) +");

    private static final Pattern BAD_END =
            Pattern.compile("(?:^|[\\[({])([^\\s\\d,;]{0,9})[,;]$|^[,;]([^\\s\\d,;\\])}]{0,9})[\\])}]?$");
    /** What a spreadsheet shows for a formula that failed: #N/D, #DIV/0!, #NOME?, Err:502. */
    private static final Pattern ERROR_CELL =
            Pattern.compile("(?<![^\\s,;|\"])(?:#N/[AD]|#\\p{Lu}{3,12}(?:/0)?[!?]|Err:\\d{3})(?![^\\s,;|\"])");

    private static final Pattern LAST_SEPARATOR = Pattern.compile("^[.,;]");
    private static final int MOST_DIGITS = 10;

    /** The style of the last string of digits that was a solution. */
    private Optional<Style> solved = Optional.empty();

    private final ZippedList found = new ZippedList();
    private final List<Integer> column = new ArrayList<>();
    private int columnEnd;

    void read(Line line) {
        boolean alone = line.count() == 1
                && !line.hasLetters()
                && line.mark(0).isEmpty()
                && line.mark(1).matches(",?");
        if (!alone || column.size() > Reading.MAX_SIZE) {
            endColumn();
        }
        if (alone && line.written(0).length() < Found.SMALLEST) {
            column.add(line.value(0));
            columnEnd = line.first();
        }
        if (line.hasLetters() && namesErrorCell(line)) {
            return;
        }
        if (line.count() > 1
                && IntStream.range(0, line.count())
                        .allMatch(i -> line.written(i).length()
                                == Math.max(Found.SMALLEST, line.written(0).length()))) {
            IntStream.range(0, line.count()).forEach(i -> digits(line, i));
            return;
        }
        int before = found.size();
        for (int from = 0, to = 1; from < line.count(); from = to++) {
            while (to < line.count()
                    && (isSeparator(line, to) || BAD_CELL.matcher(line.gap(to)).matches())) {
                to++;
            }
            chain(line, from, to);
        }
        if (found.size() == before && line.count() > 0) {
            digits(line, line.count() - 1);
        }
    }

    /** Returns what was found. A first value that only counts the lists is dropped, and a note says so. */
    List<Found> finish(Set<String> notes) {
        endColumn();
        if (!areNumbered()) {
            return found;
        }
        notes.add(text("read.numbering"));
        ZippedList shorter = new ZippedList();
        found.forEach(list -> shorter.add(isBare(list) ? withoutFirst(list) : list));
        return shorter;
    }

    /** The cells beside an error must not pass for a shorter board, nor the row be left out without its cause. */
    private boolean namesErrorCell(Line line) {
        Matcher error = ERROR_CELL.matcher(line.text());
        return error.find()
                && found.add(Found.broken(line.first(), line.last(), "read.junk-cell", Italian.quoted(error.group())));
    }

    /** NumPy ends each number with a dot, and so does a numbering, which has no bracket before it. */
    private static boolean isSeparator(Line line, int gap) {
        String mark = line.mark(gap);
        return mark.equals("][")
                ? gap < 2 || line.mark(gap - 1).endsWith("[")
                : SEPARATORS.contains(mark)
                        || (line.gap(gap).startsWith(". ")
                                && mark.equals(".")
                                && line.mark(0).endsWith("["));
    }

    /** Reads numbers that follow one another, with perhaps a numbering before them or a count after. */
    private void chain(Line line, int from, int to) {
        boolean opened = endsWith(line.mark(from), "[({<");
        String after = LAST_SEPARATOR.matcher(line.mark(to)).replaceFirst("");
        boolean enclosed = opened && !after.isEmpty() && "])}>".indexOf(after.charAt(0)) >= 0;
        if (to - from < Found.SMALLEST - 1) {
            if (enclosed && (line.count() == to - from || to - from > 1)) {
                offer(line, from, to, true);
            }
            return;
        }
        String usual = line.mark((from + to + 1) / 2);
        int[] odd = IntStream.range(from + 1, to)
                .filter(gap -> !line.mark(gap).equals(usual))
                .toArray();
        for (int gap : odd.length > 0 || !isSeparator(line, from + 1)
                ? IntStream.range(from + 1, to).toArray()
                : odd) {
            Matcher cell = BAD_CELL.matcher(line.gap(gap));
            if (!isSeparator(line, gap) && cell.matches()) {
                found.add(Found.broken(line.first(), line.last(), "read.flaw", cellFlaw(cell, 2)));
                return;
            }
        }
        if (opened && after.isEmpty()) {
            found.add(Found.broken(line.first(), line.last(), "read.unclosed"));
        } else if (odd.length == 0) {
            offer(line, from, to, enclosed);
        } else {
            uneven(
                    line,
                    IntStream.concat(IntStream.of(from), IntStream.concat(IntStream.of(odd), IntStream.of(to)))
                            .toArray(),
                    enclosed);
        }
    }

    /** Reads a chain whose separator changes at some cuts: one list between lone numbers, or it is in doubt. */
    private void uneven(Line line, int[] cuts, boolean enclosed) {
        int[] runs = IntStream.range(1, cuts.length)
                .filter(i -> cuts[i] - cuts[i - 1] > 1)
                .toArray();
        int length = cuts[cuts.length - 1] - cuts[0];
        boolean whole = Found.isPermutation(length, i -> line.value(cuts[0] + i));
        if (runs.length == 1
                && cuts.length <= 4
                && !enclosed
                && (!whole
                        || line.value(cuts[0]) <= 1
                        || Found.isPermutation(
                                cuts[runs[0]] - cuts[runs[0] - 1], i -> line.value(cuts[runs[0] - 1] + i)))) {
            offer(line, cuts[runs[0] - 1], cuts[runs[0]], false);
        } else if (length >= Found.SMALLEST
                && IntStream.of(line.values(cuts[0], cuts[0] + length)).allMatch(value -> value <= length)) {
            found.add(Found.broken(line.first(), line.last(), "read.mixed"));
        }
    }

    private void offer(Line line, int from, int to, boolean enclosed) {
        if (to - from > Reading.MAX_SIZE) {
            throw new BadInputException("read.too-large", line.first(), Reading.MAX_SIZE);
        }
        int[] values = line.values(from, to);
        Matcher before = BAD_END.matcher(line.mark(from));
        Matcher after = BAD_END.matcher(line.mark(to));
        String flaw = "";
        int ones = IntStream.of(values).allMatch(value -> value == 0 || value == 1)
                ? IntStream.of(values).sum()
                : 0;
        if (values.length > 2 && (ones == 1 || (!enclosed && ones > 0 && ones < values.length))) {
            flaw = text("read.grid-row");
        } else if (!enclosed && from == 0 && before.find()) {
            flaw = cellFlaw(before, 1);
        } else if (!enclosed && to == line.count() && after.find()) {
            flaw = cellFlaw(after, 1);
        }
        Style style = line.style(Notation.LIST, line.start(from), enclosed);
        found.add(new Found(
                style,
                line.first(),
                line.last(),
                values.length,
                values,
                flaw.isEmpty() ? "" : text("read.at", line.first(), flaw)));
    }

    private static String cellFlaw(Matcher cell, int group) {
        String junk = cell.group(cell.group(group) == null ? group + 1 : group);
        return junk.isEmpty() ? text("read.empty-cell") : text("read.junk-cell", Italian.quoted(junk));
    }

    /** A number among words is a string of digits only if they call it a result, or have come before a solution. */
    private void digits(Line line, int index) {
        String written = line.written(index);
        if (written.length() >= Found.SMALLEST
                && written.length() <= MOST_DIGITS
                && line.value(index) >= 0
                && !endsWith(line.gap(index), "./")) {
            Style style = line.style(Notation.DIGITS, line.start(index), false);
            int[] values = written.chars().map(digit -> digit - '0').toArray();
            Found digits = new Found(style, line.first(), line.last(), values.length, values, "");
            boolean named = style.isDirect()
                    && !style.label().matches("soluzioni|solutions")
                    && (!line.hasLetters() || endsWith(line.mark(index), ":=>"));
            solved = digits.isSolution() ? Optional.of(style) : solved;
            if (named || (solved.equals(Optional.of(style)) && digits.isFull())) {
                found.add(digits);
            }
        }
    }

    private void endColumn() {
        int n = column.size();
        if (n >= Found.SMALLEST) {
            int[] values = column.stream().mapToInt(Integer::intValue).toArray();
            Found list = new Found(
                    new Style(Notation.LIST, Style.Voice.NONE, "", false), columnEnd - n + 1, columnEnd, n, values, "");
            if (list.reach() == n && !list.isTrivial()) {
                found.add(list);
            }
        }
        column.clear();
    }

    /** Tells whether the bare lists begin with 1, 2, 3 … and make more sense without. */
    private boolean areNumbered() {
        int lists = 0;
        int next = 0;
        boolean fullWith = true;
        boolean fullWithout = true;
        boolean evident = false;
        boolean solved = false;
        for (Found list : found) {
            if (isBare(list) && !(lists == 0 && list.isTrivial())) {
                int number = list.column(0);
                if (lists++ == 0 ? number > 1 : number != next) {
                    return false;
                }
                next = number + 1;
                fullWith &= list.isFull();
                fullWithout &= withoutFirst(list).isFull();
                solved |= withoutFirst(list).isSolution();
                evident |= lists > list.side()
                        || (solved && (lists > 2 || list.style().voice() == Style.Voice.RESULT));
            }
        }
        return !fullWith && (evident || (lists > 1 && fullWithout));
    }

    private static boolean isBare(Found list) {
        return list.form() == Notation.LIST && !list.style().enclosed() && list.side() > Found.SMALLEST;
    }

    private static Found withoutFirst(Found list) {
        int[] values = Arrays.copyOfRange(list.values(), 1, list.side());
        return new Found(list.style(), list.line(), list.lastLine(), values.length, values, list.flaw());
    }

    private static boolean endsWith(String text, String anyOf) {
        return !text.isEmpty() && anyOf.indexOf(text.charAt(text.length() - 1)) >= 0;
    }
}
