package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import it.ottoregine.classroom.Classroom;
import it.ottoregine.classroom.Exports;
import it.ottoregine.classroom.Mark;
import it.ottoregine.classroom.MarkBook;
import it.ottoregine.classroom.Roll;
import it.ottoregine.classroom.Row;
import it.ottoregine.classroom.Trials;
import it.ottoregine.classroom.Work;
import it.ottoregine.store.Coursework;
import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.Outcome;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code classe}: marks every hand-in of a folder or a zip. */
@Command
final class ClassCommand implements Subcommand {
    /** What {@code prova} would print for each program that was run, by its files, taken while its trial is at hand. */
    private final Map<List<String>, JsonObject> trials = new ConcurrentHashMap<>();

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
        Coursework homework = options.homework();
        if (place == null) {
            throw new BadInputException("class.no-place");
        }
        Path delivery = Subcommand.path(place);
        Roll roll = Roll.read(delivery, Map.of());
        Optional<Path> folder = Optional.ofNullable(comments).map(Subcommand::path);
        folder.ifPresent(Exports::prepare);

        AtomicInteger done = new AtomicInteger();
        List<Row> rows = Classroom.mark(
                        MarkBook.reading(delivery, roll).apply(MarkBook.of(delivery, homework)),
                        roll,
                        (code, set) -> noted(code, Trials.run(code.program(), set, options::run)),
                        row -> terminal.progress(text(
                                "class.progress",
                                done.incrementAndGet(),
                                roll.handIns().size())))
                .rows();
        Optional<String> ignored = Optional.of(roll.ignored())
                .filter(paths -> !paths.isEmpty())
                .map(paths -> Mark.oneLine(text("class.ignored-list", String.join(", ", paths))));
        terminal.clearProgress();
        long unprotected =
                rows.stream().filter(row -> row.mark().isUnprotected()).count();
        if (unprotected > 0) {
            terminal.complain(text("class.unprotected", unprotected) + " " + text("shop.unprotected-option"));
        }
        folder.ifPresent(path -> Exports.writeComments(rows, path).forEach(terminal::complain));
        switch (chosen) {
            case "csv" -> {
                terminal.out().write(Exports.csv(rows));
                ignored.ifPresent(terminal::complain);
            }
            case "json" -> writeJson(rows, roll, terminal);
            default -> writeText(rows, ignored, terminal);
        }
        return rows.stream().allMatch(row -> row.mark().outcome() == Outcome.RIGHT) ? DONE : NEGATIVE;
    }

    private Trials noted(Work.Code code, Trials trial) {
        StringWriter keys = new StringWriter();
        try (JsonWriter json = new JsonWriter(keys)) {
            TrialCommand.writeKeys(trial, Optional.empty(), json.beginObject());
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        trials.put(code.paths(), JsonParser.parseString(keys.toString()).getAsJsonObject());
        return trial;
    }

    private static void writeText(List<Row> rows, Optional<String> ignored, Terminal terminal) throws IOException {
        terminal.println(Classroom.summary(rows));
        for (String error : Classroom.commonestErrors(rows)) {
            terminal.println(error);
        }
        terminal.println("");
        for (Row row : rows) {
            Mark mark = row.mark();
            String work = mark.workDone().isEmpty() ? "" : " (" + mark.workDone() + ")";
            String line = text("class.row", row.student(), mark.verdict() + work, mark.firstError())
                    .strip();
            terminal.println(
                    Mark.oneLine(row.judged().isEmpty() ? line : line + " " + text("class.judged", row.judged())));
        }
        if (ignored.isPresent()) {
            terminal.println("\n" + ignored.get());
        }
    }

    private void writeJson(List<Row> rows, Roll roll, Terminal terminal) throws IOException {
        JsonWriter json = new JsonWriter(terminal.out());
        json.beginObject().name("studenti").beginArray();
        for (Row row : rows) {
            JsonObject student = new JsonObject();
            student.addProperty("nome", row.name());
            student.addProperty("studente", row.student());
            student.asMap().putAll(keys(row, roll).asMap());
            student.addProperty("testo", String.join(" ", row.mark().sentences()));
            student.add("consegnati", strings(row.files().keySet()));
            student.add("eseguiti", strings(row.mark().paths()));
            json.jsonValue(student.toString());
        }
        json.endArray()
                .name("ignorati")
                .jsonValue(strings(roll.ignored()).toString())
                .endObject();
        terminal.println("");
    }

    /** Returns the keys of {@code prova}; for what was not run, those that it cannot fill are null. */
    private JsonObject keys(Row row, Roll roll) {
        Mark mark = row.mark();
        Optional<Work.Code> code = roll.find(row.id()).orElseThrow().works(List.of()).stream()
                .filter(Work.Code.class::isInstance)
                .map(Work.Code.class::cast)
                .filter(work -> mark.language().isEmpty()
                        || (work.paths().contains(mark.paths().get(0)) && agrees(work, mark)))
                .findFirst();
        return code.filter(first -> !mark.language().isEmpty())
                .map(first -> trials.get(first.paths()))
                .orElseGet(() -> {
                    JsonObject keys = new JsonObject();
                    keys.addProperty(
                            "linguaggio",
                            code.map(first -> first.program().language().id()).orElse(null));
                    keys.addProperty(
                            "n", mark.n().isPresent() ? Integer.valueOf(mark.n().getAsInt()) : null);
                    keys.add("avvio", null);
                    keys.add("variabile", null);
                    keys.addProperty("esito", mark.outcome().id());
                    keys.addProperty("soluzioni", mark.solutions());
                    mark.error().ifPresent(fault -> {
                        JsonObject error = new JsonObject();
                        error.addProperty("tipo", fault.kind());
                        if (!fault.square().isEmpty()) {
                            error.addProperty("casella", fault.square());
                        }
                        error.addProperty("file", fault.file());
                        if (fault.line() > 0) {
                            error.addProperty("linea", fault.line());
                        }
                        error.addProperty("testo", fault.sentence());
                        keys.add("errore", error);
                    });
                    return keys;
                });
    }

    private boolean agrees(Work.Code work, Mark mark) {
        JsonObject keys = trials.get(work.paths());
        return keys != null
                && keys.get("esito").getAsString().equals(mark.outcome().id());
    }

    private static JsonArray strings(Collection<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }
}
