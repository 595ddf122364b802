package it.ottoregine.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.text.BadInputException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a teacher sets, and what one board is worth under it. */
class SettingTest {
    private static final Variant B1_NOT_A2 = variant("B1", "A2");

    @Test
    void eachPartOfAHomeworkIsKeptAsTheOthersChange() {
        Homework all = Homework.DEFAULT
                .withSize(6)
                .withAll(true)
                .withInput("1")
                .withTime(Duration.ofSeconds(3))
                .withVariable("q")
                .withVariant(B1_NOT_A2)
                .withValues(true);

        assertThat(all)
                .isEqualTo(new Homework(
                        OptionalInt.of(6),
                        true,
                        Optional.of("1"),
                        Duration.ofSeconds(3),
                        Optional.of("q"),
                        B1_NOT_A2,
                        true));
        assertThatThrownBy(() -> all.withSize(1)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theInputIsWholeLinesAndByDefaultTheSize() {
        assertThat(Stream.of(
                                Homework.DEFAULT,
                                Homework.DEFAULT.withSize(5),
                                Homework.DEFAULT.withInput(""),
                                Homework.DEFAULT.withInput("a\n"))
                        .map(Homework::standardInput))
                .containsExactly("8\n", "5\n", "", "a\n");
    }

    @Test
    void aVariantIsCountedOnlyWhereItFitsAndIsQuick() {
        assertThat(Variant.PLAIN.count(1)).isOne();
        assertThat(B1_NOT_A2.count(1)).isEqualTo(-1);
        assertThat(B1_NOT_A2.count(4)).isOne();
        assertThat(B1_NOT_A2.count(13)).isEqualTo(-1);
        assertThat(variant("", "A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 K1 L1").count(12)).isZero();
        assertThat(B1_NOT_A2.start(4).squares(Diagram.Kind.BARRED)).containsExactly(Square.parse("A2"));
        assertThat(B1_NOT_A2.start(1).marks()).isEmpty();
        assertThat(B1_NOT_A2.name(4)).isEqualTo("4 × 4 con la regina fissa in B1 e senza la casella A2");
        assertThat(variant("", "A2").name(4)).isEqualTo("4 × 4 senza la casella A2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [1, 3, 0, 2]     | soluzione  | È una soluzione: 4 regine
            [2, 0, 3, 1]     | errata     | in A2, che il compito vieta
            [0, 2, -1, -1]   | errata     | che il compito fissa in B1
            [-1, 3, 0, -1]   | incompleta | ne mancano 2
            [1, 2, 0, 3]     | errata     | B1 e C2
            """)
    void aBoardIsToldWhatItIsWorth(String text, String status, String words) {
        Tally tally = Tally.read(text, OptionalInt.of(4), B1_NOT_A2);

        BoardCheck check = tally.check(tally.stream().findFirst().orElseThrow());

        assertThat(check.status().id()).isEqualTo(status);
        assertThat(check.words()).contains(words);
    }

    @Test
    void aSolutionThatBreaksTheVariantIsWrongEvenAmongRightOnes() {
        Tally tally = Tally.read("[1, 3, 0, 2]\n[2, 0, 3, 1]", OptionalInt.of(4), B1_NOT_A2);
        Conduct sound = new Conduct(
                new Conduct.Finished(),
                true,
                false,
                true,
                false,
                Optional.of(new Conduct.Memory(Set.copyOf(Oracle.solutions(4)), 2, Conduct.Care.SOUND, true, true)));

        assertThat(Policy.judge(false, tally, sound).outcome()).isEqualTo(Outcome.WRONG);
        assertThat(tally.stream().map(BoardCheck::on).map(BoardCheck::status)).containsOnly(BoardCheck.Status.SOLUTION);
        assertThat(Report.likelyBug(Tally.read("[0, 0, 0, 0]", OptionalInt.of(4), B1_NOT_A2)))
                .isEmpty();
        assertThat(variant("B4", "").breach(new Arrangement(4, Square.parseAll("A1 B1 C1 D1"))))
                .isPresent();
    }

    @Test
    void aLargeBoardIsNamedByItsSizeAndItsConflictsAreCut() {
        List<Square> all = IntStream.range(0, 64)
                .mapToObj(at -> new Square(at / 8, at % 8))
                .toList();
        assertThat(BoardCheck.on(new Arrangement(8, all)).name()).startsWith("A1 B1");
        assertThat(BoardCheck.on(Arrangement.of(new int[32])).name()).startsWith("[0, 0");
        assertThat(BoardCheck.on(Arrangement.of(new int[33])).name()).isEqualTo("scacchiera 33 × 33 con 33 regine");
        assertThat(BoardCheck.on(Arrangement.of(new int[64])).squares()).startsWith("A1 A2");
        assertThat(BoardCheck.on(Arrangement.of(new int[65])).squares()).startsWith("scacchiera");
        assertThat(BoardCheck.on(Arrangement.of(new int[14])).words()).contains("Ci sono 91 coppie");
        assertThat(BoardCheck.on(Arrangement.of(new int[15])).words()).contains("almeno 100 coppie");
    }

    private static Variant variant(String fixed, String barred) {
        return new Variant(Square.parseAll(fixed), Square.parseAll(barred));
    }
}
