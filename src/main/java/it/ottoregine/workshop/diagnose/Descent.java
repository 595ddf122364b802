package it.ottoregine.workshop.diagnose;

import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Cursor;
import it.ottoregine.workshop.tape.Invocation;
import it.ottoregine.workshop.tape.Invocation.Visit;
import it.ottoregine.workshop.tape.Tape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The calls of a run, seen as a search: which function it is, and which call of it works under which queens. */
final class Descent {
    private static final int MOST_CALLS = 100_000;
    private static final Pattern LOOP = Pattern.compile("\\b(?:for|while|do)\\b");
    private static final Pattern ONE_LINE_BASE_CASE = Pattern.compile("\\bif\\b(?=.*\\breturn\\b).*\\bfor\\b");
    private static final Pattern BRANCH = Pattern.compile("\\b(?:if|elif|while)\\b");

    final List<Invocation> calls;

    /** The calls of the function that searches: the one that recurses, or else the one that makes all the moves. */
    final List<Invocation> searches;

    private final Tape tape;
    private final Moves moves;
    private final List<List<String>> sources;

    Descent(Execution run, Moves moves) {
        this.moves = moves;
        tape = run.tape();
        sources = run.program().sources().stream()
                .map(source -> source.code().lines().toList())
                .toList();
        calls = Invocation.of(run.tape(), MOST_CALLS);
        int first = moves.position(Math.min(1, moves.last()));
        int later = moves.position(Math.min(moves.n(), moves.last()));
        Optional<String> function = calls.stream()
                .filter(call -> call.end() > first
                        && outward(call)
                                .skip(1)
                                .limit(2)
                                .anyMatch(caller -> caller.function().equals(call.function())))
                .filter(call -> moves.last() == 0
                        || outward(call)
                                .anyMatch(
                                        caller -> caller.function().equals(call.function()) && caller.contains(later)))
                .findFirst()
                .or(() -> at(first).stream()
                        .flatMap(Descent::outward)
                        .filter(call -> call.contains(later))
                        .findFirst())
                .map(Invocation::function);
        searches = calls.stream()
                .filter(call -> function.equals(Optional.of(call.function())))
                .toList();
    }

    /** Returns a call and its callers. */
    static Stream<Invocation> outward(Invocation call) {
        return Stream.iterate(Optional.of(call), Optional::isPresent, inner -> inner.flatMap(Invocation::caller))
                .flatMap(Optional::stream);
    }

    boolean isSearch(Invocation call) {
        return !searches.isEmpty() && searches.get(0).function().equals(call.function());
    }

    /** Returns the innermost call that is running at a position, if the calls are known that far. */
    Optional<Invocation> at(int position) {
        return last(calls, position);
    }

    /** Returns the innermost call of the search that is running at a position. */
    Optional<Invocation> searchAt(int position) {
        return last(searches, position);
    }

    /** Returns the call of the search that puts a step's queen. A board that is passed on shows her only in the next. */
    Optional<Invocation> putting(int step) {
        int position = moves.position(step);
        return searchAt(position)
                .flatMap(call -> call.visits(position).isEmpty()
                        ? call.caller().flatMap(any -> searchAt(call.start()))
                        : Optional.of(call));
    }

    /** Returns the call that goes on from a step's queen, if one begins before the board changes again. */
    Optional<Invocation> after(int step) {
        return searches.stream()
                .filter(call -> call.end() > moves.position(step) && stepOf(call) == step)
                .findFirst();
    }

    /** Returns the step whose board a call begins with. */
    int stepOf(Invocation call) {
        return moves.stepAt(call.begun());
    }

    /** Tells whether a call of the search gets as far as the loop in which the first one tries its squares. */
    boolean loops(Invocation call) {
        return loop(searches.get(0), Integer.MAX_VALUE)
                .filter(loop -> call.visits(Integer.MAX_VALUE).stream().anyMatch(visit -> visit.line() == loop.line()))
                .isPresent();
    }

    /** Returns a call's last visit, before a position, to the head of the first loop that it runs more than once. */
    Optional<Visit> loop(Invocation call, int before) {
        List<Visit> visits = call.visits(before);
        return visits.stream()
                .filter(visit -> says(call, visit, LOOP) && !says(call, visit, ONE_LINE_BASE_CASE))
                .findFirst()
                .flatMap(head -> visits.stream()
                        .filter(visit -> visit.line() == head.line())
                        .reduce((earlier, later) -> later));
    }

    /** Returns a call's visits to a condition before a position. */
    Stream<Visit> branches(Invocation call, int before) {
        return call.visits(before).stream().filter(visit -> says(call, visit, BRANCH));
    }

    /** Returns a call's visits to a condition or to the head of a loop. */
    Stream<Visit> decisions(Invocation call) {
        return call.visits(Integer.MAX_VALUE).stream()
                .filter(visit -> says(call, visit, BRANCH) || says(call, visit, LOOP));
    }

    /** Returns the one function whose answer a visit to a condition asks for. */
    Optional<Invocation> askedAt(Invocation call, Visit branch) {
        int next = call.visits(Integer.MAX_VALUE).stream()
                .mapToInt(Visit::position)
                .filter(position -> position > branch.position())
                .findFirst()
                .orElse(call.end());
        List<Invocation> asked = call.callees().stream()
                .filter(callee -> callee.start() >= branch.position()
                        && callee.start() < next
                        && callee.answer().isPresent()
                        && !callee.function().equals(call.function()))
                .toList();
        return asked.stream().findFirst().filter(any -> asked.size() == 1);
    }

    /** Returns a position at the line that prints most while the board stays at a step. */
    Optional<Integer> printing(int step) {
        Map<Integer, Integer> bytes = new HashMap<>();
        Map<Integer, Integer> positions = new HashMap<>();
        int printed = 0;
        int line = 0;
        int position = 0;
        for (Cursor cursor = tape.start();
                cursor.next() && moves.stepAt(cursor.position()) <= step;
                printed = cursor.printed()) {
            if (cursor.printed() != printed && moves.stepAt(position) == step) {
                bytes.merge(line, cursor.printed() - printed, Integer::sum);
                positions.putIfAbsent(line, position + 1);
            }
            if (cursor.isAtLine()) {
                line = cursor.line();
                position = cursor.position();
            }
        }
        return bytes.entrySet().stream().max(Map.Entry.comparingByValue()).map(most -> positions.get(most.getKey()));
    }

    boolean says(Invocation call, Visit visit, Pattern words) {
        List<String> lines = lines(call);
        return visit.line() <= lines.size()
                && words.matcher(lines.get(visit.line() - 1)).find();
    }

    /** Returns where a step's queen should come off: in the first procedure called after the search under her, or else at the next line. */
    Optional<Integer> undoing(int put) {
        return after(put)
                .flatMap(next -> next.caller().flatMap(call -> {
                    List<Visit> later = call.visits(Integer.MAX_VALUE).stream()
                            .filter(visit -> visit.position() > next.end())
                            .toList();
                    int turn = later.stream()
                            .filter(visit -> says(call, visit, LOOP))
                            .mapToInt(Visit::position)
                            .findFirst()
                            .orElse(call.end());
                    return call.callees().stream()
                            .filter(helper -> helper.answer().isEmpty()
                                    && helper.start() > next.end()
                                    && helper.start() < turn
                                    && !isSearch(helper))
                            .findFirst()
                            .map(Invocation::begun)
                            .or(() -> later.stream().findFirst().map(Visit::position));
                }));
    }

    /** Returns the step that put the last of the first so many queens of a step's board. */
    int putOf(int step, int count) {
        int put = step;
        while (put > 0 && Spots.shared(moves.queens(put - 1), moves.queens(step)) >= count) {
            put--;
        }
        return put;
    }

    int queens(Invocation call) {
        return moves.queens(stepOf(call)).length;
    }

    boolean isSafeBoard(Invocation call) {
        return Spots.safeCount(moves.queens(stepOf(call)), moves.n()) == queens(call);
    }

    static Optional<Visit> lastVisit(Invocation call, int before) {
        return call.visits(before).stream().reduce((earlier, later) -> later);
    }

    /** Returns the file of a call, with no comments. */
    List<String> lines(Invocation call) {
        return call.call().file() < sources.size() ? sources.get(call.call().file()) : List.of();
    }

    private Optional<Invocation> last(List<Invocation> some, int position) {
        boolean known = calls.size() < MOST_CALLS
                || position <= calls.get(MOST_CALLS - 1).start();
        return some.stream().filter(call -> known && call.contains(position)).reduce((outer, inner) -> inner);
    }
}
