package it.ottoregine.store;

import static java.util.Objects.requireNonNull;

import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The report that a student hands in: a name, typed at that moment, and the progress. Anyone could edit it. */
public record Transcript(String name, Progress progress) {
    /** The ending of a report's file name. */
    public static final String EXTENSION = ".resoconto";

    private static final int FORMAT = 1;
    private static final int LONGEST_NAME = 80;

    public Transcript {
        name = name.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException("file.bad-student", LONGEST_NAME);
        }
    }

    /** Reads the text of a report, or refuses it with the cause. */
    public static Transcript parse(String fileName, String json) {
        try {
            return of(Fields.parse(TextFile.of(json), FORMAT));
        } catch (Fields.DamageException | Fields.NewerException e) {
            throw new BadInputException(
                    "file.damaged-report", Italian.quoted(fileName), requireNonNull(e.getMessage()));
        }
    }

    public static Transcript of(Fields fields) {
        return new Transcript(fields.string("nome").orElseThrow(() -> Fields.damage("nome")), Progress.of(fields));
    }

    /** Returns a name for its file that every system takes. */
    public String fileName() {
        return name.replaceAll("[^\\p{L}\\p{N} -]", "_") + EXTENSION;
    }

    public void write(Path file) {
        Fields.write(file, FORMAT, fields());
    }

    public Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>(Map.of("nome", name));
        fields.putAll(progress.fields());
        fields.keySet().removeAll(Set.of("benvenutoVisto", "riprendi"));
        return fields;
    }
}
