package it.ottoregine;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Search;
import it.ottoregine.search.Step;
import it.ottoregine.search.Strategy;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** The test resources, and random puzzles. */
public final class Fixtures {
    private Fixtures() {}

    public static Path path(String name) {
        try {
            return Path.of(Fixtures.class.getResource("/" + name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static List<String> lines(String name) {
        try {
            return Files.readAllLines(path(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the rows of a tab-separated file, less its header. */
    public static List<List<String>> table(String name) {
        return lines(name).stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
    }

    /** Returns a puzzle of side 1 to {@code largest}, often with fixed queens and barred squares. */
    public static Puzzle puzzle(Random random, int largest) {
        int n = 1 + random.nextInt(largest);
        Arrangement fixed = Arrangement.empty(n);
        for (int tries = random.nextInt(3); tries > 0; tries--) {
            Arrangement more = fixed.with(new Square(random.nextInt(n), random.nextInt(n)));
            fixed = more.hasConflict() ? fixed : more;
        }
        List<Square> queens = fixed.queens();
        double density = List.of(0.0, 0.1, 0.4).get(random.nextInt(3));
        return new Puzzle(
                n,
                queens,
                Square.all(n).stream()
                        .filter(square -> !queens.contains(square) && random.nextDouble() < density)
                        .toList());
    }

    public static Problem problem(Random random, int largest) {
        return new Problem(
                puzzle(random, largest),
                Strategy.values()[random.nextInt(Strategy.values().length)],
                random.nextBoolean());
    }

    /** Returns every step of a search, from step 0, one advance at a time. */
    public static List<Step> steps(Problem problem) {
        Search search = new Search(problem);
        List<Step> steps = new ArrayList<>(List.of(search.describe()));
        while (!search.isOver()) {
            search.advance();
            steps.add(search.describe());
        }
        return steps;
    }
}
