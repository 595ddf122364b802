package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import com.google.gson.stream.JsonWriter;
import it.ottoregine.board.Attack;
import it.ottoregine.notation.Printed;
import it.ottoregine.notation.Reading;
import it.ottoregine.notation.TextFile;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Typed;
import it.ottoregine.verdict.BoardCheck;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Report;
import it.ottoregine.verdict.Tally;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code verifica}: the verdict on whatever a student's program printed. */
@Command
final class VerifyCommand implements Subcommand {
    @Parameters(arity = "0..1")
    private @Nullable String file;

    @Option(names = "-n")
    private @Nullable String size;

    @Option(names = "--base")
    private @Nullable String base;

    @Option(names = "--tutte")
    private boolean all;

    @Mixin
    private VariantOptions variant = new VariantOptions();

    @Option(names = "--formato")
    private String format = "testo";

    @Override
    public int run(Terminal terminal) throws IOException {
        boolean asJson = Subcommand.format(format, "testo", "json").equals("json");
        OptionalInt side = Typed.optional("-n", size, 1, Reading.MAX_SIZE);
        OptionalInt origin = Typed.optional("--base", base, 0, 1);
        Reading reading = Reading.of(source(terminal), side, origin);
        Report report = Report.on(reading, side, all, variant.variant(side));
        if (report.outcome() == Outcome.UNKNOWN) {
            terminal.complain(String.join(" ", report.sentences()));
            return BAD_INPUT;
        }
        if (asJson) {
            writeJson(reading, report, terminal);
        } else {
            writeText(reading, report, terminal);
        }
        return report.outcome() == Outcome.RIGHT ? DONE : NEGATIVE;
    }

    private TextFile source(Terminal terminal) throws IOException {
        if (file == null) {
            throw new BadInputException("cli.no-input");
        }
        return file.equals("-")
                ? TextFile.read(terminal.in(), TextFile.MAX_MEGABYTES)
                : TextFile.read(Subcommand.path(file), TextFile.MAX_MEGABYTES);
    }

    private void writeText(Reading reading, Report report, Terminal terminal) throws IOException {
        terminal.println(String.join(" ", reading.notes()));
        for (Printed printed : reading.boards()) {
            BoardCheck verdict = report.tally().check(printed);
            terminal.println(text("check.line", printed.line(), verdict.name()) + ". " + verdict.words());
        }
        for (String sentence : report.sentences()) {
            terminal.println(sentence);
        }
    }

    private void writeJson(Reading reading, Report report, Terminal terminal) throws IOException {
        JsonWriter json = new JsonWriter(terminal.out());
        json.beginObject().name("disposizioni").beginArray();
        for (Printed printed : reading.boards()) {
            BoardCheck verdict = report.tally().check(printed);
            json.beginObject().name("n").value(verdict.board().n());
            strings(json.name("regine"), verdict.board().queens());
            json.name("esito").value(verdict.status().id()).name("conflitti").beginArray();
            for (Attack conflict : verdict.conflicts()) {
                strings(json, conflict.squares());
            }
            json.endArray();
            if (verdict.offBoard().isPresent()) {
                json.name("fuori").value(verdict.offBoard().get());
            }
            if (verdict.breach().isPresent()) {
                json.name("vincolo").value(verdict.breach().get());
            }
            json.name("linea").value(printed.line()).endObject();
        }
        strings(json.endArray().name("lettura"), reading.notes());
        json.name("riepilogo").beginObject();
        Tally tally = report.tally();
        json.name("disposizioni").value(tally.boards());
        json.name("soluzioni").value(tally.right());
        json.name("ripetute").value(tally.boards() - tally.different());
        json.name("incomplete").value(tally.incomplete());
        json.name("errate").value(tally.wrong());
        if (report.missing().isPresent()) {
            json.name("mancanti").value(report.missing().get());
        }
        strings(json.name("testo"), report.sentences());
        json.endObject().endObject();
        terminal.println("");
    }

    private static void strings(JsonWriter json, List<?> items) throws IOException {
        json.beginArray();
        for (Object item : items) {
            json.value(item.toString());
        }
        json.endArray();
    }
}
