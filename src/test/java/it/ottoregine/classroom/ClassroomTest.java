package it.ottoregine.classroom;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.siegmar.fastcsv.reader.CsvReader;
import it.ottoregine.Fixtures;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.Workshop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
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
        assertThat(Classroom.read(zip))
                .map(handIn -> handIn.student() + " " + contents(handIn.work()))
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

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM850", "macOS"})
    void accentsSurviveEachSystemsZip(String system) throws IOException {
        String name = system.equals("macOS") ? new String("Niccolo\u0300".getBytes(UTF_8), ISO_8859_1) : "Niccolò";
        Charset names = system.equals("macOS") ? ISO_8859_1 : Charset.forName(system);
        assertThat(Classroom.read(save(zip(names, name + ".txt", RIGHT))))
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
        List<Row> rows =
                Classroom.mark(Classroom.read(folder), FOUR, program -> Workshop.run(program, FOUR), told::add);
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
        assertThat(Classroom.read(Fixtures.path("programs")).stream()
                        .filter(handIn -> handIn.work() instanceof Work.Code))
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
        assertThat(mark.fault().map(fault -> fault.kind().id()).orElse(null)).isEqualTo(kind);
    }

    @Test
    void anInterruptStopsTheMarkingAndKeepsTheRowsSoFar() throws IOException {
        Files.writeString(folder.resolve("a.txt"), RIGHT);
        Files.writeString(folder.resolve("b.java"), MAIN.formatted("while (true) {}"));
        Homework patient = FOUR.withTime(Duration.ofSeconds(Homework.MOST_SECONDS));
        List<Row> rows = Classroom.mark(
                Classroom.read(folder),
                patient,
                program -> Workshop.run(program, patient),
                row -> Thread.currentThread().interrupt());
        assertThat(Thread.interrupted()).isTrue();
        assertThat(rows).map(row -> row.handIn().name()).containsExactly("a.txt");
    }

    @Test
    void anArchivePastItsLimitsIsRefused() throws IOException {
        Object[] many = IntStream.rangeClosed(0, 2 * 20_000 + 1)
                .mapToObj(i -> i % 2 == 0 ? i + ".png" : "")
                .toArray();
        Path crowded = save(zip(UTF_8, many));
        assertThatThrownBy(() -> Classroom.read(crowded)).hasMessageContaining("20.000");
        byte[] bytes = zip(UTF_8, "a.txt", RIGHT);
        // The top byte of the size that the central directory declares.
        bytes[new String(bytes, ISO_8859_1).indexOf("PK\1\2") + 27] = 0x40;
        Path swollen = save(bytes);
        assertThatThrownBy(() -> Classroom.read(swollen)).hasMessageContaining("500 MB");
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
                .map(name -> new HandIn(name, name, new Work.Output(name, output)))
                .toList();
        return Classroom.mark(handIns, homework, program -> Workshop.run(program, homework), row -> {});
    }

    private static Object contents(Work work) {
        if (work instanceof Work.Code code) {
            return code.program().sources().stream()
                    .map(source -> source.name())
                    .toList();
        }
        return work instanceof Work.Output output ? output.file() : "-";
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
