package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import it.ottoregine.store.AtomicFile;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Seal;
import it.ottoregine.store.Transcript;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.tutor.Exam;
import it.ottoregine.tutor.Summary;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** What leaves the table: a sheet for the teacher, and a comment for each student. */
public final class Exports {
    /** How the name of a comment's file ends. */
    static final String COMMENT = " - commento.txt";

    private static final int LONGEST_NAME = 60;

    private Exports() {}

    /** Returns the table as Italian Excel expects it: a byte-order mark, semicolons and CRLF. */
    public static String csv(List<Row> rows) {
        return sheet(text("class.csv-header"), rows.stream().map(Exports::cells));
    }

    /** Returns the reports of the course in the same form. */
    public static String reportsCsv(List<Transcript> reports) {
        return sheet(text("class.csv-reports"), reports.stream().map(report -> {
            Progress done = report.progress();
            return Stream.of(
                            report.name(),
                            Summary.chapters(done),
                            done.count(Progress.Result.ALONE),
                            done.count(Progress.Result.HELPED),
                            done.count(Progress.Result.SKIPPED),
                            done.exercises(),
                            lastExam(report),
                            Summary.worst(done))
                    .map(Object::toString);
        }));
    }

    /** Returns the latest score in the final test, as "7 su 8"; empty if there is none. */
    public static String lastExam(Transcript report) {
        return report.progress().exams().stream()
                .reduce((first, last) -> last)
                .map(score -> text("class.score", score, Exam.LENGTH))
                .orElse("");
    }

    /** Tells whether a text is one of our tables, which a teacher may well save among the hand-ins. */
    static boolean isSheet(String content) {
        String first = content.lines().findFirst().orElse("").replace("\ufeff", "");
        return first.contains(";esito;")
                ? text("class.csv-header").startsWith(first)
                : first.equals(text("class.csv-reports"));
    }

    private static String sheet(String header, Stream<Stream<String>> lines) {
        StringWriter sheet = new StringWriter().append('\ufeff');
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(';').build(sheet)) {
            csv.writeRecord(List.of(header.split(";")));
            lines.forEach(cells -> csv.writeRecord(cells.map(Exports::asText).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sheet.toString();
    }

    public static void write(String sheet, Path file) {
        AtomicFile.write(file, out -> out.write(sheet.getBytes(UTF_8)));
    }

    /** Creates the folder for the comments, so that a wrong one is refused before the class is marked. */
    public static void prepare(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new BadInputException("class.no-folder", Italian.quoted(folder));
        }
    }

    /**
     * Writes "NAME - commento.txt" for each student, in a few lines that name nobody else. An earlier comment is
     * replaced only if nobody has changed it. Returns a sentence for each one that was written beside another file.
     */
    public static List<String> writeComments(List<Row> rows, Path folder) {
        prepare(folder);
        Set<String> taken = new HashSet<>();
        Map<Path, AtomicFile.Content> files = new LinkedHashMap<>();
        List<String> notes = new ArrayList<>();
        for (Row row : rows) {
            String student = stem(row.student(), folder);
            boolean hasTwin = rows.stream()
                            .filter(other -> stem(other.student(), folder).equalsIgnoreCase(student))
                            .count()
                    > 1;
            String wanted = hasTwin ? student + " (" + stem(row.name(), folder) + ")" : student;
            String name = Seal.firstName(
                    wanted,
                    free -> Seal.allowsWriting(folder.resolve(free + COMMENT))
                            && taken.add(free.toLowerCase(Locale.ROOT)));
            if (!Seal.allowsWriting(folder.resolve(wanted + COMMENT))) {
                notes.add(
                        text("file.written-beside", Italian.quoted(wanted + COMMENT), Italian.quoted(name + COMMENT)));
            }
            String comment = comment(row, row.student() + (hasTwin ? " (" + Mark.oneLine(row.name()) + ")" : ""));
            files.put(folder.resolve(name + COMMENT), out -> out.write(Seal.onText(comment)));
        }
        AtomicFile.write(files);
        return notes;
    }

    /** Our reasons are left out where the teacher has overruled them. */
    private static String comment(Row row, String author) {
        Notes notes = row.notes();
        List<String> lines = new ArrayList<>(List.of(text("class.comment", author, Mark.word(row.outcome()))));
        if (!notes.grade().isBlank()) {
            lines.add(text("class.comment-grade", notes.grade().strip()));
        }
        if (!row.isOverruled()) {
            lines.addAll(row.mark().sentences());
        }
        if (!notes.comment().isBlank()) {
            lines.addAll(
                    List.of("", text("class.comment-teacher"), notes.comment().strip()));
        }
        return String.join("\n", lines) + "\n";
    }

    /** Returns a name that any system accepts for a file; without accents, where this one cannot write them. */
    public static String stem(String student, Path folder) {
        String safe = student.substring(0, Math.min(LONGEST_NAME, student.length()))
                .replaceAll("[^\\p{L}\\p{N} '’()_-]", "_");
        try {
            return String.valueOf(folder.getFileSystem().getPath(safe));
        } catch (InvalidPathException e) {
            return Normalizer.normalize(safe, Normalizer.Form.NFKD).replaceAll("\\P{ASCII}", "");
        }
    }

    private static Stream<String> cells(Row row) {
        Mark mark = row.mark();
        return Stream.of(
                row.name(),
                row.student(),
                mark.language(),
                mark.outcome().id(),
                number(mark.n()),
                Long.toString(mark.solutions()),
                number(mark.queensPut()),
                mark.error().map(Mark.FirstError::kind).orElse(""),
                mark.error().map(Mark.FirstError::square).orElse(""),
                String.join(" ", mark.sentences()),
                String.join(", ", row.judged()),
                row.outcome().id(),
                row.notes().grade(),
                row.notes().comment(),
                row.hasChanged() ? text("class.changed") : "");
    }

    private static String number(OptionalInt value) {
        return value.isPresent() ? Integer.toString(value.getAsInt()) : "";
    }

    /** An apostrophe keeps a spreadsheet from taking a cell for a formula, or a grade such as 6/7 for a date. */
    private static String asText(String cell) {
        String line = Mark.oneLine(cell);
        return line.matches("[=+\\-@＝＋－＠].*|\\d+[/.:-]\\d+") ? "'" + line : line;
    }
}
