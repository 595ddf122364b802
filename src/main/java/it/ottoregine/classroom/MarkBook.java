package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Coursework;
import it.ottoregine.store.Fields;
import it.ottoregine.store.Transcript;
import java.nio.file.Path;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A class with its homework, our marks and the teacher's own work. Each change returns another book, and is written so
 * that it can be applied to a version that another window has changed meanwhile.
 *
 * @param place the folder or the zip of the hand-ins
 * @param time when it was last read, in milliseconds from 1970
 * @param moved for the path of each file that the teacher has moved, the id of its row
 */
public record MarkBook(
        String title,
        String place,
        long time,
        Coursework homework,
        Map<String, Row> byId,
        List<String> ignored,
        Map<String, String> moved) {
    /** What a file that is not there holds. */
    static final MarkBook NONE = new MarkBook("", "", 0, Coursework.DEFAULT, Map.of(), List.of(), Map.of());

    /** Starts a book that has no rows yet. */
    public static MarkBook of(Path place, Coursework homework) {
        Path whole = place.toAbsolutePath().normalize();
        return new MarkBook(
                Mark.oneLine(String.valueOf(whole.getFileName()).replaceFirst("(?i)\\.zip$", "")),
                whole.toString(),
                0,
                homework,
                Map.of(),
                List.of(),
                Map.of());
    }

    /** Returns the rows in alphabetical order. */
    public List<Row> rows() {
        return byId.values().stream()
                .sorted(Comparator.comparing(Row::student, Collator.getInstance(Locale.ITALIAN)))
                .toList();
    }

    public Optional<Row> row(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public List<Transcript> reports() {
        return rows().stream().flatMap(row -> row.reports().stream()).toList();
    }

    /** Returns the rows whose mark did not come from their files and their homework as they are now, or waits for consent. */
    public List<Row> unmarked() {
        return rows().stream()
                .filter(row -> !row.isGone()
                        && (!row.basis().equals(row.basisFor(homework))
                                || row.mark().isUnprotected()))
                .toList();
    }

    /** Returns the change that takes in a fresh reading. It keeps the marks that still hold, and any row that the teacher has judged. */
    public static UnaryOperator<MarkBook> reading(Path place, Roll roll) {
        List<Row> fresh = roll.handIns().stream().map(Row::of).toList();
        long now = System.currentTimeMillis();
        return book -> {
            Map<String, Row> rows = new TreeMap<>();
            book.byId.values().stream()
                    .filter(row -> row.notes().judges())
                    .forEach(row -> rows.put(row.id(), row.gone()));
            for (Row found : fresh) {
                Row old = book.row(found.id()).orElse(found);
                Row row = found.with(old.notes());
                rows.put(
                        row.id(),
                        old.basis().equals(row.basisFor(book.homework)) ? row.with(old.mark(), old.basis()) : row);
            }
            return new MarkBook(
                    book.title,
                    place.toAbsolutePath().normalize().toString(),
                    now,
                    book.homework,
                    rows,
                    roll.ignored(),
                    book.moved);
        };
    }

    /** Takes a row's new mark, unless its files or its homework have changed since. */
    public MarkBook marked(Row marked) {
        return edited(
                marked.id(),
                row -> (marked.basis().isEmpty()
                                ? row.digest().equals(marked.digest())
                                : row.basisFor(homework).equals(marked.basis()))
                        ? row.with(marked.mark(), marked.basis())
                        : row);
    }

    /** Takes a change to the teacher's work on a row, as the teacher saw that row. */
    public MarkBook noted(Row seen, Notes after) {
        Map<String, Row> rows = new TreeMap<>(byId);
        Row row = row(seen.id()).orElseGet(seen::gone);
        rows.put(row.id(), row.with(row.notes().changed(seen.notes(), after)));
        return new MarkBook(title, place, time, homework, rows, ignored, moved);
    }

    /** Has a row run again at the next marking, though nothing has changed. */
    public MarkBook retrying(String id) {
        return edited(id, row -> row.with(row.mark(), ""));
    }

    /** Gives files to another row or, with none, to a new one. It shows at the next reading. */
    public MarkBook moving(List<String> paths, Optional<String> to) {
        String id = to.orElseGet(() -> Stream.iterate(Roll.newId(paths.get(0)), taken -> taken + "+")
                .filter(free -> !byId.containsKey(free))
                .findFirst()
                .orElseThrow());
        Map<String, String> all = new TreeMap<>(moved);
        paths.forEach(path -> all.put(path, id));
        return new MarkBook(title, place, time, homework, byId, ignored, all);
    }

    /** Has files ignored, from the next reading on. */
    public MarkBook excluding(List<String> paths) {
        return moving(paths, Optional.of(Roll.NOBODY));
    }

    /** Returns the book with the files that the teacher had excluded back in their rows. */
    public MarkBook restoring() {
        Map<String, String> kept = new TreeMap<>(moved);
        kept.values().removeIf(Roll.NOBODY::equals);
        return new MarkBook(title, place, time, homework, byId, ignored, kept);
    }

    /** No mark survives a change of the homework, since it would be about another one. */
    public MarkBook withHomework(Coursework other) {
        Map<String, Row> rows = new TreeMap<>(byId);
        rows.replaceAll((id, row) -> row.isGone() || other.equals(homework)
                ? row
                : row.with(Mark.unknown(List.of(), text("class.waiting")), ""));
        return new MarkBook(title, place, time, other, rows, ignored, moved);
    }

    public MarkBook withTitle(String other) {
        return new MarkBook(other, place, time, homework, byId, ignored, moved);
    }

    static MarkBook of(Fields fields) {
        Fields rows = fields.object("righe");
        return new MarkBook(
                fields.string("titolo").orElse(""),
                fields.string("percorso").orElse(""),
                fields.whole("quando", 0, Long.MAX_VALUE).orElse(0L),
                Coursework.of(fields.object("compito")),
                rows.each(id -> Row.of(id, rows.object(id))),
                fields.strings("ignorati"),
                fields.object("spostati").texts());
    }

    Map<String, Object> fields() {
        Map<String, Object> rows = new TreeMap<>();
        byId.forEach((id, row) -> rows.put(id, row.fields()));
        return new TreeMap<>(Map.of(
                "titolo",
                title,
                "percorso",
                place,
                "quando",
                time,
                "compito",
                homework.fields(),
                "righe",
                rows,
                "ignorati",
                ignored,
                "spostati",
                moved));
    }

    private MarkBook edited(String id, UnaryOperator<Row> edit) {
        Map<String, Row> rows = new TreeMap<>(byId);
        rows.computeIfPresent(id, (key, row) -> edit.apply(row));
        return new MarkBook(title, place, time, homework, rows, ignored, moved);
    }
}
