package it.ottoregine.cli;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.verdict.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import picocli.CommandLine.Option;

/** The options that fix queens and bar squares. */
final class VariantOptions {
    @Option(names = "--regine")
    private List<String> fixed = new ArrayList<>();

    @Option(names = "--vietate")
    private List<String> barred = new ArrayList<>();

    Puzzle on(int n) {
        return new Puzzle(n, Square.parseAll(String.join(",", fixed)), Square.parseAll(String.join(",", barred)));
    }

    /** Checks the squares against the board's side, if that is known. */
    Variant variant(OptionalInt n) {
        Puzzle puzzle = on(Math.min(n.orElse(Puzzle.MAX_SIZE), Puzzle.MAX_SIZE));
        return new Variant(puzzle.fixed(), puzzle.barred());
    }
}
