package it.ottoregine.board;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Oracle;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @ParameterizedTest
    @CsvSource({"a1,0,0", "C2,1,2", "Z26,25,25", "aa27,26,26", "AF32,31,31"})
    void squaresAreNamedAsInASpreadsheet(String name, int row, int column) {
        assertThat(Square.parse(name)).isEqualTo(new Square(row, column)).hasToString(name.toUpperCase(Locale.ROOT));
    }

    @Test
    void theLessonsExampleHasSixConflicts() {
        assertThat(Arrangement.of(0, 5, 7, 6, 4, 3, 1, 2).conflicts(100).stream()
                        .map(attack -> attack.from() + "-" + attack.to()))
                .containsExactly("A1-E5", "H3-G4", "H3-C8", "G4-C8", "E5-D6", "B7-C8");
    }

    @Property(seed = "1")
    void conflictsAreTheFirstOfAllAttackingPairs(@ForAll long seed) {
        Random random = new Random(seed);
        int n = 1 + random.nextInt(9);
        Arrangement board = new Arrangement(
                n,
                Square.all(n).stream().filter(square -> random.nextInt(4) == 0).toList());
        List<List<Square>> pairs = board.queens().stream()
                .flatMap(a -> board.queens().stream()
                        .filter(b -> a.compareTo(b) < 0 && Oracle.attack(a, b))
                        .map(b -> List.of(a, b)))
                .toList();
        int limit = 1 + random.nextInt(30);
        assertThat(board.conflicts(limit).stream().map(Attack::squares).toList())
                .isEqualTo(pairs.stream().limit(limit).toList());
    }

    @Test
    void theNinetyTwoSolutionsFallIntoTwelveFamilies() {
        List<Arrangement> all = Oracle.solutions(8);
        List<List<Arrangement>> families = all.stream()
                .filter(Symmetry::isFundamental)
                .map(Symmetry::forms)
                .toList();
        assertThat(families.stream().map(List::size)).containsExactlyInAnyOrder(4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8);
        assertThat(families.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(all);
    }

    @Test
    void aQuarterTurnIsClockwise() {
        assertThat(Symmetry.QUARTER_TURN.apply(Square.parse("A1"), 8)).hasToString("A8");
    }
}
