package it.ottoregine.cli;

import com.google.gson.JsonObject;
import it.ottoregine.board.Puzzle;
import it.ottoregine.count.SolutionCounter;
import it.ottoregine.text.Typed;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code conta}: how many solutions there are. */
@Command
final class CountCommand implements Subcommand {
    private static final int MAX_THREADS = 1024;

    @Mixin
    private PuzzleOptions options = new PuzzleOptions();

    @Option(names = "--thread")
    private @Nullable String threads;

    @Option(names = "--formato")
    private String format = "testo";

    @Override
    public int run(Terminal terminal) throws IOException {
        boolean asJson = Subcommand.format(format, "testo", "json").equals("json");
        Puzzle puzzle = options.puzzle();
        int workers = Typed.optional("--thread", threads, 1, MAX_THREADS)
                .orElse(Runtime.getRuntime().availableProcessors());
        SolutionCounter.Count count =
                SolutionCounter.count(puzzle, workers, progress -> terminal.progress(progress.words()));
        JsonObject json = new JsonObject();
        json.addProperty("n", puzzle.n());
        json.addProperty("soluzioni", count.solutions());
        count.fundamental().ifPresent(fundamental -> json.addProperty("fondamentali", fundamental));
        terminal.println(asJson ? json.toString() : count.words(puzzle.n()));
        return DONE;
    }
}
