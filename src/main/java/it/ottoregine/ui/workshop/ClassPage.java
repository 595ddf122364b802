package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.Exports;
import it.ottoregine.classroom.HandIn;
import it.ottoregine.classroom.Row;
import it.ottoregine.classroom.Work;
import it.ottoregine.explain.Diagram;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Transcript;
import it.ottoregine.tutor.Exam;
import it.ottoregine.tutor.Summary;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Tools;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A class's hand-ins, marked one after another, and its reports of the course. */
final class ClassPage extends Screen {
    private final HomeworkForm homework;
    private final Table<Row> table = new Table<>("class.table");
    private final Table<Transcript> reports = new Table<>("class.reports");
    private final Label heading = Ui.withId(Ui.paragraph(text("class.title"), "heading"), "class-heading");
    private final Label common = Ui.withId(Ui.paragraph(text("class.intro"), "reading"), "class-errors");
    private final ProgressBar progress = new ProgressBar(0);
    private final ObjectProperty<List<HandIn>> handIns = new SimpleObjectProperty<>(List.of());
    private final Query reading = new Query();
    private final Query marking = new Query();
    private final BooleanProperty anonymous = new SimpleBooleanProperty();
    private final IdentityHashMap<HandIn, Names> names = new IdentityHashMap<>();
    private final VBox root;
    private Homework marked = Homework.DEFAULT;
    private boolean warned;

    /** {@code open} is given the hand-in of a row that is clicked, and the task that it was marked for. */
    ClassPage(Desk desk, HomeworkForm homework, BiConsumer<HandIn, Homework> open) {
        super(desk);
        this.homework = homework;
        table.column(
                "class.column.student", Table.NAME_SHARE, row -> row.handIn().student());
        table.column("class.column.verdict", 0.12, row -> row.mark().verdict());
        table.column(
                "class.column.error",
                0.52,
                row -> (anonymous.get() ? namesFor(row.handIn()) : Names.NONE)
                        .hide(row.mark().firstError()));
        table.column("class.column.work", 0.16, row -> row.mark().workDone());
        table.setOnOpen(
                row -> open.accept(row.handIn(), marked),
                row -> row.mark().outcome().id());
        reports.column("class.column.student", Table.NAME_SHARE, Transcript::name);
        reports.column("class.column.chapters", 0.09, report -> Summary.chapters(report.progress()));
        reports.column("class.column.alone", 0.11, report -> report.progress().count(Progress.Result.ALONE));
        reports.column("class.column.helped", 0.1, report -> report.progress().count(Progress.Result.HELPED));
        reports.column("class.column.skipped", 0.08, report -> report.progress().count(Progress.Result.SKIPPED));
        reports.column(
                "class.column.exercises", 0.09, report -> report.progress().exercises());
        reports.column(
                "class.column.exam",
                0.12,
                report -> report.progress().exams().stream()
                        .reduce((first, last) -> last)
                        .map(score -> text("class.score", score, Exam.LENGTH))
                        .orElse(""));
        reports.column("class.column.mistake", 0.21, report -> Summary.worst(report.progress()));

        BooleanExpression busy = marking.runningProperty();
        BooleanExpression hasRows = hasRows();
        BooleanExpression hasReports = Bindings.isNotEmpty(reports.getItems());
        progress.setPrefWidth(160);
        Node actions = Ui.styled(
                Layout.flow(
                        Layout.when(busy, progress),
                        Layout.when(busy, Ui.button("class.stop", Icon.STOP, marking::cutShort)),
                        Layout.when(
                                busy.not().and(handIns.isNotEqualTo(List.of())),
                                Ui.button("class.again", this::askToMark)),
                        Layout.when(busy.not().and(hasRows), Ui.button("class.save-csv", this::saveCsv)),
                        Layout.when(busy.not().and(hasRows), Ui.button("class.save-comments", this::saveComments)),
                        Layout.when(hasRows.or(hasReports), Ui.toggleSwitch("lab.hide-names", anonymous))),
                "tools");
        anonymous.subscribe((before, now) -> List.of(table, reports).forEach(each -> each.setAnonymous(now)));
        // A projected table would show who got what wrong.
        desk.work().presentingProperty().subscribe(now -> anonymous.set(anonymous.get() || now));
        root = Layout.column(
                Layout.card(heading, actions, common), Layout.when(hasRows, table), Layout.when(hasReports, reports));
        root.setPadding(new Insets(0, 12, 12, 12));
    }

    BooleanExpression hasRows() {
        return Bindings.isNotEmpty(table.getItems());
    }

    /** Returns the names that a hand-in must not show: any classmate's, and those with which it is signed. */
    Names namesFor(HandIn handIn) {
        return names.computeIfAbsent(
                handIn,
                own -> new Names(Stream.concat(
                                handIns.get().stream().map(HandIn::student),
                                own.work() instanceof Work.Code code
                                        ? Names.signaturesOf(code.program())
                                        : Stream.empty())
                        .toList()));
    }

    /** Lists the hand-ins of a folder or a zip, and asks before it runs any. */
    void open(Path place) {
        reading.run(
                fx -> Classroom.read(place),
                all -> {
                    marking.cancel();
                    names.clear();
                    table.getItems().clear();
                    reports.getItems()
                            .setAll(all.stream()
                                    .map(HandIn::work)
                                    .filter(Work.Course.class::isInstance)
                                    .map(work -> ((Work.Course) work).report())
                                    .toList());
                    handIns.set(all.stream()
                            .filter(handIn -> !(handIn.work() instanceof Work.Course))
                            .toList());
                    sumUp();
                    askToMark();
                },
                desk.overlay()::warn);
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
        marking.cancel();
    }

    private void askToMark() {
        if (warned || handIns.get().stream().noneMatch(handIn -> handIn.work() instanceof Work.Code)) {
            mark();
            return;
        }
        desk.overlay().confirm(text("class.warning"), "class.mark", () -> {
            warned = true;
            mark();
        });
    }

    private void mark() {
        List<HandIn> all = handIns.get();
        Homework task = homework.task();
        Tools tools = desk.user().tools();
        marked = task;
        table.getItems().clear();
        marking.run(
                fx -> Classroom.mark(
                        all,
                        task,
                        program -> Workshop.run(program, task, tools),
                        row -> fx.execute(() -> {
                            table.getItems().add(row);
                            table.sort();
                            sumUp();
                        })),
                rows -> {
                    table.getItems().setAll(rows);
                    table.sort();
                    sumUp();
                },
                desk.overlay()::warn);
        sumUp();
    }

    private void sumUp() {
        List<Row> rows = List.copyOf(table.getItems());
        int total = handIns.get().size();
        progress.setProgress(total == 0 ? 0 : (double) rows.size() / total);
        heading.setText(
                total == 0
                        ? text("class.report-count", reports.getItems().size())
                        : marking.runningProperty().get()
                                ? text("class.progress", rows.size(), total)
                                : rows.isEmpty()
                                        ? text("class.found", total)
                                        : Classroom.summary(rows)
                                                + (rows.size() < total
                                                        ? " " + text("class.unmarked", total - rows.size())
                                                        : ""));
        List<String> errors = new ArrayList<>(Classroom.commonestErrors(rows));
        errors.addAll(Summary.commonest(
                reports.getItems().stream().map(Transcript::progress).toList()));
        common.setText(errors.isEmpty() ? "" : text("class.commonest", String.join("\n", errors)));
        Layout.show(common, !errors.isEmpty());
    }

    private void saveCsv() {
        List<Row> rows = List.copyOf(table.getItems());
        desk.saver().save(text("class.csv-name"), file -> Exports.writeCsv(rows, file));
    }

    private void saveComments() {
        List<Row> rows = List.copyOf(table.getItems());
        List<String> notes = new ArrayList<>();
        desk.picker()
                .folder(text("class.comments-folder"))
                .ifPresent(folder -> desk.saver()
                        .write(List.of(folder), () -> notes.addAll(Exports.writeComments(rows, folder)), () -> {
                            if (!notes.isEmpty()) {
                                desk.overlay().warn(text("class.comments-beside", notes.size()));
                            }
                        }));
    }
}
