package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import de.siegmar.fastcsv.writer.CsvWriter;
import it.ottoregine.explain.Narrator;
import it.ottoregine.search.Action;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Stops;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ways the steps of a search are written out, one step a line. */
public enum TraceFormat {
    TEXT,
    JSON,
    /** As Italian Excel expects it: a byte-order mark, semicolons and CRLF. */
    CSV;

    /** Writes the steps that follow a search's own, up to step {@code last}. With {@code opening}, its own step too. */
    public void write(Search search, long last, boolean opening, Writer out) throws IOException {
        if (this == CSV) {
            out.write('\ufeff');
            writeRecord(List.of(text("file.csv-header").split(";")), out);
        }
        if (opening) {
            write(search.describe(), out);
        }
        while (search.step() < last && !search.isOver()) {
            search.runTo(search.step() + 1, Stops.NONE);
            write(search.describe(), out);
        }
        out.flush();
    }

    private void write(Step step, Writer out) throws IOException {
        String sentence = Narrator.tell(step).sentence();
        switch (this) {
            case TEXT ->
                out.write(text("file.trace-line", Long.toString(step.number()), sentence) + System.lineSeparator());
            case JSON -> out.write(json(step, sentence) + "\n");
            case CSV -> {
                JsonObject facts = json(step, sentence);
                facts.addProperty("array", step.queens().arrayText());
                writeRecord(
                        Arrays.stream(text("file.csv-header").split(";"))
                                .map(name -> cell(facts.get(name)))
                                .toList(),
                        out);
            }
        }
    }

    private static JsonObject json(Step step, String sentence) {
        JsonObject json = new JsonObject();
        json.addProperty("passo", step.number());
        json.addProperty("azione", step.action().id());
        if (step.hasSquare()) {
            json.addProperty("casella", step.square().toString());
        }
        step.movedFrom().ifPresent(from -> json.addProperty("da", from.toString()));
        if (step.action() == Action.REFUSE) {
            JsonArray attackers = new JsonArray();
            step.attacks().forEach(attack -> attackers.add(attack.from().toString()));
            json.add("attaccanti", attackers);
            if (step.isBarred()) {
                json.addProperty("vietata", true);
            }
        }
        if (step.action() == Action.REMOVE) {
            json.addProperty("motivo", step.reason().id());
        }
        JsonArray array = new JsonArray();
        Arrays.stream(step.queens().array()).forEach(array::add);
        json.add("array", array);
        json.addProperty("escluse", step.excluded().toString());
        json.addProperty("testo", sentence);
        return json;
    }

    /** Every cell begins with a letter, a digit or a bracket, so a spreadsheet takes none for a formula. */
    private static String cell(@Nullable JsonElement value) {
        if (value == null) {
            return "";
        }
        if (value.isJsonArray()) {
            return value.getAsJsonArray().asList().stream()
                    .map(JsonElement::getAsString)
                    .collect(Collectors.joining(" "));
        }
        return value.getAsJsonPrimitive().isBoolean() ? text("file.csv-yes") : value.getAsString();
    }

    private static void writeRecord(List<String> cells, Writer out) throws IOException {
        StringWriter line = new StringWriter();
        try (CsvWriter csv =
                CsvWriter.builder().fieldSeparator(';').bufferSize(0).build(line)) {
            csv.writeRecord(cells);
        }
        out.write(line.toString());
    }
}
