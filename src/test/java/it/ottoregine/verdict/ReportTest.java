package it.ottoregine.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.text.Texts;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    @Test
    void missingSolutionsAreNamed() {
        List<Arrangement> all = Oracle.solutions(8);
        Report report = report(
                Stream.concat(all.stream().skip(2), Stream.of(all.get(5))).toList());
        assertThat(report.tally().boards() - report.tally().different()).isOne();
        assertThat(report.sentences())
                .contains(
                        "Ci sono 90 delle 92 soluzioni; mancano [0, 4, 7, 5, 2, 6, 1, 3] e [0, 5, 7, 2, 6, 3, 1, 4].");
        assertThat(bug(report)).isEmpty();
    }

    @Test
    void aMissingAbsoluteValueIsRecognised() {
        List<Arrangement> printed = buggy((rows, columns) -> columns == 0 || columns == rows);
        assertThat(printed).hasSize(2113);
        assertThat(bug(report(printed))).contains(Texts.text("check.bug.one-diagonal"));
    }

    @Test
    void checkingOnlyThePreviousRowIsRecognised() {
        List<Arrangement> printed = buggy((rows, columns) -> columns == 0 || (rows == 1 && Math.abs(columns) == 1));
        assertThat(printed).hasSize(5242);
        assertThat(bug(report(printed))).contains(Texts.text("check.bug.previous-row-only"));
    }

    @Test
    void anArrayThatWasNotCopiedIsRecognised() {
        assertThat(bug(report("[-1, -1, -1, -1, -1, -1, -1, -1]\n".repeat(92))))
                .contains(Texts.text("check.bug.not-copied"));
    }

    @Test
    void errorsWithNoPatternRaiseNoSuspicion() {
        assertThat(bug(report(buggy((rows, columns) -> columns == 0).subList(0, 500))))
                .isEmpty();
    }

    @Test
    void oneBoardRepeatedRaisesNoSuspicionUnlessItStandsForEverySolution() {
        assertThat(bug(report("[1, 3, 0, 2]\n".repeat(2)))).isEmpty();
        assertThat(bug(report("[0, 0, 0, 0, 0, 0, 0, 0]\n".repeat(5)))).isEmpty();
    }

    @Test
    void theVerdictComesFirstAndIsNotUndoneByTheLastWord() {
        List<String> words = report(buggy((rows, columns) -> columns == 0 || columns == rows))
                .sentences();
        assertThat(words.get(0)).isEqualTo("Non va bene: 2.021 disposizioni su 2.113 non sono soluzioni.");
        assertThat(words).noneMatch(sentence -> sentence.contains("Ci sono tutte"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "[0, 4, 7, 5, 2, 6, 1, 3]~RIGHT~WRONG~1 delle 92",
                "[1, 3, 0, 2]/[2, 0, 3, 1]~RIGHT~RIGHT~Ci sono tutte",
                "[1, 3, 0, 2]/[2, 0, 3, 1]/[1, 3, 0, 2]~RIGHT~WRONG~ripetizioni",
                "[1, 3, 0, 2]/[2, 0, 3, 1]/Totale: 3~RIGHT~WRONG~4 × 4 ne ha 2",
                "[1, 3, 0, 2]/[2, 0, 3~RIGHT~UNKNOWN~non ho giudicato 1 parte",
                "[1, 3, 0, 2]/[2, 0, 7, 1]~WRONG~WRONG~1 disposizione su 2",
                "/~UNKNOWN~UNKNOWN~non ha stampato niente",
                "Ciao~UNKNOWN~UNKNOWN~Non ho trovato",
                "n = 8/96 soluzioni~UNKNOWN~WRONG~8 × 8 ne ha 92",
                "Total solutions for 8-queens: 92~UNKNOWN~RIGHT~è vero",
                "Le soluzioni sono 14.200 (n=12)~UNKNOWN~RIGHT~è vero",
                "n = 6/Il numero di soluzioni è 4~UNKNOWN~RIGHT~è vero",
                "92~UNKNOWN~UNKNOWN~non so per quale scacchiera",
                "n = 3: nessuna soluzione~UNKNOWN~RIGHT~è vero",
                "Scacchiera 8x8/Solution does not exist~UNKNOWN~WRONG~nessuna soluzione, ma"
            })
    void eachKindOfOutputGetsItsOwnAnswer(String lines, Outcome one, Outcome all, String words) {
        Report report = report(lines.replace('/', '\n'));
        assertThat(List.of(
                        report.outcome(),
                        Report.on(report.tally().reading(), OptionalInt.empty(), true, Variant.PLAIN)
                                .outcome()))
                .containsExactly(one, all);
        assertThat(String.join(" ", report.sentences())).contains(words);
    }

    private static Report report(List<Arrangement> boards) {
        return report(boards.stream().map(Arrangement::arrayText).collect(Collectors.joining("\n")));
    }

    private static Report report(String text) {
        return Report.on(
                Reading.of(TextFile.of(text), OptionalInt.empty(), OptionalInt.empty()),
                OptionalInt.empty(),
                false,
                Variant.PLAIN);
    }

    private static Optional<String> bug(Report report) {
        return Report.likelyBug(report.tally());
    }

    /** Returns what a solver prints if it judges two queens by this test on their distances. */
    private static List<Arrangement> buggy(BiPredicate<Integer, Integer> clash) {
        List<int[]> level = List.of(new int[8]);
        for (int next = 0; next < 8; next++) {
            int row = next;
            level = level.stream()
                    .flatMap(array -> IntStream.range(0, 8)
                            .filter(column ->
                                    IntStream.range(0, row).noneMatch(r -> clash.test(row - r, column - array[r])))
                            .mapToObj(column -> {
                                int[] longer = array.clone();
                                longer[row] = column;
                                return longer;
                            }))
                    .toList();
        }
        return level.stream().map(Arrangement::of).toList();
    }
}
