package it.ottoregine.tools;

import static it.ottoregine.tools.Benchmarks.quantile;
import static it.ottoregine.tools.Benchmarks.report;
import static it.ottoregine.tools.Benchmarks.seconds;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Puzzle;
import it.ottoregine.count.SolutionCounter;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Solutions;
import it.ottoregine.search.Strategy;
import it.ottoregine.search.Timeline;
import it.ottoregine.verdict.Report;
import it.ottoregine.verdict.Variant;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** The search and the counter beside the programs that a textbook would print, and the reader on a long text. */
final class EngineBenchmark {
    private static final int RUNS = 3;

    private static long attempts;

    private EngineBenchmark() {}

    static void search() {
        long expected = 1_692_888_135L;
        double textbook = seconds(expected, () -> textbook(new int[30], 0) ? attempts : -1);
        double engine = seconds(
                expected,
                () -> new Timeline(Problem.classic(30)).end().counters().attempts());
        report("search n = 30: textbook %.1f s, engine %.2f s, ratio %.1f", textbook, engine, textbook / engine);
    }

    static void count() {
        plain((1 << 14) - 1, 0, 0, 0);
        SolutionCounter.count(Puzzle.plain(15), 1, progress -> {});
        for (int n : new int[] {16, 17}) {
            long expected = Long.parseLong(
                    Fixtures.table("reference/oeis.tsv").get(n - 1).get(1));
            double plain = seconds(expected, () -> plain((1 << n) - 1, 0, 0, 0));
            IntToDoubleFunction ours = threads -> quantile(
                    Stream.generate(() -> seconds(
                                    expected,
                                    () -> SolutionCounter.count(Puzzle.plain(n), threads, progress -> {})
                                            .solutions()))
                            .limit(RUNS)
                            .toList(),
                    0.5);
            double one = ours.applyAsDouble(1);
            double two = ours.applyAsDouble(2);
            report(
                    "count n = %d: plain %.1f s, one thread %.2f s, ratio %.1f; two threads %.2f s, %.2f times one",
                    n, plain, one, plain / one, two, one / two);
        }
    }

    static void reading() {
        StringBuilder grids = new StringBuilder();
        new Solutions(Puzzle.plain(13), Strategy.BACKTRACKING).scan(Duration.ofDays(1), array -> {
            Arrays.stream(array)
                    .forEach(column -> grids.append(". ".repeat(column))
                            .append("Q")
                            .append(" .".repeat(12 - column))
                            .append('\n'));
            return true;
        });
        TextFile text = TextFile.of(grids.toString());
        report(
                "reading: 73,712 grids of n = 13 read and judged in %.1f s",
                seconds(73_712, () -> judge(text).tally().right()));
        double small = judgeLists(230_000);
        double large = judgeLists(2_300_000);
        report("reading: 62 MB of lists in %.1f s, %.1f times as long as a tenth of them", large, large / small);
    }

    /** Times the verdict on so many random boards of n = 8, 27 bytes each, which pass through a file. */
    private static double judgeLists(int boards) {
        Random random = new Random(1);
        try {
            Path file = Files.createTempFile("otto-regine", ".txt");
            Files.write(file, (Iterable<String>) Stream.generate(
                            () -> "  " + Arrays.toString(random.ints(8, 0, 8).toArray()))
                    .limit(boards)::iterator);
            double time = seconds(
                    boards,
                    () -> judge(TextFile.read(file, TextFile.MAX_MEGABYTES))
                            .tally()
                            .boards());
            Files.delete(file);
            return time;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Report judge(TextFile text) {
        return Report.on(
                Reading.of(text, OptionalInt.empty(), OptionalInt.empty()), OptionalInt.empty(), false, Variant.PLAIN);
    }

    private static boolean textbook(int[] queens, int row) {
        if (row == queens.length) {
            return true;
        }
        for (int column = 0; column < queens.length; column++) {
            attempts++;
            if (isSafe(queens, row, column)) {
                queens[row] = column;
                if (textbook(queens, row + 1)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isSafe(int[] queens, int row, int column) {
        for (int earlier = 0; earlier < row; earlier++) {
            if (queens[earlier] == column || Math.abs(queens[earlier] - column) == row - earlier) {
                return false;
            }
        }
        return true;
    }

    private static long plain(int wholeRow, int columns, int left, int right) {
        if (columns == wholeRow) {
            return 1;
        }
        long total = 0;
        for (int safe = wholeRow & ~(columns | left | right); safe != 0; safe &= safe - 1) {
            int queen = safe & -safe;
            total += plain(wholeRow, columns | queen, (left | queen) << 1, (right | queen) >>> 1);
        }
        return total;
    }
}
