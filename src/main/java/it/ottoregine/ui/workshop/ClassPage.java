package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.classroom.BookFile;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.classroom.Work;
import it.ottoregine.explain.Diagram;
import it.ottoregine.store.Coursework;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** "Classe": the classes marked so far, or the mark book of one of them. */
final class ClassPage extends Screen {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d/M/yyyy H:mm");

    private final HomeworkForm homework;
    private final Examiner examiner;
    private final BooleanProperty anonymous = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<BookView>> view = new SimpleObjectProperty<>(Optional.empty());
    private final VBox earlier = Ui.withId(Layout.column(), "class-earlier");
    private final Query listing = new Query();
    private final Query reading = new Query();
    private final BorderPane root = new BorderPane();

    /** Shows one student's work, without any name. */
    interface Examiner {
        void examine(Work work, Names names, Coursework homework);
    }

    /** A new class takes the workshop's {@code homework}, and from then on has its own. */
    ClassPage(Desk desk, HomeworkForm homework, Examiner examiner) {
        super(desk);
        this.homework = homework;
        this.examiner = examiner;
        Region start = Layout.scrolling(Layout.column(
                Layout.card(Ui.paragraph(text("class.title"), "heading"), Ui.paragraph(text("class.intro"), "reading")),
                earlier));
        view.subscribe(now -> root.setCenter(now.map(BookView::root).orElse(start)));
        life.part(view.map(Optional::isEmpty)).whileShown(() -> {
            list();
            return listing::cancel;
        });
        commands.offer(Command.NEXT_ROW, () -> view.get().ifPresent(BookView::next));
        // A projected table would show who got what wrong.
        desk.work().presentingProperty().subscribe(now -> anonymous.set(anonymous.get() || now));
        root.setPadding(new Insets(0, 12, 12, 12));
    }

    ObservableValue<Boolean> hasBook() {
        return view.map(Optional::isPresent);
    }

    /** Builds the controls that go beside the workshop's tabs. */
    Node tools() {
        HBox tools = Layout.growing(Layout.row());
        view.subscribe(now -> tools.getChildren()
                .setAll(
                        now.isPresent()
                                ? List.of(
                                        Ui.button("class.all", Icon.PREVIOUS, this::closeBook),
                                        Layout.spacer(),
                                        now.get().homeworkButton())
                                : List.of(
                                        Layout.spacer(),
                                        homework.button(),
                                        Ui.button(
                                                "class.open-folder",
                                                () -> desk.picker()
                                                        .folder(text("class.open-title"))
                                                        .ifPresent(this::open)),
                                        Ui.button(
                                                "class.open-zip",
                                                () -> desk.picker()
                                                        .toOpen(text("class.open-title"), ".zip")
                                                        .ifPresent(this::open)))));
        return tools;
    }

    /** Marks a folder or a zip: as a new class or, if it has been marked before and the teacher wishes, in that book. */
    void open(Path place) {
        MarkBook fresh = MarkBook.of(place, homework.task());
        reading.run(
                () -> desk.user().books().stream()
                        .filter(file -> file.book().place().equals(fresh.place()))
                        .findFirst(),
                known -> known.ifPresentOrElse(
                        file -> askToResume(file, () -> begin(place, fresh)), () -> begin(place, fresh)));
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return Optional.empty();
    }

    @Override
    public Optional<Diagram> picture() {
        return Optional.empty();
    }

    @Override
    public void close() {
        reading.cancel();
        view.get().ifPresent(BookView::close);
    }

    private void begin(Path place, MarkBook fresh) {
        reading.run(
                fx -> OpenBook.Reading.of(place, Map.of()),
                read -> show(desk.user().newBook(fresh)).take(read),
                desk.overlay()::warn);
    }

    private void askToResume(BookFile file, Runnable begin) {
        Overlay overlay = desk.overlay();
        overlay.open(
                file.book().title(),
                Ui.paragraph(text("class.known", describe(file.book()))),
                Ui.styled(
                        Ui.button("class.resume", () -> {
                            overlay.close();
                            show(file).refresh();
                        }),
                        "accent"),
                Ui.button("class.begin", () -> {
                    overlay.close();
                    begin.run();
                }));
    }

    private OpenBook show(BookFile file) {
        view.get().ifPresent(BookView::close);
        OpenBook book = new OpenBook(desk, file);
        view.set(Optional.of(new BookView(desk, book, anonymous, examiner)));
        return book;
    }

    private void closeBook() {
        close();
        view.set(Optional.empty());
    }

    private void list() {
        listing.run(desk.user()::books, files -> {
            earlier.getChildren().clear();
            if (!files.isEmpty()) {
                VBox card = Layout.card(Ui.paragraph(text("class.earlier"), "heading"));
                files.forEach(file -> card.getChildren().add(line(file)));
                earlier.getChildren().add(card);
            }
        });
    }

    private Node line(BookFile file) {
        MarkBook book = file.book();
        Runnable delete = () -> listing.run(
                fx -> {
                    file.delete();
                    return file;
                },
                gone -> list(),
                desk.overlay()::warn);
        return Ui.styled(
                Layout.row(
                        Layout.growing(
                                new VBox(Ui.paragraph(book.title(), "strong"), Ui.paragraph(describe(book), "muted"))),
                        Ui.button("class.reopen", () -> show(file)),
                        Ui.button(
                                "class.delete",
                                () -> desk.overlay()
                                        .confirm(
                                                text("class.delete-question", Italian.quoted(book.title())),
                                                "app.clear",
                                                delete))),
                "tools");
    }

    private static String describe(MarkBook book) {
        return text(
                "class.about",
                book.byId().size(),
                DAY.format(Instant.ofEpochMilli(book.time()).atZone(ZoneId.systemDefault())),
                HomeworkForm.summary(book.homework()));
    }
}
