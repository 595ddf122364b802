package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import it.ottoregine.store.AtomicFile;
import it.ottoregine.store.Seal;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.workshop.diagnose.Fault;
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
import java.util.Optional;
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
        StringWriter sheet = new StringWriter().append('\ufeff');
        try (CsvWriter csv = CsvWriter.builder().fieldSeparator(';').build(sheet)) {
            csv.writeRecord(List.of(text("class.csv-header").split(";")));
            rows.forEach(row -> csv.writeRecord(cells(row).map(Exports::asText).toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sheet.toString();
    }

    public static void writeCsv(List<Row> rows, Path file) {
        AtomicFile.write(file, out -> out.write(csv(rows).getBytes(UTF_8)));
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
            HandIn handIn = row.handIn();
            String student = stem(handIn.student(), folder);
            boolean hasTwin = rows.stream()
                            .filter(other ->
                                    stem(other.handIn().student(), folder).equalsIgnoreCase(student))
                            .count()
                    > 1;
            String wanted = hasTwin ? student + " (" + stem(handIn.name(), folder) + ")" : student;
            String name = Seal.firstName(
                    wanted,
                    free -> Seal.allowsWriting(folder.resolve(free + COMMENT))
                            && taken.add(free.toLowerCase(Locale.ROOT)));
            if (!Seal.allowsWriting(folder.resolve(wanted + COMMENT))) {
                notes.add(
                        text("file.written-beside", Italian.quoted(wanted + COMMENT), Italian.quoted(name + COMMENT)));
            }
            String author = handIn.student() + (hasTwin ? " (" + Mark.oneLine(handIn.name()) + ")" : "");
            String comment = text("class.comment", author, row.mark().verdict()) + "\n"
                    + String.join("\n", row.mark().sentences()) + "\n";
            files.put(folder.resolve(name + COMMENT), out -> out.write(Seal.onText(comment)));
        }
        AtomicFile.write(files);
        return notes;
    }

    /** Returns a name that any system accepts for a file; without accents, where this one cannot write them. */
    private static String stem(String student, Path folder) {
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
        Optional<Fault> fault = mark.fault();
        return Stream.of(
                row.handIn().name(),
                row.handIn().student(),
                row.handIn().work() instanceof Work.Code code
                        ? code.program().language().title()
                        : "",
                mark.outcome().id(),
                number(mark.n()),
                Long.toString(mark.solutions()),
                number(mark.queensPut()),
                fault.map(first -> first.kind().id()).orElse(""),
                fault.flatMap(Fault::square).map(Object::toString).orElse(""),
                String.join(" ", mark.sentences()));
    }

    private static String number(OptionalInt value) {
        return value.isPresent() ? Integer.toString(value.getAsInt()) : "";
    }

    /** An apostrophe keeps a spreadsheet from taking a cell for a formula. */
    private static String asText(String cell) {
        String line = Mark.oneLine(cell);
        return line.matches("[=+\\-@＝＋－＠].*") ? "'" + line : line;
    }
}
