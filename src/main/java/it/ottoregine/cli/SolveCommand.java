package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import com.google.gson.stream.JsonWriter;
import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Narrator;
import it.ottoregine.notation.Fen;
import it.ottoregine.search.Counters;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Stops;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code risolvi}: the solutions, each as soon as it is found, then the counters. */
@Command
final class SolveCommand implements Subcommand {
    @Mixin
    private ProblemOptions options = new ProblemOptions();

    @Option(names = "--formato")
    private String format = "testo";

    /** What is done with each solution. */
    private interface Sink {
        void accept(Arrangement solution, long ordinal) throws IOException;
    }

    @Override
    public int run(Terminal terminal) throws IOException {
        String chosen = Subcommand.format(format, "testo", "json", "fen");
        Problem problem = options.problem();
        Step last = switch (chosen) {
            case "json" -> asJson(problem, terminal);
            case "fen" -> solve(problem, terminal, (solution, ordinal) -> terminal.println(Fen.write(solution)));
            default -> asText(problem, terminal);
        };
        return last.counters().solutions() > 0 ? DONE : NEGATIVE;
    }

    private static Step solve(Problem problem, Terminal terminal, Sink sink) throws IOException {
        Search search = new Search(problem);
        while (LongRun.to(Long.MAX_VALUE, search, Stops.SOLUTIONS, terminal)) {
            sink.accept(Arrangement.of(search.array()), search.counters().solutions());
            terminal.out().flush();
        }
        return search.describe();
    }

    private static Step asText(Problem problem, Terminal terminal) throws IOException {
        Step last = solve(problem, terminal, (solution, ordinal) -> {
            if (problem.all()) {
                terminal.println(text("cli.solution", Long.toString(ordinal), solution.arrayText()));
            }
        });
        Counters counters = last.counters();
        terminal.println(Narrator.tell(last).sentence());
        terminal.println(text(
                "cli.counters",
                counters.steps(),
                counters.attempts(),
                counters.placed(),
                counters.refused(),
                counters.removed(),
                last.excluded()));
        return last;
    }

    private static Step asJson(Problem problem, Terminal terminal) throws IOException {
        JsonWriter json = new JsonWriter(terminal.out());
        json.beginObject();
        json.name("n").value(problem.n());
        json.name("strategia").value(problem.strategy().id());
        json.name("soluzioni").beginArray();
        Step last = solve(problem, terminal, (solution, ordinal) -> {
            json.beginArray();
            for (int column : solution.array()) {
                json.value(column);
            }
            json.endArray();
        });
        Counters counters = last.counters();
        json.endArray();
        json.name("passi").value(counters.steps());
        json.name("tentativi").value(counters.attempts());
        json.name("posate").value(counters.placed());
        json.name("scartate").value(counters.refused());
        json.name("tolte").value(counters.removed());
        json.name("escluse").value(last.excluded().toString());
        json.endObject();
        terminal.println("");
        return last;
    }
}
