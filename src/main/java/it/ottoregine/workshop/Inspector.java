package it.ottoregine.workshop;

import it.ottoregine.board.Square;
import it.ottoregine.workshop.ProgramMoment.Role;
import it.ottoregine.workshop.ProgramMoment.Shape;
import it.ottoregine.workshop.ProgramMoment.Variable;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Trail;
import it.ottoregine.workshop.probe.Wire;
import it.ottoregine.workshop.tape.Call;
import it.ottoregine.workshop.tape.Change;
import it.ottoregine.workshop.tape.Tape;
import it.ottoregine.workshop.tape.Value;
import it.ottoregine.workshop.tape.Variables;
import it.ottoregine.workshop.tape.Variables.Seen;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shows a call's variables at a place on the tape, and marks what has changed since an earlier one. */
final class Inspector {
    private final Trail trail;
    private final Variables variables;

    Inspector(Tape tape, Trail trail) {
        this.trail = trail;
        variables = new Variables(tape);
    }

    boolean reaches(int position) {
        return variables.reach(position);
    }

    /** {@code board} is the latest change to the board's variable, which is known even where values are not. */
    List<Variable> of(Call call, int since, int line, int position, Change board) {
        if (!variables.reach(position)) {
            return trail.name().stream()
                    .map(name -> ofBoard(name, board, since, position))
                    .toList();
        }
        List<Seen> before = variables.at(call, since, since);
        return variables.at(call, line, position).stream()
                .map(now -> variable(now, before, position))
                .toList();
    }

    /** Returns what a call has returned by a position, under the call's own name. */
    Optional<Variable> returned(Call call, int position) {
        return variables.at(call, position, position).stream()
                .filter(seen -> seen.name().equals(Wire.RETURNED))
                .findFirst()
                .map(seen -> new Variable(call.brief(), Role.RETURNED, shape(seen), cells(seen), Set.of(), Set.of()));
    }

    private Variable variable(Seen now, List<Seen> earlier, int position) {
        List<List<String>> rows = cells(now);
        List<List<String>> before = earlier.stream()
                .filter(seen -> seen.name().equals(now.name()) && seen.global() == now.global())
                .findFirst()
                .map(Inspector::cells)
                .orElse(List.of());
        Set<Square> changed = new HashSet<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                if (row >= before.size()
                        || column >= before.get(row).size()
                        || !before.get(row).get(column).equals(rows.get(row).get(column))) {
                    changed.add(new Square(row, column));
                }
            }
        }
        Role role = now.name().equals(Wire.RETURNED) ? Role.RETURNED : now.global() ? Role.GLOBAL : Role.LOCAL;
        boolean isBoard = trail.name().map(Inspector::lastWord).equals(Optional.of(lastWord(now.name())));
        return new Variable(
                now.name(), role, shape(now), rows, changed, isBoard && !now.table() ? stale(position) : Set.of());
    }

    private Variable ofBoard(String name, Change change, int since, int position) {
        Value value = change.value();
        List<List<String>> rows = value.isNested()
                ? IntStream.range(0, value.rows())
                        .mapToObj(row -> texts(value, value.place(row, 0), value.width(row)))
                        .toList()
                : List.of(texts(value, 0, value.length()));
        int row = value.isNested() && change.first() >= 0 ? Math.min(value.rowOf(change.first()), value.rows()) : 0;
        Set<Square> changed = change.position() > since && change.writes() == 1
                ? Set.of(new Square(row, change.first() - value.place(row, 0)))
                : Set.of();
        return new Variable(
                name,
                Role.GLOBAL,
                shape(new Seen(name, true, "", rows, value.isNested())),
                rows,
                changed,
                value.isNested() ? Set.of() : stale(position));
    }

    /** A square table as large as the board is taken for one, whatever name a function gives it. */
    private Shape shape(Seen seen) {
        int rows = seen.rows().size();
        boolean board = trail.name().isPresent()
                && trail.moves().lastValue().isNested()
                && rows >= trail.n()
                && seen.rows().stream().allMatch(row -> row.size() == rows);
        return rows == 0 ? Shape.PLAIN : !seen.table() ? Shape.LIST : board ? Shape.BOARD : Shape.TABLE;
    }

    private Set<Square> stale(int position) {
        Moves moves = trail.moves();
        int bits = moves.stale(moves.stepAt(position));
        return IntStream.range(0, Integer.SIZE)
                .filter(row -> (bits >> row & 1) != 0)
                .mapToObj(row -> new Square(0, row + moves.firstIndex()))
                .collect(Collectors.toSet());
    }

    private static List<List<String>> cells(Seen seen) {
        return seen.rows().isEmpty() ? List.of(List.of(seen.text())) : seen.rows();
    }

    private static List<String> texts(Value value, int from, int count) {
        return IntStream.range(from, from + count).mapToObj(value::text).toList();
    }

    private static String lastWord(String name) {
        return name.replaceFirst(".*\\W", "");
    }
}
