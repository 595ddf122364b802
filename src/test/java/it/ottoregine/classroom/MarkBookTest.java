package it.ottoregine.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import it.ottoregine.Fixtures;
import it.ottoregine.board.Square;
import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.Coursework;
import it.ottoregine.store.Transcript;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Variant;
import it.ottoregine.workshop.Workshop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkBookTest {
    private static final String RIGHT = "[1, 3, 0, 2]";
    private static final String WRONG = "[0, 1, 2, 3]";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    private Path folder;

    private Path place;
    private BookFile file;

    @BeforeEach
    void markAClass() throws IOException {
        place = Files.createDirectory(folder.resolve("4B"));
        deliver("Ada.txt", RIGHT);
        deliver("Ugo.txt", WRONG);
        file = BookFile.create(config(), MarkBook.of(place, Coursework.DEFAULT));
        assertThat(markAgain()).containsExactlyInAnyOrder("Ada", "Ugo");
    }

    @Test
    void markingAgainRunsOnlyWhatChangedAndFlagsTheTeachersWork() throws IOException {
        note(file, "Ugo.txt", notes -> notes.withVerdict("giusto").withGrade("6"));
        file = reopened();
        assertThat(markAgain()).isEmpty();
        assertThat(row("Ugo.txt").needsPerson()).isFalse();
        assertThat(row("Ugo.txt").mark().outcome()).isEqualTo(Outcome.WRONG);

        deliver("Ugo.txt", RIGHT);
        deliver("Zoe.txt", RIGHT);
        assertThat(markAgain()).containsExactlyInAnyOrder("Ugo", "Zoe");
        assertThat(file.book().rows())
                .filteredOn(Row::needsPerson)
                .map(row -> row.student() + row.notes().grade())
                .containsExactly("Ugo6");

        Files.delete(place.resolve("Ugo.txt"));
        Files.delete(place.resolve("Zoe.txt"));
        markAgain();
        assertThat(reopened().book().rows())
                .map(row -> row.student() + row.notes().grade())
                .containsExactly("Ada", "Ugo6");
    }

    @Test
    void anotherHomeworkMarksEveryoneAgain() {
        Homework fixed = Homework.DEFAULT.withVariant(new Variant(Square.parseAll("C1"), List.of()));
        file.change(book -> book.withHomework(Coursework.DEFAULT.withRules(fixed)));
        assertThat(row("Ada.txt").outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(markAgain()).hasSize(2);
        assertThat(row("Ada.txt").outcome()).isEqualTo(Outcome.WRONG);
        assertThat(reopened().book().homework().rules()).isEqualTo(fixed);
    }

    @Test
    void rowsAreJoinedChosenFromAndParted() {
        file.change(book -> book.moving(List.of("Ugo.txt"), Optional.of("Ada.txt")));
        markAgain();
        assertThat(file.book().rows()).map(Row::outcome).containsExactly(Outcome.UNKNOWN);
        note(file, "Ada.txt", notes -> notes.withChosen(List.of("Ugo.txt")));
        markAgain();
        assertThat(row("Ada.txt").outcome()).isEqualTo(Outcome.WRONG);
        assertThat(row("Ada.txt").judged()).containsExactly("Ugo.txt");

        file.change(book -> book.moving(List.of("Ugo.txt"), Optional.empty()));
        markAgain();
        assertThat(reopened().book().rows())
                .map(row -> row.student() + " " + row.outcome().id())
                .containsExactly("Ada giusto", "Ugo errato");
    }

    @Test
    void ourOwnTableAndWhatTheTeacherExcludesAreListedAsIgnored() {
        Exports.write(Exports.csv(file.book().rows()), place.resolve("voti.csv"));
        file.change(book -> book.excluding(List.of("Ugo.txt")));
        markAgain();
        assertThat(file.book().byId()).containsOnlyKeys("Ada.txt");
        assertThat(file.book().ignored()).containsExactly("Ugo.txt", "voti.csv");
        file.change(MarkBook::restoring);
        assertThat(markAgain()).containsExactly("Ugo");
    }

    @Test
    void aMarkForAnotherWindowsOlderHomeworkIsNotTaken() {
        Row old = row("Ada.txt");
        file.change(book -> book.withHomework(Coursework.DEFAULT.withRules(Homework.DEFAULT.withAll(true)))
                .marked(old));
        assertThat(row("Ada.txt").outcome()).isEqualTo(Outcome.UNKNOWN);
    }

    @Test
    void twoWindowsLoseNoWord() {
        BookFile other = reopened();
        note(file, "Ada.txt", notes -> notes.withGrade("8"));
        note(file, "Ugo.txt", notes -> notes.withComment("uno"));
        for (String typed : List.of("d", "du", "due")) {
            note(other, "Ugo.txt", notes -> notes.withComment(typed));
        }
        assertThat(file.sync() && other.sync()).isTrue();
        assertThat(reopened().book().rows())
                .map(row -> row.notes().grade() + row.notes().comment())
                .containsExactly("8", "uno\ndue");

        other.delete();
        assertThat(BookFile.all(config())).isEmpty();
        note(file, "Ada.txt", notes -> notes.withGrade("9"));
        assertThat(reopened().book()).isEqualTo(file.book());
    }

    @Test
    void aFolderThatTakesNothingIsToldAndTheWorkWaits() throws IOException {
        Path blocked = Files.writeString(folder.resolve("altra"), "");
        BookFile waiting = BookFile.create(new ConfigFolder(blocked, warnings::add), file.book());
        note(waiting, "Ada.txt", notes -> notes.withGrade("8"));
        assertThat(waiting.sync()).isFalse();
        assertThat(warnings).hasSize(1);
        Files.delete(blocked);
        assertThat(waiting.sync()).isTrue();
        assertThat(BookFile.all(new ConfigFolder(blocked, warnings::add)).get(0).book())
                .isEqualTo(waiting.book());
    }

    @Test
    void theExportsCarryTheTeachersWordsAsText() {
        String comment = "=Bravo; \"davvero\" ♛\nma rileggi {0}";
        note(
                file,
                "Ugo.txt",
                notes -> notes.withStudent("Ugo Re")
                        .withVerdict("giusto")
                        .withGrade("6/7")
                        .withComment(comment));
        List<Row> rows = reopened().book().rows();
        List<String> cells = CsvReader.builder().fieldSeparator(';').ofCsvRecord(Exports.csv(rows)).stream()
                .toList()
                .get(2)
                .getFields();
        assertThat(cells.subList(0, 4)).containsExactly("Ugo.txt", "Ugo Re", "", "errato");
        assertThat(cells.subList(10, 15))
                .containsExactly("Ugo.txt", "giusto", "'6/7", "'" + comment.replace('\n', ' '), "");
        Exports.writeComments(rows, folder);
        assertThat(folder.resolve("Ugo Re - commento.txt"))
                .content(UTF_8)
                .contains("Giusto", "Voto: 6/7", comment)
                .doesNotContain("minacc");
    }

    @Test
    void versionOneOpensWhole() {
        MarkBook book = BookFile.all(new ConfigFolder(Fixtures.path("books"), warnings::add))
                .get(0)
                .book();
        Row row = book.rows().get(0);
        assertThat(book.homework().runs())
                .map(run -> run.standardInput() + run.variant().fixed())
                .containsExactly("1\n6\n[D1]", "1\n8\n[D1]");
        assertThat(book.homework().supplied()).containsOnlyKeys("main.py");
        assertThat(book.ignored()).containsExactly(".DS_Store");
        assertThat(book.moved()).containsEntry("b.py", "a.py");
        assertThat(book.reports()).map(Transcript::name).containsExactly("Ada Re");
        assertThat(row.notes()).isEqualTo(new Notes("Ada Re", "giusto", "7½", "Quasi.", "8", List.of("b.py"), "00ff"));
        assertThat(row.mark().error())
                .contains(new Mark.FirstError("conflitto", "Regina minacciata", "B2", "b.py", 3, "Passo 2."));
        assertThat(row.mark().workDone() + row.judged() + row.hasChanged()).isEqualTo("2 regine messe[b.py]false");
    }

    private ConfigFolder config() {
        return new ConfigFolder(folder.resolve("config"), warnings::add);
    }

    private BookFile reopened() {
        assertThat(file.sync()).isTrue();
        assertThat(BookFile.all(config())).hasSize(1);
        return BookFile.all(config()).get(0);
    }

    private Row row(String id) {
        return file.book().row(id).orElseThrow();
    }

    private void deliver(String name, String text) throws IOException {
        Files.writeString(place.resolve(name), text);
    }

    private static void note(BookFile window, String id, UnaryOperator<Notes> edit) {
        Row row = window.book().row(id).orElseThrow();
        window.change(book -> book.noted(row, edit.apply(row.notes().withSeen(row.digest()))));
    }

    /** Returns who was marked. */
    private List<String> markAgain() {
        Roll roll = Roll.read(place, file.book().moved());
        List<String> marked = new ArrayList<>();
        file.change(MarkBook.reading(place, roll));
        Classroom.mark(file.book(), roll, (code, set) -> Trials.run(code.program(), set, Workshop::run), row -> {
            marked.add(row.student());
            file.change(book -> book.marked(row));
        });
        return marked;
    }
}
