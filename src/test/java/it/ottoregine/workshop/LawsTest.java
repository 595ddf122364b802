package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Conduct;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Policy;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Verdict;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds of every program, tried on samples with a random slip in them. {@code -Dslips} tries more. */
class LawsTest {
    private static final List<List<String>> SAMPLES = Fixtures.table("programs/expected.tsv").stream()
            .filter(row -> row.get(2).equals("giusto")
                    && row.get(0).matches(".*\\.(java|py|c)")
                    && !row.get(1).contains("8"))
            .toList();
    private static final Pattern SLIPPERY = Pattern.compile(" (?:==|!=|<=|<|\\+|-) |\\b[01]\\b|abs");
    private static final String REMARK = " prove, tentativi, tempo: random() input() print(92) soluzioni";

    private static final String LISTER = """
            tutte = []
            def cerca(regine):
                if len(regine) == 7:
                    tutte.append(regine[:])
                for c in range(7):
                    if all(c != q and abs(c - q) != len(regine) - r for r, q in enumerate(regine)):
                        regine.append(c)
                        cerca(regine)
                        regine.pop()
            cerca([])
            totale = len(tutte)
            pass
            for soluzione in tutte:
                print(soluzione)
            print("Soluzioni:", totale)
            """;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("slips", 10));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void onlyBehaviourCountsAndAProgramAgreesWithItsOutput(int seed) {
        Random random = new Random(seed * 7_919L);
        List<String> row = SAMPLES.get(seed % SAMPLES.size());
        String name = row.get(0);
        String source = withSlip(String.join("\n", Fixtures.lines("programs/" + name)), random);
        assumeTrue(Tools.system().has(Program.of(name, source).language()));
        Homework homework = Homework.DEFAULT
                .withSize(Integer.parseInt(row.get(1).split(" ")[1]))
                .withAll(row.get(1).contains("--tutte"))
                .withTime(Duration.ofSeconds(2));

        Trial trial = Workshop.run(Program.of(name, source), homework);

        for (int move = 0; move <= trial.recording().lastMove(); move += 1 + move / 8) {
            assertThat(trial.recording().at(move).caption().sentence()).isNotBlank();
        }
        String comment = name.endsWith(".py") ? " #" : " //";
        String disguised = trial.variable()
                .map(board -> source.replaceAll(
                        "(?<![\\\\%\"'])\\b" + board.replaceFirst(".*\\.", "") + "\\b(?![\"'])", "prove"))
                .orElse(source)
                .replace("\n", comment + REMARK + "\n");
        Trial again = Workshop.run(Program.of(name, disguised), homework);
        assertThat(again.outcome())
                .as("%s%n%s%n%s", disguised, trial.sentences(), again.sentences())
                .isEqualTo(trial.outcome());

        if (trial.execution().ending() == Ending.FINISHED) {
            Verdict ofOutput = Policy.judge(
                    homework.all(), Tally.read(trial.output(), homework.n(), homework.variant()), Conduct.UNSEEN);
            assertThat(Set.copyOf(List.of(trial.outcome(), ofOutput.outcome())))
                    .as("%s%n%s", source, trial.sentences())
                    .isNotEqualTo(Set.of(Outcome.RIGHT, Outcome.WRONG));
        }
    }

    /** Each harm leaves one solution less, more or spoiled, or a wrong total, in a program that is otherwise right. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pass            | del tutte[5]
            pass            | tutte.append(tutte[5])
            pass            | tutte[5][0] = tutte[5][1]
            pass            | tutte[5] = tutte[-1]
            pass            | print(totale + 1); raise SystemExit
            "Soluzioni:", totale | 0
            in range(7)     | in range(7) if regine else [3]
            """)
    void aResultWithAnythingAmissIsNeverRightWhateverItsComments(String text, String harm) {
        assumeTrue(Tools.system().has(Language.PYTHON));
        String source = LISTER.replace(text, harm);

        Outcome outcome = outcomeOf(source);

        assertThat(outcome).isNotEqualTo(Outcome.RIGHT);
        assertThat(outcomeOf(source.replace("\n", " #" + REMARK + "\n"))).isEqualTo(outcome);
    }

    @Test
    void theUnharmedProgramIsRight() {
        assumeTrue(Tools.system().has(Language.PYTHON));
        assertThat(outcomeOf(LISTER)).isEqualTo(Outcome.RIGHT);
    }

    private static Outcome outcomeOf(String source) {
        return Workshop.run(
                        Program.of("a.py", source), Homework.DEFAULT.withSize(7).withAll(true))
                .outcome();
    }

    private static String withSlip(String source, Random random) {
        List<MatchResult> places = SLIPPERY.matcher(source).results().toList();
        MatchResult place = places.get(random.nextInt(places.size()));
        Map<String, String> slips = Map.of(
                " == ", " != ", " != ", " == ", " <= ", " < ", " < ", " <= ", " + ", " - ", " - ", " + ", "0", "1", "1",
                "0", "abs", "");
        return source.substring(0, place.start()) + slips.get(place.group()) + source.substring(place.end());
    }
}
