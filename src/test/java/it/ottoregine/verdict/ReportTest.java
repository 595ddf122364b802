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
import java.util.function.Function;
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
        List<Arrangement> firstRowsApart = buggy((rows, columns) -> columns == 0).stream()
                .filter(board -> Math.abs(board.array()[0] - board.array()[1]) > 1)
                .toList();
        assertThat(bug(report(firstRowsApart.subList(0, 500)))).isEmpty();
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "[1, 3, 0, 2]~false~-1~Giusto: è 1 delle 2 soluzioni della scacchiera 4 × 4.",
                "n = 1/[0]~false~-1~Giusto: è una soluzione.",
                "[1, 3, 0, 2]~true~1~Non va bene: servono tutte.* C’è 1 delle 2 soluzioni; manca .2, 0, 3, 1..",
                "[1, 3, 0, 2]/[2, 0, 3, 1]~false~0~Giusto: ogni disposizione è una soluzione. 2 disposizioni: 2 soluzioni diverse, 0 ripetute, 0 incomplete, 0 errate. Ci sono tutte .* .2..",
                "[1, 3, 0, 2]/[2, 0, 3, 1]/[1, -1, -1, -1]/[0, 1, 2, 3]/[0, 1, 2, 3]~false~0~.* 1 ripetuta, 1 incompleta, 2 errate. Le soluzioni ci sono .2., ma insieme a 3 disposizioni che non lo sono.",
                "[0, 1, 2]/[0, 2, 1]~true~0~.* 2 errate.",
                "[1, 3, 0, 2]/[0, 2, 4, 1, 3]~true~-1~.* per un solo lato alla volta.* 0 errate.",
                "[1, 3, 0, 2]/[2, 0, 3~true~1~Ogni disposizione letta è una soluzione, ma non so .* 1 parte del testo .*",
                "n = 4/Soluzioni: 2~true~-1~La linea 2 dà un totale di 2 soluzioni: .* è vero. Non ci sono disposizioni da controllare."
            })
    void theSummarySaysAllThatHoldsAndNoMore(String lines, boolean all, long missing, String pattern) {
        Report report =
                Report.on(report(lines.replace('/', '\n')).tally().reading(), OptionalInt.empty(), all, Variant.PLAIN);
        assertThat(String.join(" ", report.sentences())).matches(pattern);
        assertThat(report.missing().orElse(-1L)).isEqualTo(missing);
    }

    @Test
    void tenWrongBoardsMakeAPatternAndNineDoNot() {
        List<Arrangement> wrong = buggy((rows, columns) -> columns == 0 || columns == rows).stream()
                .filter(Arrangement::hasConflict)
                .toList();
        for (int count : List.of(9, 10)) {
            Report report = report(Stream.of(
                            wrong.subList(0, count),
                            Oracle.solutions(8).subList(0, 3),
                            List.of(Arrangement.of(0, 2, -1, -1, -1, -1, -1, -1)))
                    .flatMap(List::stream)
                    .toList());
            assertThat(report.sentences().contains(Texts.text("check.bug.one-diagonal")))
                    .isEqualTo(count == 10);
        }
    }

    @Test
    void theFirstFiveSolutionsThatAreLackingAreNamed() {
        List<Arrangement> all = Oracle.solutions(8);
        for (int first = 0; first < 2; first++) {
            Tally tally =
                    report(List.of(all.get(first), all.get(3), all.get(91))).tally();
            assertThat(tally.missing())
                    .containsExactly(all.get(1 - first), all.get(2), all.get(4), all.get(5), all.get(6));
        }
        assertThat(report(all).tally().missing()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "[1, 3, 0, 2]/Tempo: 3 ms~[1, 3, 0, 2]/Tempo: 41 ms~true",
                "[1, 3, 0, 2]~[2, 0, 3, 1]~false",
                "Soluzioni: 2/Tempo: 3 ms~Soluzioni: 2/Tempo: 4 ms~true",
                "Soluzioni: 2~Soluzioni: 3~false",
                "Fatto/2~Fatto/3~false",
                "2/17~2/41~true"
            })
    void twoTextsAgreeIfTheirResultsDo(String one, String other, boolean agree) {
        Function<String, Tally> read = lines -> Tally.read(lines.replace('/', '\n'), OptionalInt.of(4), Variant.PLAIN);
        assertThat(read.apply(one).agreesWith(read.apply(other))).isEqualTo(agree);
        assertThat(Tally.unsized(read.apply(one).reading()).side()).isZero();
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
