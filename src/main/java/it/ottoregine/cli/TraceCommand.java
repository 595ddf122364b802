package it.ottoregine.cli;

import it.ottoregine.search.Search;
import it.ottoregine.search.Stops;
import it.ottoregine.store.TraceFormat;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Typed;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code traccia}: every step of a search. */
@Command
final class TraceCommand implements Subcommand {
    @Mixin
    private ProblemOptions options = new ProblemOptions();

    @Option(names = "--da")
    private String from = "0";

    @Option(names = "--a")
    private String to = Long.toString(Long.MAX_VALUE);

    @Option(names = "--formato")
    private String format = "testo";

    @Override
    public int run(Terminal terminal) throws IOException {
        TraceFormat chosen = switch (Subcommand.format(format, "testo", "json", "csv")) {
            case "json" -> TraceFormat.JSON;
            case "csv" -> TraceFormat.CSV;
            default -> TraceFormat.TEXT;
        };
        long first = Typed.step("--da", from);
        long last = Typed.step("--a", to);
        if (first > last) {
            throw new BadInputException("input.backwards", first, last);
        }
        Search search = new Search(options.problem());
        LongRun.to(first, search, Stops.NONE, terminal);
        // Step 0 is the starting board, not an action: only the text tells it.
        chosen.write(search, last, search.step() > 0 || chosen == TraceFormat.TEXT, terminal.out());
        return DONE;
    }
}
