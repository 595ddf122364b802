package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import com.google.gson.stream.JsonWriter;
import it.ottoregine.classroom.Trials;
import it.ottoregine.store.Coursework;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.mend.Edit;
import it.ottoregine.workshop.mend.Suspects.Suspect;
import it.ottoregine.workshop.program.CompileError;
import it.ottoregine.workshop.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code prova}: runs a student's program, and says where it goes wrong. */
@Command
final class TrialCommand implements Subcommand {
    @Parameters(arity = "0..1")
    private @Nullable String file;

    @Mixin
    private HomeworkOptions options = new HomeworkOptions();

    @Option(names = "--variabile")
    private @Nullable String variable;

    @Option(names = "--indizio")
    private boolean hint;

    @Option(names = "--formato")
    private String format = "testo";

    @Override
    public int run(Terminal terminal) throws IOException {
        boolean asJson = Subcommand.format(format, "testo", "json").equals("json");
        Coursework set = options.homework();
        set = variable == null ? set : set.withRules(set.rules().withVariable(variable));
        if (file == null) {
            throw new BadInputException("shop.no-program");
        }
        Program program = Program.read(Subcommand.path(file));
        terminal.progress(text("shop.running"));
        Trials trials = Trials.run(program, set, options::run);
        boolean seeks = hint && Mender.applies(trials.trial());
        int[] failed = {0};
        Optional<Suspect> mend = !seeks
                ? Optional.empty()
                : trials.mender(set, "", options.tools()).search(count -> {
                    failed[0] = count;
                    terminal.progress(text("mend.searching", count));
                });
        terminal.clearProgress();
        if (asJson) {
            JsonWriter json = new JsonWriter(terminal.out());
            writeKeys(trials, mend, json.beginObject());
            json.endObject();
            terminal.println("");
        } else {
            writeText(trials, terminal);
            if (program.code().size() == 1 && Files.isDirectory(Subcommand.path(file))) {
                terminal.println(harmless(text("trial.ran", Italian.quoted(program.fileName(0)))));
            }
            if (seeks) {
                terminal.println(harmless(mend.map(found -> text(
                                "mend.found", found.file().name(), found.edit().sentence()))
                        .orElse(text("mend.none", failed[0]))));
            }
        }
        return trials.trial().outcome() == Outcome.RIGHT ? DONE : NEGATIVE;
    }

    /** Writes a trial's keys into an object that is already open. */
    static void writeKeys(Trials trials, Optional<Suspect> mend, JsonWriter json) throws IOException {
        Trial trial = trials.trial();
        json.name("linguaggio").value(trial.language().id());
        json.name("avvio").value(trial.execution().program().fileName(0));
        json.name("n").value(trial.n());
        json.name("variabile").value(trial.variable().orElse(null));
        json.name("esito").value(trial.outcome().id());
        json.name("soluzioni").value(trial.solutions());
        if (trial.fault().isPresent()) {
            Fault fault = trial.fault().get();
            json.name("errore").beginObject().name("tipo").value(fault.kind().id());
            if (fault.square().isPresent()) {
                json.name("casella").value(fault.square().get().toString());
            }
            if (fault.step().isPresent()) {
                json.name("passo").value(fault.step().getAsInt());
            }
            writePlace(fault.file(), fault.line(), fault.sentence(), json);
            writeReasons(trial, mend, json);
        } else if (mend.isPresent() || (trial.cause().isPresent() && trial.outcome() == Outcome.UNKNOWN)) {
            writeReasons(
                    trial,
                    mend,
                    json.name("errore")
                            .beginObject()
                            .name("testo")
                            .value(trial.sentences().get(0)));
        } else if (!trial.compileErrors().isEmpty()) {
            CompileError error = trial.compileErrors().get(0);
            writePlace(
                    error.file(),
                    error.line(),
                    error.sentence(),
                    json.name("errore").beginObject());
            json.name("messaggio").value(error.message()).endObject();
        }
        json.name("testo").value(String.join(" ", trials.sentences()));
    }

    /** Ends the object of an error with its cause and its mend. */
    private static void writeReasons(Trial trial, Optional<Suspect> mend, JsonWriter json) throws IOException {
        if (trial.cause().isPresent()) {
            Cause cause = trial.cause().get();
            json.name("causa").beginObject().name("funzione").value(cause.call().function());
            writePlace(cause.file(), cause.line(), cause.sentence(), json).endObject();
        }
        if (mend.isPresent()) {
            Edit edit = mend.get().edit();
            writePlace(
                    mend.get().file().name(),
                    edit.line(),
                    edit.sentence(),
                    json.name("correzione").beginObject());
            json.name("sorgente").value(edit.source()).endObject();
        }
        json.endObject();
    }

    private static JsonWriter writePlace(String file, int line, String sentence, JsonWriter json) throws IOException {
        json.name("file").value(file);
        if (line > 0) {
            json.name("linea").value(line);
        }
        return json.name("testo").value(sentence);
    }

    private static void writeText(Trials trials, Terminal terminal) throws IOException {
        Trial trial = trials.trial();
        terminal.println(trial.heading() + ".");
        if (trial.compileErrors().isEmpty()) {
            for (String sentence : trials.sentences()) {
                terminal.println(harmless(sentence));
            }
        }
        for (CompileError error : trial.compileErrors()) {
            terminal.println(harmless(error.sentence()));
            terminal.println(harmless("    " + error.file() + ":" + error.line() + ": " + error.message()));
        }
        if (!trial.compileErrors().isEmpty()) {
            for (String remark : trial.sentences().subList(1, trial.sentences().size())) {
                terminal.println(harmless(remark));
            }
        }
        if (trial.variable().isPresent()) {
            terminal.println(text("trial.follows", trial.variable().get()));
        }
    }

    /** Messages quote the student's text, which must not drive the terminal. */
    private static String harmless(String words) {
        return words.replaceAll("\\s*\\p{Cc}[\\s\\p{Cc}]*", " ");
    }
}
