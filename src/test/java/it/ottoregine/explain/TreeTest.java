package it.ottoregine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Puzzle;
import it.ottoregine.search.Action;
import it.ottoregine.search.Branch;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import it.ottoregine.search.Timeline;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TreeTest {
    @ParameterizedTest
    @EnumSource(Strategy.class)
    void thePrunedSizesAddUpToTheCounterAtEveryStepOfSix(Strategy strategy) {
        checkEveryStep(new Problem(Puzzle.plain(6), strategy, !strategy.checksLate()));
    }

    @Property(seed = "8", tries = 100)
    void theyAddUpWithFixedQueensAndBarredSquaresToo(@ForAll long seed) {
        checkEveryStep(Fixtures.problem(new Random(seed), 4));
    }

    @Test
    void aFoldedBranchCarriesItsTotals() {
        Timeline timeline = new Timeline(Problem.classic(8).withAll(true));
        TreeNode root = new SearchTree(timeline).at(timeline.end().describe(), Map.of());
        assertThat(root.children().stream().map(TreeNode::solutions))
                .containsExactly(4L, 8L, 16L, 18L, 18L, 16L, 8L, 4L);
        assertThat(root.children()).allMatch(child -> child.kind() == TreeItem.Kind.FOLDED);
    }

    @ParameterizedTest
    @CsvSource({"4,79,79", "8,9000,80", "20,4000000,400", "30,5000000,900"})
    void aTreeIsSmallAndNoTwoNodesOverlap(int n, long number, int mostNodes) {
        Timeline timeline = new Timeline(Problem.classic(n).withAll(true));
        Step step = timeline.at(number).describe();
        List<TreeLayout.Spot> spots =
                TreeLayout.of(new SearchTree(timeline).at(step, Map.of()), step).spots();
        assertThat(spots).hasSizeLessThan(mostNodes);
        spots.stream()
                .collect(Collectors.groupingBy(TreeLayout.Spot::level))
                .values()
                .forEach(level -> {
                    for (int i = 1; i < level.size(); i++) {
                        assertThat(level.get(i).x() - level.get(i - 1).x())
                                .isGreaterThan(
                                        (level.get(i).width() + level.get(i - 1).width()) / 2 - 0.001);
                    }
                });
    }

    private static void checkEveryStep(Problem problem) {
        SearchTree tree = new SearchTree(new Timeline(problem));
        Map<Branch, Boolean> opened = new HashMap<>();
        for (Step step : Fixtures.steps(problem)) {
            if (step.action() == Action.REMOVE && step.number() % 7 == 0) {
                opened.put(step.subject(), true);
            }
            TreeNode root = tree.at(step, opened);
            assertThat(sum(root)).as("step %d", step.number()).isEqualTo(step.excluded());
            assertThat(TreeLayout.of(root, step).current().node().label())
                    .isEqualTo(
                            step.hasSquare()
                                    ? step.square().toString()
                                    : step.branch().depth() == 0
                                            ? ""
                                            : step.branch().queen().toString());
        }
    }

    private static BigInteger sum(TreeNode node) {
        return node.children().stream().map(TreeTest::sum).reduce(node.excluded(), BigInteger::add);
    }
}
