package it.ottoregine.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.Fixtures;
import it.ottoregine.board.Square;
import it.ottoregine.search.Problem;
import it.ottoregine.store.Coursework;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Props;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Variant;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Tools;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Homework that a teacher has set, through the commands. */
class HomeworkTest {
    private static final String COUNTER = """
            public class Regine {
                static int[] regine;
                static int conta(int n) {
                    regine = new int[%s];
                    java.util.Arrays.fill(regine, -1);
                    return da(0);
                }
                static int da(int riga) {
                    if (riga == regine.length) return 1;
                    int totale = 0;
                    for (int c = 0; c < regine.length; c++) {
                        boolean sicura = true;
                        for (int i = 0; i < riga; i++) sicura &= regine[i] != c && Math.abs(regine[i] - c) != riga - i;
                        if (sicura) {
                            regine[riga] = c;
                            totale += da(riga + 1);
                            regine[riga] = -1;
                        }
                    }
                    return totale;
                }
            }
            """;

    @TempDir
    private Path folder;

    @Test
    void theTeachersMainCallsTheStudentsFunctionAtEachSize() throws IOException {
        Path lesson = shipped("compito-funzione");
        Path right = Files.writeString(folder.resolve("Ada Re.java"), "package it.re;\n" + COUNTER.formatted("n"));
        Path small = Files.writeString(folder.resolve("Ugo.java"), COUNTER.formatted("4"));
        assertThat(run(0, "prova", right, "--compito", lesson)).contains("Con n = 4, 6 e 8 è giusto");
        assertThat(run(1, "prova", small, "--compito", lesson, "--formato", "json"))
                .contains("\"esito\":\"errato\"", "Con n = 4 è giusto. Ecco la prova con n = 6");
    }

    @Test
    void aRowTellsOfWhatRanAndNotOfAGreetingADraftOrTheStudentsOwnTrial() throws IOException {
        Path ada = Files.createDirectories(folder.resolve("4B/Ada"));
        Path ugo = Files.createDirectories(folder.resolve("4B/Ugo"));
        String main = "public static void main(String[] a) { System.out.println(%s); }";
        String counter = COUNTER.formatted("n").replaceFirst("\\{", "{" + main.formatted("\"Soluzioni: \" + conta(8)"));
        Files.writeString(ada.resolve("A.java"), "class A {" + main.formatted("\"regine\"") + "}");
        Files.writeString(ada.resolve("Regine.java"), counter);
        Files.writeString(ugo.resolve("Bozza.java"), "class Bozza { int x }");
        Files.writeString(ugo.resolve("Regine.java"), counter);
        assertThat(run(0, "classe", ada.getParent(), "-n", 8, "--tutte", "--formato", "json"))
                .contains("\"eseguiti\":[\"Ada/Regine.java\"]", "\"eseguiti\":[\"Ugo/Regine.java\"]")
                .doesNotContain("non-so");
        run(0, "prova", ugo, "--compito", shipped("compito-funzione"));
    }

    @Test
    void aPythonMainFindsAFileThatHasTheStudentsName() throws IOException {
        assumeTrue(Tools.system().has(Language.PYTHON));
        Lesson example = Lesson.shipped("compito-caselle-vietate");
        Props props = example.scenes().get(0).setup().props();
        String solved = requireNonNull(props.program().get("regine.py"))
                .replace(
                        "return True",
                        "return (riga, colonna) not in vietate and all(c != colonna and abs(c - colonna) != riga - r for r, c in enumerate(regine[:riga]))")
                .replace("    return False", """
                            if riga == n:
                                return True
                            for c in range(n):
                                if sicura(riga, c):
                                    regine[riga] = c
                                    if risolvi(riga + 1):
                                        return True
                                    regine[riga] = -1
                            return False
                        """);
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        Files.writeString(handIns.resolve("Ada Re.py"), solved);
        Files.writeString(handIns.resolve("Ugo.py"), solved.replace("(riga, colonna) not in vietate and", ""));
        Files.writeString(handIns.resolve(".DS_Store"), "");
        Path lesson = shipped("compito-caselle-vietate");
        Files.writeString(
                lesson,
                Files.readString(lesson).replace("\"forniti\": {}", "\"forniti\": {\"main.py\": \"import regine\"}"));
        assertThat(Lesson.read(lesson).homework().orElseThrow().supplied()).isNotEmpty();
        assertThat(run(1, "classe", handIns, "--compito", lesson))
                .contains("Ada Re: Giusto", "A1, ma il compito vieta", "Ho usato Ugo.py", "File ignorati: .DS_Store")
                .contains("Ugo: Errato");
    }

    @Test
    void aScenesPresentKeysAreItsHomeworkAndOptionsChangeThem() throws IOException {
        Path lesson = Files.writeString(
                folder.resolve("a.regine"),
                "{\"versione\": 2, \"scene\": [{\"schermata\": \"laboratorio\", \"n\": 4, \"regine\": [\"C1\"]}]}");
        Path handIns = Files.createDirectory(folder.resolve("4B"));
        Files.writeString(handIns.resolve("Ada.txt"), "[1, 3, 0, 2]");
        assertThat(run(1, "classe", handIns, "--compito", lesson)).contains("Errato", "C1");
        run(0, "classe", handIns, "--compito", lesson, "--regine", "B1");
        assertThat(run(1, "classe", handIns, "-n", "4,6")).contains("Non so", "serve il programma");
        assertThat(run(2, "classe", handIns, "-n", "4,2", "--compito", lesson)).contains("C1");
        assertThat(run(2, "classe", handIns, "-n", "4,,6")).contains("-n");
        Lesson.of(Problem.classic(8), 0).write(lesson);
        assertThat(run(2, "classe", handIns, "--compito", lesson)).contains("non contiene un compito");
    }

    @Test
    void aLessonKeepsAllOfItsHomework() {
        Lesson lesson = Lesson.read(Fixtures.path("lessons/compito.regine"));
        lesson.write(folder.resolve("a.regine"));
        assertThat(Lesson.read(folder.resolve("a.regine"))).isEqualTo(lesson);
        assertThat(lesson.homework())
                .contains(new Coursework(
                        List.of(6, 8),
                        Homework.DEFAULT
                                .withAll(true)
                                .withInput("1\n{n}")
                                .withTime(Duration.ofSeconds(5))
                                .withVariant(new Variant(Square.parseAll("D1"), Square.parseAll("A2"))),
                        Map.of("main.py", "import regine\n"),
                        "regine.py"));
    }

    private Path shipped(String name) {
        Path file = folder.resolve(name + Lesson.EXTENSION);
        Lesson.shipped(name).write(file);
        return file;
    }

    private static String run(int status, Object... arguments) {
        StringWriter said = new StringWriter();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), said, said, false);
        assertThat(Cli.run(Stream.of(arguments).map(String::valueOf).toList(), terminal, start -> {}))
                .as("%s", said)
                .isEqualTo(status);
        return said.toString();
    }
}
