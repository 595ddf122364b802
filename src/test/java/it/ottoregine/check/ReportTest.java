package it.ottoregine.check;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportTest {
    @Test
    void missingSolutionsAreNamed() {
        List<Arrangement> all = Oracle.solutions(8);
        Report report = Report.on(
                Stream.concat(all.stream().skip(2), Stream.of(all.get(5))).toList());
        assertThat(report.repeated()).isOne();
        assertThat(report.words())
                .contains(
                        "Ci sono 90 delle 92 soluzioni; mancano [0, 4, 7, 5, 2, 6, 1, 3] e [0, 5, 7, 2, 6, 3, 1, 4].");
        assertThat(report.suspicion()).isEmpty();
    }

    @Test
    void aMissingAbsoluteValueIsRecognised() {
        List<Arrangement> printed = buggy((rows, columns) -> columns == 0 || columns == rows);
        assertThat(printed).hasSize(2113);
        assertThat(Report.on(printed).suspicion()).contains(Report.Bug.ONE_DIAGONAL);
    }

    @Test
    void checkingOnlyThePreviousRowIsRecognised() {
        List<Arrangement> printed = buggy((rows, columns) -> columns == 0 || (rows == 1 && Math.abs(columns) == 1));
        assertThat(printed).hasSize(5242);
        assertThat(Report.on(printed).suspicion()).contains(Report.Bug.PREVIOUS_ROW_ONLY);
    }

    @Test
    void anArrayThatWasNotCopiedIsRecognised() {
        Reading reading = Reading.of(
                TextFile.of("[-1, -1, -1, -1, -1, -1, -1, -1]\n".repeat(92)), OptionalInt.empty(), OptionalInt.empty());
        assertThat(Report.on(reading.boards()).suspicion()).contains(Report.Bug.NOT_COPIED);
    }

    @Test
    void errorsWithNoPatternRaiseNoSuspicion() {
        assertThat(Report.on(buggy((rows, columns) -> columns == 0).subList(0, 500))
                        .suspicion())
                .isEmpty();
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
