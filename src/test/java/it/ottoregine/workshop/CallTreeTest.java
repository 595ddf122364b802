package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.explain.TreeItem;
import it.ottoregine.explain.TreeLayout;
import it.ottoregine.tutor.Template;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CallTreeTest {
    private static final Map<Language, String> FIBONACCI = Map.of(
            Language.JAVA, """
            class A {
                static int add(int a, int b) { return a + b; }
                static int f(int n) {
                    return n < 2 ? n : add(f(n - 1), f(n - 2));
                }
                public static void main(String[] x) { System.out.println(f($)); }
            }
            """,
            Language.PYTHON, """
            def add(a, b):
                return a + b
            def f(n):
                return n if n < 2 else add(*[f(n - i) for i in (1, 2)])
            print(f($))
            """,
            Language.C, """
            #include <stdio.h>
            int add(int a, int b) { return a + b; }
            int f(int n) {
                if (n < 2) return n;
                int first = f(n - 1);
                return add(first, f(n - 2));
            }
            int main(void) { printf("%d\\n", f($)); }
            """);

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "PYTHON", "C"})
    void theTreeGrowsWithTheRecursiveCallsAndANodeLeadsToItsCall(Language language) {
        assumeTrue(Tools.system().has(language));
        LineRun run = watch(language, FIBONACCI.get(language).replace("$", "3"));
        CallTree tree = run.recording().calls(false).get();

        assertThat(drawn(layout(tree, run.at(0)).spots().get(0).node())).isEmpty();
        TreeLayout whole = layout(tree, run.at(run.steps()));
        assertThat(drawn(whole.spots().get(0).node())).isEqualTo("[f(3)[f(2)[f(1) f(0)] f(1)]]");
        for (TreeLayout.Spot spot : whole.spots().subList(1, whole.spots().size())) {
            ProgramMoment there =
                    run.at(run.stepAt(tree.target(spot.node().id()).number()));
            assertThat(there.stack().get(0).text().replace("n = ", ""))
                    .isEqualTo(spot.node().label());
            assertThat(layout(tree, there).current().node().id())
                    .isEqualTo(spot.node().id());
        }
    }

    @Test
    void fewNodesAreBuiltHoweverManyOrDeepTheCallsAre() {
        LineRun wide = watch(Language.JAVA, FIBONACCI.get(Language.JAVA).replace("$", "24"));
        LineRun deep = watch(
                Language.JAVA, FIBONACCI.get(Language.JAVA).replace("$", "5").replace("n < 2", "n > 9"));

        for (LineRun run : List.of(wide, deep)) {
            CallTree tree = run.recording().calls(false).get();
            for (int tenth = 1; tenth <= 10; tenth++) {
                assertThat(layout(tree, run.at(run.steps() * tenth / 10)).spots())
                        .hasSizeBetween(3, 100);
            }
        }
        // f(n) makes 2 × F(n + 1) − 1 calls, and F(25) is 75,025.
        assertThat(layout(wide.recording().calls(false).get(), wide.at(wide.steps()))
                        .spots()
                        .get(1)
                        .node()
                        .words())
                .contains("150.048 chiamate");
    }

    /** Worked out by hand on 4 × 4. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "d == 0 ||##WRONG#A2#[risolvi(0)[A1[A2[A3[A4]]]]]",
                "colonna < N;#colonna < N - 1;#LOST#D2#[risolvi(0)[A1[C2 D2] B1 C1[A2]]]"
            })
    void aSolversNodesAreSquaresAndItsWrongBranchStandsOut(
            String right, String wrong, TreeItem.Kind kind, String square, String expected) {
        Map<String, String> pieces = Template.of(Language.JAVA).pieces();
        String code = Stream.of("top", "head", "safe", "first", "first-main", "bottom")
                .map(pieces::get)
                .collect(Collectors.joining())
                .replace("{N}", "4")
                .replace(right, Objects.toString(wrong, ""));
        Recording run =
                Workshop.run(Program.of("Regine.java", code), Homework.DEFAULT).recording();
        TreeLayout end = layout(run.calls(false).get(), run.at(run.lastMove()));

        assertThat(drawn(end.spots().get(0).node())).isEqualTo(expected);
        assertThat(end.spots())
                .filteredOn(spot -> spot.node().kind() == kind)
                .extracting(spot -> spot.node().label())
                .containsExactly(square);
        assertThat(layout(run.calls(true).get(), run.at(run.lastMove())).spots())
                .noneMatch(spot -> spot.node().kind() == kind);
    }

    private static LineRun watch(Language language, String code) {
        return Workshop.watch(
                Workshop.execute(Program.of("A" + language.extension(), code), Homework.DEFAULT, Tools.system()));
    }

    private static TreeLayout layout(CallTree tree, ProgramMoment moment) {
        return tree.layout(moment.position(), Map.of(), UnaryOperator.identity());
    }

    private static String drawn(TreeItem node) {
        return node.label()
                + (node.children().isEmpty()
                        ? ""
                        : node.children().stream().map(CallTreeTest::drawn).collect(Collectors.joining(" ", "[", "]")));
    }
}
