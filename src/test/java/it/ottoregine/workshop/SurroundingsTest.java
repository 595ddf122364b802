package it.ottoregine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.launch.Person;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that ask, draw, use files, or come in a folder. The homework is all four solutions of n = 6. */
@Timeout(120)
class SurroundingsTest {
    private static final Homework SIX = Homework.DEFAULT.withSize(6).withAll(true);

    @TempDir
    Path folder;

    static List<List<String>> programs() {
        return Fixtures.table("surroundings/expected.tsv");
    }

    @ParameterizedTest
    @MethodSource("programs")
    void runsAsOnItsAuthorsComputer(List<String> row) throws IOException {
        Homework homework =
                row.get(1).isEmpty() ? SIX : SIX.withInput(row.get(1).replace("¶", "\n"));

        Trial trial = Workshop.run(program(row.get(4)), homework);

        String said = String.join(" ", trial.sentences());
        assertThat(trial.outcome().id()).as(said + trial.output()).isEqualTo(row.get(2));
        assertThat(said).contains(row.get(3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.py=@while True:¶    input("Nome: ")¶    stampa(int(input("Lato: ")))
            A.java=import java.util.*; class A { @ public static void main(String[] a) { while (true) { System.out.print("Nome: "); new Scanner(System.in).next(); System.out.print("Lato: "); stampa(new Scanner(System.in).nextInt()); } } }
            a.c=@int main() { char s[99]; int n; for (;;) { printf("Nome: "); scanf("%s", s); printf("Lato: "); scanf("%d", &n); stampa(n); } }
            a.cpp=#include <iostream>¶@int main() { std::string s; int n; for (;;) { std::cout << "Nome: "; getline(std::cin, s); std::cout << "Lato: "; std::cin >> n; std::cin.ignore(); stampa(n); } }
            """)
    void aPersonAnswersBothRunsOnce(String file) throws IOException {
        List<String> shown = new ArrayList<>();
        Person person = transcript -> {
            shown.add(transcript);
            return List.of("Ada", "6").stream().skip(shown.size() - 1L).findFirst();
        };

        Trial trial = Workshop.run(program(file), Homework.DEFAULT.withAll(true), Tools.system(), Optional.of(person));

        assertThat(shown).hasSize(3).startsWith("Nome: ", "Nome: Ada\nLato: ");
        assertThat(shown.get(2))
                .startsWith("Nome: Ada\nLato: 6\n")
                .endsWith("Nome: ")
                .hasLineCount(7);
        assertThat(trial.outcome()).as(trial.sentences().toString()).isEqualTo(Outcome.RIGHT);
        assertThat(trial.execution().printed().text()).isEqualTo(trial.output());
    }

    @Test
    void waitingForAPersonUsesNoneOfTheTime() throws IOException {
        Duration limit = Duration.ofSeconds(1);
        Person slow = transcript -> {
            // Longer than the limit by the clock.
            Thread.sleep(limit.multipliedBy(7).toMillis());
            return Optional.of("6");
        };

        Trial trial = Workshop.run(
                program("a.py=@stampa(int(input()))"), SIX.withTime(limit), Tools.system(), Optional.of(slow));

        assertThat(trial.outcome()).isEqualTo(Outcome.RIGHT);
    }

    private Program program(String files) throws IOException {
        for (String entry : files.split("§")) {
            String[] parts = entry.split("=", 2);
            String ending = parts[0].endsWith(".java") ? "java" : parts[0].endsWith(".py") ? "py" : "c";
            Path file = folder.resolve(parts[0]);
            Files.createDirectories(file.getParent());
            String solver = Files.readString(Fixtures.path("surroundings/solver." + ending));
            Files.writeString(file, parts[1].replace("¶", "\n").replace("@", solver));
        }
        Program program = Program.read(folder);
        assumeTrue(Tools.system().has(program.language()));
        return program;
    }
}
