package it.ottoregine.workshop.mend;

import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.mend.Edit.Family;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.tape.Call;
import it.ottoregine.workshop.tape.Cursor;
import it.ottoregine.workshop.tape.Tape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the edits of a program, the likeliest first: near the cause, of a sort that suits it, and of a common slip. */
public final class Suspects {
    private static final int LINES_SEEN = 100_000;
    private static final Pattern NUMBER =
            Pattern.compile("\\b(?:int|for)\\s+(\\w+)\\b(?!\\s*[(\\[])|(?<=[(,])\\s*([A-Za-z]\\w*)\\s*(?=[,)].*:$)");
    private static final Map<Cause.Kind, Set<Family>> SUITS = Map.of(
            Cause.Kind.LEFT_BEHIND, Set.of(Family.UNDO, Family.PLACE),
            Cause.Kind.SHARED, Set.of(Family.COPY),
            Cause.Kind.ERASED, Set.of(Family.RETURN, Family.PLACE),
            Cause.Kind.LOOP, Set.of(Family.BOUND),
            Cause.Kind.ROUND, Set.of(Family.BOUND),
            Cause.Kind.NEVER, Set.of(Family.BOUND),
            Cause.Kind.TOO_SOON, Set.of(Family.BOUND));

    /** An edit of one of a program's files, in one of its functions. */
    public record Suspect(Source file, String function, Edit edit) {}

    private record Ranked(Suspect suspect, int rank) {}

    private Suspects() {}

    /** {@code editable} tells, by its file and its number, whether a line is the student's own. */
    public static List<Suspect> of(Execution run, Optional<Cause> cause, BiPredicate<String, Integer> editable) {
        List<Ranked> all = new ArrayList<>();
        List<Source> sources = run.program().sources();
        for (int number = 0; number < sources.size(); number++) {
            Source source = sources.get(number);
            Outline file = new Outline(source, run.program().language());
            Statements statements = new Statements(file);
            NavigableMap<Integer, String> functions = functions(run.tape(), number);
            for (int index = 0; index < file.size() && !functions.isEmpty(); index++) {
                int line = index + 1;
                String function = Objects.requireNonNullElse(functions.floorEntry(line), functions.firstEntry())
                        .getValue();
                int distance = distance(cause.filter(found -> found.file().equals(source.name())), function, line)
                        + (functions.containsKey(line) ? 0 : 3)
                        + (file.code(index).matches(".*\\b(?:print\\w*|cout|put\\w*|import|include|def)\\b.*") ? 3 : 0);
                if (editable.test(source.name(), line) && !file.code(index).isBlank()) {
                    Stream.concat(
                                    Rewrites.of(file, index, numbers(file, functions, function)).stream(),
                                    statements.of(index, function).stream())
                            .forEach(edit -> all.add(new Ranked(
                                    new Suspect(source, function, edit),
                                    distance
                                            + edit.rarity()
                                            - (cause.filter(found -> SUITS.getOrDefault(found.kind(), Set.of())
                                                                    .contains(edit.family()))
                                                            .isPresent()
                                                    ? 2
                                                    : 0))));
                }
            }
        }
        Set<String> seen = sources.stream().map(Source::text).collect(Collectors.toCollection(HashSet::new));
        return all.stream()
                .sorted(Comparator.comparingInt(Ranked::rank))
                .map(Ranked::suspect)
                .filter(suspect -> seen.add(suspect.edit().source()))
                .toList();
    }

    private static int distance(Optional<Cause> cause, String function, int line) {
        return cause.map(found ->
                        found.line() == line ? 0 : found.call().function().equals(function) ? 1 : 3)
                .orElse(3);
    }

    /** Returns the function of each line that the run has been through. */
    private static NavigableMap<Integer, String> functions(Tape tape, int file) {
        NavigableMap<Integer, String> functions = new TreeMap<>();
        for (Cursor cursor = tape.start(); cursor.next() && cursor.lines() < LINES_SEEN; ) {
            if (cursor.isAtLine() && cursor.file() == file && !functions.containsKey(cursor.line())) {
                functions.put(cursor.line(), cursor.call().map(Call::function).orElse(""));
            }
        }
        return functions;
    }

    /** Returns the counters and parameters of a function, and the names that the file uses for its size. */
    private static Set<String> numbers(Outline file, NavigableMap<Integer, String> functions, String function) {
        Set<String> names = new TreeSet<>();
        functions.forEach((line, owner) -> IntStream.of(line - 1, file.head(line - 1))
                .filter(any -> owner.equals(function))
                .forEach(index -> NUMBER.matcher(file.code(index))
                        .results()
                        .forEach(found -> names.add(found.group(found.group(1) == null ? 2 : 1)))));
        IntStream.range(0, file.size())
                .forEach(index -> Pattern.compile("(?:^|int |define )(\\w+)(?: ?= ?| )[4-9]\\b")
                        .matcher(file.code(index))
                        .results()
                        .forEach(found -> names.add(found.group(1))));
        return names;
    }
}
