package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.Exports;
import it.ottoregine.classroom.Mark;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.classroom.Row;
import it.ottoregine.classroom.Work;
import it.ottoregine.store.Digest;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Transcript;
import it.ottoregine.tutor.Summary;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Ui;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;

/** A mark book: its summary, its rows beside the one chosen, and the class's reports of the course. */
final class BookView {
    private static final double PANEL_SHARE = 0.36;

    private final Desk desk;
    private final OpenBook open;
    private final BooleanProperty anonymous;
    private final ClassPage.Examiner examiner;
    private final HomeworkForm homework;
    private final WordTable<Row> table = new WordTable<>("class.table");
    private final WordTable<Transcript> reports = reportsTable();
    private final Label heading = Ui.withId(Ui.paragraph("", "heading"), "class-heading");
    private final Label common = Ui.withId(Ui.paragraph("", "muted"), "class-errors");
    private final Button next = Ui.styled(Ui.button("class.next-row", this::next), "accent");
    private final RowPanel panel;
    private final Subscription following;
    private final VBox root;
    private String chosen = "";
    private boolean filling;

    BookView(Desk desk, OpenBook open, BooleanProperty hidden, ClassPage.Examiner examiner) {
        this.desk = desk;
        this.open = open;
        this.examiner = examiner;
        anonymous = new SimpleBooleanProperty(hidden.get());
        homework = new HomeworkForm(desk, set -> open.redo(book -> book.withHomework(set)));
        panel = new RowPanel(desk, open, anonymous, this::examine);
        table.personal("class.column.student", 0.18, Row::student);
        table.column("class.column.verdict", 0.18, BookView::verdictOf);
        table.personal("class.column.grade", 0.11, row -> row.notes().grade());
        table.column(
                "class.column.error", 0.36, row -> shown(row.names(), row.mark().firstError()));
        table.personal("class.column.files", 0.17, row -> String.join(", ", row.judged()));
        table.setOnOpen(
                this::examine,
                row -> row.needsPerson() ? "to-see" : row.outcome().id());
        table.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null && !filling) {
                chosen = row.id();
                panel.show(row);
            }
        });

        // The first row is shown until the teacher chooses or starts work on one, which then stays through any marking.
        EventHandler<Event> stay = event ->
                Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(row -> chosen = row.id());
        List.of(table, panel.root()).forEach(part -> {
            part.addEventFilter(MouseEvent.MOUSE_PRESSED, stay);
            part.addEventFilter(KeyEvent.KEY_PRESSED, stay);
        });

        HBox rows = new HBox(Layout.GAP, table, panel.root());
        panel.root().prefWidthProperty().bind(rows.widthProperty().multiply(PANEL_SHARE));
        root = Layout.column(
                Layout.card(heading, actions(), common),
                Layout.when(Bindings.isNotEmpty(table.getItems()), Layout.growing(Layout.elastic(rows))),
                Layout.when(Bindings.isNotEmpty(reports.getItems()), reports));
        anonymous.bindBidirectional(hidden);
        following = () -> anonymous.unbindBidirectional(hidden);
        anonymous.subscribe(now -> {
            table.setAnonymous(now);
            reports.setAnonymous(now);
            fill(true);
        });
        open.bookProperty().subscribe((before, now) -> fill(!marksOf(before).equals(marksOf(now))));
        open.busy().subscribe((before, now) -> fill(false));
    }

    Region root() {
        return root;
    }

    Button homeworkButton() {
        return homework.button();
    }

    /** Goes on to the next row that needs a person, with its grade ready to be typed. */
    void next() {
        List<Row> rows = table.getItems();
        int at = table.getSelectionModel().getSelectedIndex();
        IntStream.rangeClosed(1, rows.size())
                .map(ahead -> (at + ahead) % rows.size())
                .filter(index -> rows.get(index).needsPerson())
                .findFirst()
                .ifPresentOrElse(
                        index -> {
                            chosen = rows.get(index).id();
                            table.getSelectionModel().select(index);
                            table.scrollTo(Math.max(0, index - 2));
                            panel.focus();
                        },
                        () -> desk.overlay().tell(text("class.none-to-see")));
    }

    void close() {
        open.stop();
        following.unsubscribe();
    }

    private Node actions() {
        BooleanExpression busy = open.busy();
        ProgressBar progress = new ProgressBar();
        progress.progressProperty().bind(open.progressProperty());
        progress.setPrefWidth(160);
        BookMenus menus = new BookMenus(desk, open);
        return Ui.styled(
                Layout.flow(
                        Layout.when(busy, progress),
                        Layout.when(busy, Ui.button("class.stop", Icon.STOP, open::stop)),
                        Layout.when(busy.not(), Ui.button("class.again", open::refresh)),
                        next,
                        Layout.when(busy.not(), Ui.labelled(new Dropdown(Side.BOTTOM, menus::exports), "class.export")),
                        Layout.when(
                                anonymous.not(), Ui.labelled(new Dropdown(Side.BOTTOM, menus::others), "class.more")),
                        Ui.toggleSwitch("lab.hide-names", anonymous)),
                "tools");
    }

    /** Rows change places only with new marks, and never under the teacher's hands. */
    private void fill(boolean reorder) {
        MarkBook book = open.book();
        List<Row> rows = book.rows().stream().filter(row -> !row.isReport()).toList();
        filling = true;
        if (reorder || rows.size() != table.getItems().size()) {
            // Alphabetical order would give the names away.
            Comparator<Row> order = Comparator.comparing(row -> !row.needsPerson());
            table.getItems()
                    .setAll(rows.stream()
                            .sorted(
                                    anonymous.get()
                                            ? order.thenComparing(Row::outcome).thenComparing(Row::digest)
                                            : order)
                            .toList());
            table.sort();
        }
        for (ListIterator<Row> shown = table.getItems().listIterator(); shown.hasNext(); ) {
            Row old = shown.next();
            book.row(old.id()).filter(row -> !row.equals(old)).ifPresent(shown::set);
        }
        table.getItems().stream()
                .filter(row -> row.id().equals(chosen))
                .findFirst()
                .or(() -> table.getItems().stream().findFirst())
                .ifPresent(row -> {
                    table.getSelectionModel().select(row);
                    panel.show(row);
                });
        filling = false;
        if (reorder) {
            reports.getItems()
                    .setAll(book.reports().stream()
                            .sorted(Comparator.comparing(report -> anonymous.get()
                                    ? Summary.chapters(report.progress()) + Digest.of(Map.of("", report.name()))
                                    : ""))
                            .toList());
        }

        sumUp(book, rows);
    }

    private void sumUp(MarkBook book, List<Row> rows) {
        homework.set(book.homework());
        long toSee = rows.stream().filter(Row::needsPerson).count();
        next.setText(text("class.next", toSee, Command.NEXT_ROW.keyName()));
        Layout.show(next, toSee > 0 && !open.busy().get());
        heading.setText(shown(List.of(), book.title()) + " · "
                + (open.busy().get()
                        ? text("class.marking")
                        : rows.isEmpty()
                                ? text("class.report-count", book.reports().size())
                                : Classroom.summary(rows)));
        List<String> errors = new ArrayList<>(Classroom.commonestErrors(rows));
        errors.addAll(Summary.commonest(
                book.reports().stream().map(Transcript::progress).toList()));
        common.setText(text("class.commonest", String.join(" ", errors)));
        Layout.show(common, !errors.isEmpty());
    }

    private static List<List<Object>> marksOf(MarkBook book) {
        return book.byId().values().stream()
                .map(row -> List.<Object>of(row.id(), row.mark(), row.digest()))
                .toList();
    }

    private String shown(List<String> signatures, String words) {
        return anonymous.get() ? open.names(signatures).hide(words) : words;
    }

    private static String verdictOf(Row row) {
        String verdict = row.isOverruled()
                ? text(
                        "class.overruled",
                        Mark.word(row.outcome()),
                        row.mark().verdict().toLowerCase(Locale.ROOT))
                : row.mark().verdict();
        return row.hasChanged() ? verdict + "\n" + text("class.changed") : verdict;
    }

    private void examine(Row row) {
        Names names = open.names(row.names());
        Overlay overlay = desk.overlay();
        Consumer<Work> show =
                work -> examiner.examine(work, names, row.homework(open.book().homework()));
        open.fetch(row, works -> {
            if (works.size() == 1) {
                show.accept(works.get(0));
                return;
            }
            VBox choices = Layout.column();
            for (Work work : works) {
                Button choice = Ui.withId(
                        new Button(shown(
                                row.names(),
                                row.shortName(Work.telling(
                                        work.paths(),
                                        works.stream().map(Work::paths).toList())))),
                        "work-" + choices.getChildren().size());
                choice.setMnemonicParsing(false);
                choice.setOnAction(event -> {
                    overlay.close();
                    show.accept(work);
                });
                choices.getChildren().add(choice);
            }
            overlay.open(text("class.which-work"), choices);
        });
    }

    private static WordTable<Transcript> reportsTable() {
        WordTable<Transcript> reports = new WordTable<>("class.reports");
        reports.personal("class.column.student", 0.2, Transcript::name);
        reports.column("class.column.chapters", 0.09, report -> Summary.chapters(report.progress()));
        reports.column("class.column.alone", 0.11, report -> report.progress().count(Progress.Result.ALONE));
        reports.column("class.column.helped", 0.1, report -> report.progress().count(Progress.Result.HELPED));
        reports.column("class.column.skipped", 0.08, report -> report.progress().count(Progress.Result.SKIPPED));
        reports.column(
                "class.column.exercises", 0.09, report -> report.progress().exercises());
        reports.column("class.column.exam", 0.12, Exports::lastExam);
        reports.column("class.column.mistake", 0.21, report -> Summary.worst(report.progress()));
        return reports;
    }
}
