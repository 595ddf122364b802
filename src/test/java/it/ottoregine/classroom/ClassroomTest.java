package it.ottoregine.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import it.ottoregine.Fixtures;
import it.ottoregine.store.Coursework;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassroomTest {
    private static final String RIGHT = "[1, 3, 0, 2]";
    private static final String MAIN = "class A { public static void main(String[] a) { %s } }";
    private static final Homework FOUR = Homework.DEFAULT.withSize(4).withTime(Duration.ofSeconds(2));

    @TempDir
    Path folder;

    @Test
    void eachPlatformsLayoutGivesOneRowForEachStudent() throws IOException {
        String main = MAIN.formatted("");
        Path zip = save(zip(
                UTF_8,
                "Compito/4B/Anna Neri_101_assignsubmission_file_/Regine.py",
                "print(1)",
                "Compito/4B/Anna Neri_101_assignsubmission_onlinetext_/onlinetext.html",
                "<p>ecco</p>",
                "Compito/4B/Bruno Sala_102_assignsubmission_file_A.java",
                main,
                "Compito/4B/Bruno Sala_102_assignsubmission_file_B.java",
                "class B {}",
                "Compito/4B/Carla - A.java",
                main,
                "Compito/4B/Carla - B.java",
                "class B {}",
                "Compito/4B/Dario.zip",
                zip(UTF_8, "progetto/src/A.java", main, "progetto/bin/A.class", "x"),
                "Compito/4B/Elena/LEGGIMI.txt",
                "ciao",
                "Compito/4B/Elena/stampa.txt",
                RIGHT,
                "Compito/4B/Fabio.java.txt",
                main,
                "Compito/4B/Gaia/",
                "",
                "Compito/4B/Ivo.docx",
                "x",
                "Compito/4B/.DS_Store",
                "x",
                "Compito/4B/Thumbs.db",
                "x",
                "__MACOSX/Compito/4B/._Ivo.docx",
                "x"));
        assertThat(Roll.read(zip, Map.of()).ignored())
                .containsExactly(
                        "Compito/4B/.DS_Store",
                        "Compito/4B/Dario.zip/progetto/bin/A.class",
                        "Compito/4B/Thumbs.db",
                        "__MACOSX/");
        assertThat(rowsOf(zip))
                .containsExactly(
                        "Anna Neri [Regine.py]",
                        "Bruno Sala [A.java, B.java]",
                        "Carla [A.java, B.java]",
                        "Dario [progetto/src/A.java]",
                        "Elena stampa.txt",
                        "Fabio [Fabio.java]",
                        "Gaia -",
                        "Ivo -");
    }

    /** A file's name says what it holds: M a main that calls R, R a class with no main, S a whole program. */
    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            4B/Ada.txt, 4B/Ugo/M.java, 4B/Ugo/R.java ~ Ada Ada.txt, Ugo [M.java, R.java]
            4B/S.java, 4B/R.java ~ R [R.java], S [S.java]
            Ugo/src/M.java, Ugo/src/R.java ~ Ugo [src/M.java, src/R.java]
            4B/Ugo/M.java, 4B/Ugo/R.java ~ Ugo [M.java, R.java]
            M - Ada Re.java, R - Ada Re.java, S - Ugo De Luca.java ~ Ada Re [M.java, R.java], Ugo De Luca [S.java]
            Della Valle Ada - regine.py, Ugo - regine.py ~ Della Valle Ada [regine.py], Ugo [regine.py]
            Regine - ada.py, Regine - ugo.py ~ ada [Regine.py], ugo [Regine.py]
            Liceo Volta - ada.py, Liceo Volta - ugo.py ~ Liceo Volta - ada [Liceo Volta - ada.py], Liceo Volta - ugo [Liceo Volta - ugo.py]
            re_ada_M.java, re_ada_R.java, M_ugo.java, R_ugo.java ~ re_ada [M.java, R.java], ugo [M.java, R.java]
            4B_S.java, 4B_R.java ~ 4B_R [4B_R.java], 4B_S [4B_S.java]
            Submitted files/Ada/C/Version 9/a.py, Submitted files/Ada/C/Version 10/b.py, Working files/Ada/C/c.py ~ Ada [C/Version 10/b.py]
            4B/Ada/Versione 1/a.py, 4B/Ada/Versione 2/b.py, 4B/Ugo/Versione 1/a.py ~ Ada [Versione 1/a.py] [Versione 2/b.py], Ugo [Versione 1/a.py]
            Ada/v1/M.java, Ada/v1/R.java, Ada/v2/M.java, Ada/v2/R.java, Ada/a.py, Ugo.txt ~ Ada [v1/M.java, v1/R.java] [v2/M.java, v2/R.java] [a.py], Ugo Ugo.txt
            Ada/M.java, Ada/R.java, Ada/vecchio/R.java, Ugo/R.java, Ugo/R (1).java ~ Ada [M.java, R.java] [M.java, vecchio/R.java], Ugo [R.java] [R (1).java]
            Gruppo_assignsubmission_file/a.py, Ada_7_assignsubmission_file/a.py ~ Ada [a.py], Gruppo [a.py]
            """)
    void everyFileBelongsToItsOwnStudentOrIsListed(String files, String rows) throws IOException {
        List<String> paths = List.of(files.split(", "));
        Path zip = save(zip(
                UTF_8,
                paths.stream().flatMap(path -> Stream.of(path, textFor(path))).toArray()));
        Roll roll = Roll.read(zip, Map.of());
        assertThat(String.join(", ", rowsOf(zip))).isEqualTo(rows);
        assertThat(roll.handIns().stream()
                                .mapToInt(handIn -> handIn.items().size())
                                .sum()
                        + roll.ignored().size())
                .isEqualTo(paths.size());
    }

    @Test
    void aGreetingInOnlineTextOrADamagedNotebookGetsNoVerdict() throws IOException {
        Path zip = save(zip(
                UTF_8,
                "Ada_1_assignsubmission_onlinetext_onlinetext.html",
                "<p>Buongiorno!</p><p>" + MAIN.formatted("") + "</p>",
                "Ugo.ipynb",
                "{\"cells\": [{"));
        List<Row> rows = marked(zip, FOUR, row -> {});
        assertThat(rows).map(Row::outcome).containsExactly(Outcome.UNKNOWN, Outcome.UNKNOWN);
        assertThat(rows.get(0).mark().firstError()).contains("testo online");
        assertThat(rows.get(1).mark().firstError()).contains("danneggiato");
    }

    @Test
    void twoEntriesOfOneNameAreBothRead() throws IOException {
        String twins =
                new String(zip(UTF_8, "Ada/x1.txt", RIGHT, "Ada/x2.txt", "[0, 1, 2, 3]", "Ugo.txt", RIGHT), ISO_8859_1);
        Path zip = save(twins.replace("x2.txt", "x1.txt").getBytes(ISO_8859_1));
        Mark mark = marked(zip, FOUR, row -> {}).get(0).mark();
        assertThat(mark.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(mark.firstError()).contains("x1.txt (giusto)", "x1 (2).txt (errato)");
    }

    @Test
    void onlineTextAndANotebookArePrograms() throws IOException {
        Path zip = save(
                zip(
                        UTF_8,
                        "Ada_1_assignsubmission_onlinetext/onlinetext.html",
                        "<html><body><p>def f(a):</p>\n<p>&nbsp; &#160; return a &lt; 1<br />f(&quot;&amp;lt;&quot;)</p></body></html>",
                        "Ugo.ipynb",
                        "{\"cells\": [{\"cell_type\": \"markdown\", \"source\": \"no\"}, {\"cell_type\": \"code\", \"source\": [\"%time\\n\", \"n = 4\"]}]}"));
        assertThat(Roll.read(zip, Map.of()).handIns())
                .map(handIn -> ((Work.Code) handIn.works(List.of()).get(0)).program())
                .containsExactly(
                        Program.of("onlinetext.py", "def f(a):\n    return a < 1\nf(\"&lt;\")\n"),
                        Program.of("Ugo.py", "# %% cella 1\n%time\nn = 4\n\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM850", "macOS"})
    void accentsSurviveEachSystemsZip(String system) throws IOException {
        String name = system.equals("macOS") ? new String("Niccolo\u0300".getBytes(UTF_8), ISO_8859_1) : "Niccolò";
        Charset names = system.equals("macOS") ? ISO_8859_1 : Charset.forName(system);
        assertThat(Roll.read(save(zip(names, name + ".txt", RIGHT)), Map.of()).handIns())
                .map(HandIn::student)
                .containsExactly("Niccolò");
    }

    @Test
    void anEndlessLoopAFloodOrADamagedFileCostsOnlyItsRow() throws IOException {
        Files.writeString(folder.resolve("a.java"), MAIN.formatted("while (true) {}"));
        Files.writeString(folder.resolve("b.java"), MAIN.formatted("while (true) System.out.println(\"regine\");"));
        Files.writeString(folder.resolve("c.zip"), "PK rotto");
        Files.write(folder.resolve("d.py"), new byte[100]);
        Files.writeString(folder.resolve("e.txt"), RIGHT.repeat(400_000));
        Files.writeString(folder.resolve("f.java"), MAIN.formatted("int x"));
        Files.writeString(folder.resolve("g.java"), MAIN.formatted("System.out.println(\"" + RIGHT + "\");"));
        List<Row> told = new ArrayList<>();
        List<Row> rows = marked(folder, FOUR, told::add);
        assertThat(rows)
                .containsExactlyInAnyOrderElementsOf(told)
                .map(row -> row.mark().outcome().id())
                .containsExactly("errato", "errato", "non-so", "non-so", "non-so", "non-compila", "non-so");
        assertThat(rows.get(2).mark().firstError()).contains("«c.zip»", "danneggiato");
        assertThat(rows.get(4).mark().firstError()).contains("4 MB");
        assertThat(Classroom.commonestErrors(rows))
                .containsExactly("Il programma non finisce: 2 consegne su 7.", "Non compila: 1 consegna su 7.");
    }

    @Test
    void theSamplesAreOneRowEachAndTheirFoldersAreWholePrograms() {
        assertThat(Roll.read(Fixtures.path("programs"), Map.of()).handIns().stream()
                        .filter(handIn -> handIn.works(List.of()).size() == 1
                                && handIn.works(List.of()).get(0) instanceof Work.Code))
                .map(HandIn::name)
                .isEqualTo(Fixtures.table("programs/expected.tsv").stream()
                        .map(row -> row.get(0))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "[1, 3, 0, 2]~false~giusto~",
                "[1, 3, 0, 2]/[1, 3, 0, 2]~false~giusto~",
                "[1, 3, 0, 2]~true~errato~risultato",
                "[1, 3, 0, 2]/2 soluzioni~true~non-so~",
                "2 soluzioni~true~giusto~",
                "[1, 3, 0, 2]/[2, 0, 3, 1]/[2, 0, 3, 1]~false~non-so~",
                "[1, 3, 0, 2]/[1, 3, 0, 2]/[1, 3, 0, 2]/[1, 3, 0, 2]~false~errato~ripetute",
                "[1, 3, 2, 0]~false~errato~conflitto",
                "[1, 3, 0, 2]/[2, 0, 3, 7]~false~errato~fuori-scacchiera",
                "Nessuna soluzione~false~errato~risultato",
                "[1, -1, -1, -1]/[1, 3, 0, 2]~false~non-so~",
                "[0, 0, 2, 1]/[1, 3, 2, 2]/[1, 3, 0, 2]~false~non-so~",
                "Ciao~false~non-so~"
            })
    void aPrintedOutputIsMarkedLikeAProgramsResult(String lines, boolean all, String outcome, String kind) {
        Mark mark =
                marked(FOUR.withAll(all), lines.replace('/', '\n'), "a").get(0).mark();
        assertThat(mark.outcome().id()).isEqualTo(outcome);
        assertThat(mark.error().map(Mark.FirstError::kind).orElse(null)).isEqualTo(kind);
    }

    @Test
    void anInterruptStopsTheMarkingAndKeepsTheRowsSoFar() throws IOException {
        Files.writeString(folder.resolve("a.txt"), RIGHT);
        Files.writeString(folder.resolve("b.java"), MAIN.formatted("while (true) {}"));
        Homework patient = FOUR.withTime(Duration.ofSeconds(Homework.MOST_SECONDS));
        List<Row> rows = marked(folder, patient, row -> Thread.currentThread().interrupt());
        assertThat(Thread.interrupted()).isTrue();
        assertThat(rows).map(row -> row.mark().firstError()).containsExactly("", "Non l’ho ancora corretta.");
    }

    @Test
    void anArchivePastItsLimitsIsRefused() throws IOException {
        Object[] many = IntStream.rangeClosed(0, 2 * 20_000 + 1)
                .mapToObj(i -> i % 2 == 0 ? i + ".png" : "")
                .toArray();
        Path crowded = save(zip(UTF_8, many));
        assertThatThrownBy(() -> rowsOf(crowded)).hasMessageContaining("20.000");
        byte[] bytes = zip(UTF_8, "a.txt", RIGHT);
        // The top byte of the size that the central directory declares.
        bytes[new String(bytes, ISO_8859_1).indexOf("PK\1\2") + 27] = 0x40;
        Path swollen = save(bytes);
        assertThatThrownBy(() -> rowsOf(swollen)).hasMessageContaining("500 MB");
    }

    @Test
    void aNameNeverBecomesAFormulaOrAPath() throws IOException {
        List<Row> rows = marked(FOUR, RIGHT, "=1+1", " @a;\"b\"\n-2", "../Rossi", "../rossi");
        assertThat(CsvReader.builder().fieldSeparator(';').ofCsvRecord(Exports.csv(rows)).stream()
                        .map(record -> record.getField(0)))
                .containsExactly("\ufeffnome", "'=1+1", "'@a;\"b\" -2", "../Rossi", "../rossi");
        Exports.writeComments(rows, folder.resolve("commenti"));
        assertThat(folder.toFile().list()).containsExactly("commenti");
        assertThat(folder.resolve("commenti").toFile().list()).hasSize(4);
        assertThat(folder.resolve("commenti/___rossi (___rossi) (nuova copia) - commento.txt"))
                .content(UTF_8)
                .contains("../rossi", "Trova una soluzione");
    }

    private static List<Row> marked(Homework homework, String output, String... names) {
        List<HandIn> handIns = List.of(names).stream()
                .map(name -> new HandIn(
                        name, name, name, List.of(Item.unread("a.txt", 0).holding(output))))
                .toList();
        MarkBook book = marked(Path.of("4B"), new Roll(handIns, List.of()), homework, row -> {});
        return Stream.of(names).map(name -> book.row(name).orElseThrow()).toList();
    }

    private static List<Row> marked(Path place, Homework homework, Consumer<Row> finished) {
        return marked(place, Roll.read(place, Map.of()), homework, finished).rows();
    }

    private static MarkBook marked(Path place, Roll roll, Homework homework, Consumer<Row> finished) {
        MarkBook book = MarkBook.of(place, new Coursework(List.of(4), homework, Map.of(), ""));
        return Classroom.mark(
                MarkBook.reading(place, roll).apply(book),
                roll,
                (code, set) -> Trials.run(code.program(), set, Workshop::run),
                finished);
    }

    private static List<String> rowsOf(Path place) {
        return Roll.read(place, Map.of()).handIns().stream()
                .map(handIn -> handIn.student() + " "
                        + handIn.works(List.of()).stream()
                                .map(ClassroomTest::contents)
                                .collect(Collectors.joining(" ")))
                .toList();
    }

    private static String contents(Work work) {
        if (work instanceof Work.Code code) {
            return code.program().sources().stream().map(Source::name).toList().toString();
        }
        return work instanceof Work.Output output ? output.file() : "-";
    }

    private static String textFor(String path) {
        if (!path.endsWith(".java")) {
            return "pass # " + path;
        }
        return path.contains("M")
                ? MAIN.formatted("R.go();")
                : path.contains("S") ? MAIN.formatted("") : "class R {} // " + path;
    }

    private Path save(byte[] zip) throws IOException {
        return Files.write(folder.resolve("classe.zip"), zip);
    }

    /** Takes each entry's name, then its text or its bytes. */
    private static byte[] zip(Charset names, Object... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry((String) entries[i]));
                zip.write(entries[i + 1] instanceof byte[] inner ? inner : ((String) entries[i + 1]).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
