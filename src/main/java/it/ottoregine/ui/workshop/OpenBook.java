package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.classroom.BookFile;
import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.classroom.Notes;
import it.ottoregine.classroom.Roll;
import it.ottoregine.classroom.Row;
import it.ottoregine.classroom.Trials;
import it.ottoregine.classroom.Work;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.code.Consent;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.Workshop;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.control.ProgressIndicator;

/** The mark book on show, and the work on it: reading the hand-ins, marking them, and keeping every change. */
final class OpenBook {
    private final Desk desk;
    private final BookFile file;
    private final ReadOnlyObjectWrapper<MarkBook> book;
    private final Query marking = new Query();
    private final Query fetching = new Query();
    private final Map<List<String>, Names> names = new HashMap<>();
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private List<String> students = List.of();
    private Optional<Roll> roll = Optional.empty();

    OpenBook(Desk desk, BookFile file) {
        this.desk = desk;
        this.file = file;
        book = new ReadOnlyObjectWrapper<>(file.book());
        book.subscribe(now -> {
            List<String> all = now.byId().values().stream()
                    .flatMap(row -> Stream.of(row.found(), row.student()))
                    .toList();
            if (!all.equals(students)) {
                students = all;
                names.clear();
            }
        });
    }

    MarkBook book() {
        return book.get();
    }

    ReadOnlyObjectProperty<MarkBook> bookProperty() {
        return book.getReadOnlyProperty();
    }

    BooleanExpression busy() {
        return marking.runningProperty();
    }

    /** The share of the marking under way that is done. */
    ReadOnlyDoubleProperty progressProperty() {
        return progress;
    }

    /** Returns the names that must not be shown: any student's, and these. */
    Names names(List<String> signatures) {
        return names.computeIfAbsent(
                signatures,
                own -> new Names(Stream.concat(students.stream(), own.stream()).toList()));
    }

    void change(UnaryOperator<MarkBook> change) {
        file.change(change);
        book.set(file.book());
        desk.user().keep(file, () -> book.set(file.book()));
    }

    /** Changes the teacher's work on a row. A first judgement is about the files as they are now. */
    void note(String id, UnaryOperator<Notes> edit) {
        change(noting(id, edit));
    }

    UnaryOperator<MarkBook> noting(String id, UnaryOperator<Notes> edit) {
        return book().row(id)
                .<UnaryOperator<MarkBook>>map(row -> {
                    Notes after = edit.apply(
                            row.hasChanged() ? row.notes() : row.notes().withSeen(row.digest()));
                    return stored -> stored.noted(row, after);
                })
                .orElseGet(UnaryOperator::identity);
    }

    /** Reads the hand-ins again, and marks those that are new or have changed. */
    void refresh() {
        redo(UnaryOperator.identity());
    }

    /** Does the same after a change that outdates some marks. If the hand-ins cannot be read, nothing changes. */
    void redo(UnaryOperator<MarkBook> change) {
        try {
            read(Path.of(book().place()), change);
        } catch (InvalidPathException e) {
            lost(text("file.missing", Italian.quoted(book().title())));
        }
    }

    /** Reads the hand-ins from another place, which becomes the class's own. */
    void refresh(Path place) {
        read(place, UnaryOperator.identity());
    }

    private void read(Path place, UnaryOperator<MarkBook> first) {
        Map<String, String> moved = first.apply(book()).moved();
        progress.set(ProgressIndicator.INDETERMINATE_PROGRESS);
        marking.run(
                fx -> Reading.of(place, moved),
                reading -> {
                    change(first);
                    take(reading);
                },
                this::lost);
    }

    /** A delivery that has been read, and what it changes in a book. Making one is slow. */
    record Reading(Roll roll, UnaryOperator<MarkBook> change) {
        static Reading of(Path place, Map<String, String> moved) {
            Roll roll = Roll.read(place, moved);
            return new Reading(roll, MarkBook.reading(place, roll));
        }
    }

    void take(Reading reading) {
        roll = Optional.of(reading.roll());
        change(reading.change());
        if (book().unmarked().isEmpty()) {
            desk.overlay().tell(text("class.nothing-new"));
        } else {
            mark(reading.roll());
        }
    }

    /** Gets what a row's student handed in, as it was marked if that is still at hand. */
    void fetch(Row row, Consumer<List<Work>> then) {
        MarkBook now = book();
        Optional<Roll> known = roll;
        fetching.run(
                fx -> known.orElseGet(() -> Roll.read(Path.of(now.place()), now.moved()))
                        .find(row.id())
                        .filter(handIn -> handIn.digest().equals(row.digest()))
                        .map(handIn -> handIn.works(row.notes().chosen())),
                works -> works.ifPresentOrElse(
                        then, () -> desk.overlay().warn(text(row.isGone() ? "class.gone" : "class.not-as-marked"))),
                this::lost);
    }

    void stop() {
        marking.cancel();
        fetching.cancel();
    }

    private void lost(String why) {
        desk.overlay().warn(names(List.of()).hide(why) + " " + text("class.elsewhere-hint"));
    }

    private void mark(Roll read) {
        MarkBook start = book();
        Consent consent = new Consent(desk, List.of(start.place()), false);
        double share = 1.0 / Math.max(1, start.unmarked().size());
        progress.set(0);
        marking.run(
                fx -> Classroom.mark(
                        start,
                        read,
                        (code, set) -> {
                            consent.cover(code.program());
                            return consent.run(tools -> Trials.run(
                                    code.program(),
                                    set,
                                    (program, homework) -> Workshop.run(program, homework, tools)));
                        },
                        row -> fx.execute(() -> {
                            progress.set(progress.get() + share);
                            change(stored -> stored.marked(row));
                        })),
                marked -> consent.askIfWanted("shop.consent.class", () -> mark(read)),
                desk.overlay()::warn);
    }
}
