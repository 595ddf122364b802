package it.ottoregine.cli;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.text.Typed;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that describe a board. */
class PuzzleOptions {
    @Option(names = "-n")
    private String size = Integer.toString(Puzzle.CLASSIC_SIZE);

    @Option(names = "--regine")
    private List<String> fixed = new ArrayList<>();

    @Option(names = "--vietate")
    private List<String> barred = new ArrayList<>();

    Puzzle puzzle() {
        return new Puzzle(
                Typed.between("-n", size, 1, Puzzle.MAX_SIZE),
                Square.parseAll(String.join(",", fixed)),
                Square.parseAll(String.join(",", barred)));
    }
}
