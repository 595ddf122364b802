package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.Exports;
import it.ottoregine.classroom.HandIn;
import it.ottoregine.classroom.Mark;
import it.ottoregine.classroom.Row;
import it.ottoregine.classroom.Work;
import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Program;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code classe}: marks every hand-in of a folder or a zip. */
@Command
final class ClassCommand implements Subcommand {
    /** What {@code prova} would print for each program that was run, taken while its trial is at hand. */
    private final Map<Program, JsonObject> trials = Collections.synchronizedMap(new IdentityHashMap<>());

    @Parameters(arity = "0..1")
    private @Nullable String place;

    @Mixin
    private HomeworkOptions options = new HomeworkOptions();

    @Option(names = "--formato")
    private String format = "testo";

    @Option(names = "--commenti")
    private @Nullable String comments;

    @Override
    public int run(Terminal terminal) throws IOException {
        String chosen = Subcommand.format(format, "testo", "json", "csv");
        Homework homework = options.homework();
        if (place == null) {
            throw new BadInputException("class.no-place");
        }
        List<HandIn> handIns = Classroom.read(Subcommand.path(place));
        Optional<Path> folder = Optional.ofNullable(comments).map(Subcommand::path);
        folder.ifPresent(Exports::prepare);
        if (handIns.stream().anyMatch(handIn -> handIn.work() instanceof Work.Code)) {
            terminal.complain(text("class.warning"));
        }
        AtomicInteger done = new AtomicInteger();
        List<Row> rows = Classroom.mark(
                handIns,
                homework,
                program -> noted(program, Workshop.run(program, homework)),
                row -> terminal.progress(text("class.progress", done.incrementAndGet(), handIns.size())));
        terminal.clearProgress();
        folder.ifPresent(path -> Exports.writeComments(rows, path).forEach(terminal::complain));
        switch (chosen) {
            case "csv" -> terminal.out().write(Exports.csv(rows));
            case "json" -> writeJson(rows, terminal);
            default -> writeText(rows, terminal);
        }
        return rows.stream().allMatch(row -> row.mark().outcome() == Outcome.RIGHT) ? DONE : NEGATIVE;
    }

    private Trial noted(Program program, Trial trial) {
        StringWriter keys = new StringWriter();
        try (JsonWriter json = new JsonWriter(keys)) {
            TrialCommand.writeKeys(trial, json.beginObject());
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        trials.put(program, JsonParser.parseString(keys.toString()).getAsJsonObject());
        return trial;
    }

    private static void writeText(List<Row> rows, Terminal terminal) throws IOException {
        terminal.println(Classroom.summary(rows));
        for (String error : Classroom.commonestErrors(rows)) {
            terminal.println(error);
        }
        terminal.println("");
        for (Row row : rows) {
            Mark mark = row.mark();
            String work = mark.workDone().isEmpty() ? "" : " (" + mark.workDone() + ")";
            terminal.println(text("class.row", row.handIn().student(), mark.verdict() + work, mark.firstError())
                    .strip());
        }
    }

    private void writeJson(List<Row> rows, Terminal terminal) throws IOException {
        JsonWriter json = new JsonWriter(terminal.out());
        json.beginObject().name("studenti").beginArray();
        for (Row row : rows) {
            JsonObject student = new JsonObject();
            student.addProperty("nome", row.handIn().name());
            student.addProperty("studente", row.handIn().student());
            student.asMap().putAll(keys(row).asMap());
            json.jsonValue(student.toString());
        }
        json.endArray().endObject();
        terminal.println("");
    }

    /** Returns the keys of {@code prova}; for what was not run, those that it cannot fill are null. */
    private JsonObject keys(Row row) {
        Optional<Program> program =
                row.handIn().work() instanceof Work.Code code ? Optional.of(code.program()) : Optional.empty();
        return program.map(trials::get).orElseGet(() -> {
            Mark mark = row.mark();
            JsonObject keys = new JsonObject();
            keys.addProperty(
                    "linguaggio", program.map(code -> code.language().id()).orElse(null));
            keys.addProperty(
                    "n", mark.n().isPresent() ? Integer.valueOf(mark.n().getAsInt()) : null);
            keys.add("variabile", null);
            keys.addProperty("esito", mark.outcome().id());
            keys.addProperty("soluzioni", mark.solutions());
            mark.fault().ifPresent(fault -> {
                JsonObject error = new JsonObject();
                error.addProperty("tipo", fault.kind().id());
                fault.square().ifPresent(square -> error.addProperty("casella", square.toString()));
                error.addProperty("file", fault.file());
                if (fault.line() > 0) {
                    error.addProperty("linea", fault.line());
                }
                error.addProperty("testo", fault.sentence());
                keys.add("errore", error);
            });
            keys.addProperty("testo", String.join(" ", mark.sentences()));
            return keys;
        });
    }
}
