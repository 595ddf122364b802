package it.ottoregine.repair;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RepairTest {
    @Property(seed = "21", tries = 200)
    void itSolvesEveryBoardThatHasASolution(@ForAll @IntRange(min = 1, max = 40) int n, @ForAll long seed) {
        Repair repair = Repair.of(n, seed);
        assertThat(repair.solved()).isEqualTo(n != 2 && n != 3);
        assertThat(repair.board().queens()).hasSize(n);
        assertThat(repair.board().queens().stream().allMatch(queen -> attackers(repair.board(), queen) == 0))
                .isEqualTo(repair.solved());
    }

    @Test
    void aHugeBoardFollowsItsSeed() {
        Repair repair = Repair.of(10_000, 1);
        assertThat(repair.board().isSolution()).isTrue();
        assertThat(repair.equals(Repair.of(10_000, 1))).isTrue();
        assertThat(repair.equals(Repair.of(10_000, 2))).isFalse();
    }

    @Property(seed = "22", tries = 200)
    void eachRecordedMoveTakesAnAttackedQueenToALeastAttackedSquare(
            @ForAll @IntRange(min = 3, max = 8) int n, @ForAll long seed) {
        Arrangement board = Arrangement.of(new Random(seed).ints(n, 0, n).toArray());
        for (Relocation move : Relocation.record(board, seed, 30)) {
            List<Integer> counts = IntStream.range(0, n)
                    .mapToObj(column ->
                            attackers(move.before(), new Square(move.from().row(), column)))
                    .toList();
            assertThat(move.before()).isEqualTo(board);
            assertThat(move.conflicts()).isEqualTo(counts);
            assertThat(counts.get(move.from().column())).isPositive();
            assertThat(counts.get(move.to().column())).isEqualTo(Collections.min(counts));
            board = move.after();
        }
    }

    @Test
    void aRecordingEndsAtTheSolution() {
        assertThat(Relocation.record(Arrangement.of(1, 3, 0, 0), 1, 30))
                .last()
                .extracting(Relocation::sentence)
                .isEqualTo("La regina in A4 è minacciata da 1 regina. La sposto in C4, dove nessuna la minaccia.");
    }

    private static int attackers(Arrangement board, Square square) {
        return (int) board.queens().stream()
                .filter(queen -> queen.row() != square.row() && Oracle.attack(queen, square))
                .count();
    }
}
