package it.ottoregine.cli;

import it.ottoregine.board.Puzzle;
import it.ottoregine.text.Typed;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that describe a board. */
class PuzzleOptions {
    @Option(names = "-n")
    private String size = Integer.toString(Puzzle.CLASSIC_SIZE);

    @Mixin
    private VariantOptions variant = new VariantOptions();

    Puzzle puzzle() {
        return variant.on(Typed.between("-n", size, 1, Puzzle.MAX_SIZE));
    }
}
