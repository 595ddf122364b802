package it.ottoregine.store;

import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.notation.TextFile;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a teacher prepares for a student to open: a search, a step of it, where to pause, and a note. */
public record Lesson(Problem problem, long step, Stops stops, String note) {
    /** The ending of a lesson file's name. */
    public static final String EXTENSION = ".regine";

    private static final int FORMAT = 1;
    private static final int MAX_MEGABYTES = 1;
    private static final int LONGEST_NOTE = 100_000;

    /** Returns a search at a step, with the usual stops and no note. */
    public static Lesson of(Problem problem, long step) {
        return new Lesson(problem, step, Stops.SOLUTIONS, "");
    }

    /** Opens a lesson file, or refuses it with the cause. */
    public static Lesson read(Path file) {
        try {
            return of(Fields.parse(TextFile.read(file, MAX_MEGABYTES), FORMAT));
        } catch (Fields.DamageException | Fields.NewerException e) {
            throw new BadInputException("file.damaged-lesson", Italian.quoted(file), requireNonNull(e.getMessage()));
        }
    }

    private static Lesson of(Fields fields) {
        int n = fields.whole("n", Integer.MIN_VALUE, Integer.MAX_VALUE)
                .orElseThrow(() -> Fields.damage("n"))
                .intValue();
        Puzzle puzzle = new Puzzle(n, squares(fields, "regine"), squares(fields, "vietate"));
        Problem problem = new Problem(
                puzzle,
                fields.string("strategia").map(Strategy::parse).orElse(Strategy.BACKTRACKING),
                fields.flag("tutte", false));
        Fields stops = fields.object("fermate");
        List<Square> squares = squares(stops, "caselle");
        if (!squares.stream().allMatch(square -> square.isOn(n))) {
            throw Fields.damage("caselle");
        }
        Set<Integer> rows = stops.wholes("righe", 1, n).stream()
                .map(row -> row.intValue() - 1)
                .collect(Collectors.toSet());
        return new Lesson(
                problem,
                fields.whole("passo", 0, Long.MAX_VALUE).orElse(0L),
                new Stops(Set.copyOf(squares), rows, stops.flag("vicoliCiechi", false), stops.flag("soluzioni", true)),
                fields.string("nota").orElse(""));
    }

    public void write(Path file) {
        // Even at six bytes a character, a note within this length keeps the file within the limit for reading.
        if (note.length() > LONGEST_NOTE) {
            throw new BadInputException("file.long-note", LONGEST_NOTE);
        }
        Map<String, Object> pauses = new LinkedHashMap<>();
        pauses.put("caselle", names(stops.squares()));
        pauses.put("righe", stops.rows().stream().sorted().map(row -> row + 1).toList());
        pauses.put("vicoliCiechi", stops.deadEnds());
        pauses.put("soluzioni", stops.solutions());
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("n", problem.n());
        fields.put("regine", names(problem.puzzle().fixed()));
        fields.put("vietate", names(problem.puzzle().barred()));
        fields.put("strategia", problem.strategy().id());
        fields.put("tutte", problem.all());
        fields.put("passo", step);
        fields.put("fermate", pauses);
        fields.put("nota", note);
        Fields.write(file, FORMAT, fields);
    }

    private static List<Square> squares(Fields fields, String name) {
        return fields.strings(name).stream().map(Square::parse).toList();
    }

    private static List<String> names(Collection<Square> squares) {
        return squares.stream().sorted().map(Square::toString).toList();
    }
}
