package it.ottoregine.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Listing.Language;
import it.ottoregine.search.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ListingTest {
    @TempDir
    Path folder;

    static Stream<Arguments> programs() {
        return Stream.of(Language.JAVA, Language.CPP, Language.PYTHON)
                .flatMap(language -> Stream.of(
                        Arguments.of(language, 8, false),
                        Arguments.of(language, 6, true),
                        Arguments.of(language, 3, false)));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theTextOnShowRunsAndPrintsTheRightAnswer(Language language, int n, boolean all) throws Exception {
        String source = Listing.of(language, Problem.classic(n).withAll(all)).source();
        List<String> expected = new ArrayList<>(Oracle.solutions(n).stream()
                .limit(all ? Long.MAX_VALUE : 1)
                .map(Arrangement::arrayText)
                .toList());
        if (all || expected.isEmpty()) {
            expected.add(all ? "Ricerca finita" : "Nessuna soluzione");
        }
        assertThat(output(language, source)).isEqualTo(expected);
    }

    @Property(seed = "10")
    void everyStepLightsALineThatDoesIt(@ForAll long seed) {
        Problem problem = Fixtures.problem(new Random(seed), 4);
        for (Language language : Language.values()) {
            Listing listing = Listing.of(language, problem);
            assertThat(listing.source()).doesNotContain("@@", "{N}");
            assertThat(listing.faithful())
                    .isEqualTo(language == Language.PSEUDOCODE
                            || problem.equals(Problem.classic(problem.n()).withAll(problem.all())));
            Fixtures.steps(problem).stream()
                    .filter(step -> listing.faithful())
                    .forEach(step -> assertThat(listing.lines().get(listing.lineOf(step)))
                            .containsPattern(
                                    switch (step.action()) {
                                        case START -> "regine.*[-−]1";
                                        case PLACE -> "regine\\[riga] [=←] colonna";
                                        case REFUSE -> "sicura|scarto|vietata|non è in regine";
                                        case REMOVE -> "regine\\[riga] [=←] [-−]1";
                                        case SOLUTION -> "regine|stampa";
                                        case END -> "Nessuna soluzione|Ricerca finita";
                                    }));
        }
    }

    private List<String> output(Language language, String source) throws Exception {
        if (language == Language.JAVA) {
            return run(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    Files.writeString(folder.resolve("Regine.java"), source).toString());
        }
        String tool = language == Language.CPP ? "g++" : "python3";
        assumeTrue(isInstalled(tool), tool + " is not installed");
        if (language == Language.PYTHON) {
            return run(
                    tool, Files.writeString(folder.resolve("regine.py"), source).toString());
        }
        String program = folder.resolve("regine.exe").toString();
        run(
                tool,
                "-Wall",
                "-Werror",
                "-o",
                program,
                Files.writeString(folder.resolve("regine.cpp"), source).toString());
        return run(program);
    }

    private static boolean isInstalled(String tool) throws InterruptedException {
        try {
            return new ProcessBuilder(tool, "--version")
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    private static List<String> run(String... command) throws Exception {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = process.inputReader().lines().toList();
        assertThat(process.waitFor()).isZero();
        return lines;
    }
}
