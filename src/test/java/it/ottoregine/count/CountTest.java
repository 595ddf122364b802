package it.ottoregine.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CountTest {
    static List<List<String>> published() {
        return Fixtures.table("reference/oeis.tsv").stream().limit(15).toList();
    }

    @ParameterizedTest
    @MethodSource("published")
    void countsAreThePublishedOnes(List<String> row) {
        assertThat(SolutionCounter.count(Puzzle.plain(Integer.parseInt(row.get(0))), 3, progress -> {}))
                .isEqualTo(new SolutionCounter.Count(
                        Long.parseLong(row.get(1)), OptionalLong.of(Long.parseLong(row.get(2)))));
    }

    @ParameterizedTest
    @CsvSource({"A1,4", "D1,18", "A1 C2,0", "B4 D5,2"})
    void completionsAreTheKnownOnes(String queens, int expected) {
        Completions completions = Completions.of(new Puzzle(8, Square.parseAll(queens), List.of()), Duration.ofDays(1));
        assertThat(completions.found()).isEqualTo(expected);
        assertThat(completions.exact()).isTrue();
    }

    @Test
    void aCountReportsProgressAndStopsWhenInterrupted() {
        List<SolutionCounter.Progress> reports = new ArrayList<>();
        assertThatThrownBy(() -> SolutionCounter.count(Puzzle.plain(20), 1, progress -> {
                    reports.add(progress);
                    Thread.currentThread().interrupt();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(reports).singleElement().matches(progress -> progress.done() < progress.jobs());
    }

    @Test
    void timeLeftFollowsFromThePaceSoFar() {
        assertThat(new SolutionCounter.Progress(1, 4, Duration.ofMinutes(2)).words())
                .isEqualTo("Fatto: 25,0%. Tempo rimanente: circa 6 minuti.");
    }

    @Property(seed = "6", tries = 60)
    void aFormulaGivesWhatCountingGives(@ForAll long seed) {
        Puzzle random = Fixtures.puzzle(new Random(seed), 6);
        for (Strategy strategy : List.of(Strategy.BRUTE_FORCE, Strategy.PERMUTATIONS)) {
            Problem problem = new Problem(new Puzzle(random.n(), random.fixed(), List.of()), strategy, true);
            Effort counted = Effort.measure(problem, Duration.ofDays(1));
            assertThat(Effort.byFormula(problem))
                    .contains(new Effort(problem, Effort.Source.FORMULA, counted.placed(), counted.attempts()));
        }
    }

    @Test
    void whatTakesTooLongIsMarkedSo() {
        assertThat(Effort.measure(Problem.classic(20).with(Strategy.BRUTE_FORCE), Duration.ofMillis(5))
                        .source())
                .isEqualTo(Effort.Source.TOO_LONG);
        assertThat(Completions.of(Puzzle.plain(30), Duration.ofMillis(5)).words())
                .contains("troppo grande");
    }
}
