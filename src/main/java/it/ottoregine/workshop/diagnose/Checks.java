package it.ottoregine.workshop.diagnose;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Axis;
import it.ottoregine.board.Square;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Order;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.tape.Call;
import it.ottoregine.workshop.tape.Invocation;
import it.ottoregine.workshop.tape.Tape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The functions with which a program tests a square, learnt from what it does: each is asked about every queen that is
 * put, and gives the same answer whenever the search goes on from her.
 */
public final class Checks {
    private static final int SAMPLED_CALLS = 2_000;

    /** What a call of a check is about: a square, and the queens that stand before it. */
    public record Question(Square square, Arrangement queens) {
        public List<Attack> attacks() {
            return queens.attacksOn(square);
        }

        boolean isSafe() {
            return square.isOn(queens.n()) && !queens.has(square) && attacks().isEmpty();
        }
    }

    /** One way to tell the square of a call. It takes the queens on the board, and gives none if it does not apply. */
    private interface Reader {
        Optional<Square> square(Call call, int depth, int[] queens);
    }

    /** {@code accepts} is the answer, as a truth value, with which the search goes on. */
    private record Check(Reader reader, boolean accepts) {}

    private static final Reader LAST_QUEEN = (call, depth, queens) ->
            queens.length == 0 ? Optional.empty() : Optional.of(Spots.square(queens[queens.length - 1]));

    private final Review review;
    private final Moves moves;
    private final Map<String, Check> checks = new HashMap<>();

    public Checks(Tape tape, Review review) {
        this.review = review;
        moves = review.trail().moves();
        List<Invocation> sample = review.trail().trusted() ? Invocation.of(tape, SAMPLED_CALLS) : List.of();
        int end = sample.size() < SAMPLED_CALLS
                ? Integer.MAX_VALUE
                : sample.get(SAMPLED_CALLS - 1).start();
        int[] puts = IntStream.rangeClosed(1, Math.min(moves.stepAt(end), SAMPLED_CALLS))
                .filter(this::isPut)
                .toArray();
        sample.stream()
                .filter(call -> call.answer().isPresent() && call.end() < end && puts.length > 0)
                .collect(Collectors.groupingBy(Invocation::function))
                .forEach((function, calls) -> {
                    if (calls.stream().allMatch(call -> moves.stepAt(call.start()) == moves.stepAt(call.end()))) {
                        askedFirst(calls, puts)
                                .or(() -> askedAfter(calls, puts))
                                .ifPresent(check -> checks.put(function, check));
                    }
                });
    }

    /** Returns what a call at this depth is asking, if it is a check. */
    public Optional<Question> question(Call call, int depth) {
        return Optional.ofNullable(checks.get(call.function())).flatMap(check -> question(check.reader(), call, depth));
    }

    Optional<Question> question(Invocation call) {
        return question(call.call(), call.depth());
    }

    /** Tells whether a call of a check has let the search go on. */
    boolean accepts(Invocation call) {
        return Optional.ofNullable(checks.get(call.function()))
                .filter(check -> check.accepts() == isTrue(call))
                .isPresent();
    }

    /** Returns the check that the search calls itself, or the one among its parts that answers for an attack. */
    Optional<Invocation> answerable(List<Invocation> asked, List<Invocation> all) {
        Optional<Invocation> refusal =
                asked.stream().filter(call -> !accepts(call)).reduce((outer, inner) -> inner);
        if (refusal.isPresent() || asked.size() < 2) {
            return refusal.or(() -> asked.stream().findFirst());
        }
        List<Invocation> parts = asked.stream()
                .filter(call -> call.callees().stream().noneMatch(asked::contains))
                .toList();
        Set<Axis> missed = axes(asked.get(0));
        // The part that elsewhere refuses such an attack, or one like it, or else the one that never refuses any.
        List<Predicate<Set<Axis>>> likenesses = List.of(
                missed::equals,
                axes -> !axes.isEmpty()
                        && Stream.concat(axes.stream(), missed.stream()).allMatch(Axis::isDiagonal));
        Function<Invocation, Stream<Set<Axis>>> refusals = part -> all.stream()
                .limit(SAMPLED_CALLS)
                .filter(call ->
                        call.function().equals(part.function()) && call.answer().isPresent() && !accepts(call))
                .map(this::axes);
        Predicate<Invocation> silent = part -> refusals.apply(part).findAny().isEmpty();
        return Stream.of(part -> refusals.apply(part).anyMatch(likenesses.get(0)), silent, (Predicate<Invocation>)
                        part -> refusals.apply(part).anyMatch(likenesses.get(1)))
                .map(test -> parts.stream().filter(test).toList())
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0))
                .findFirst()
                .or(() -> Optional.of(asked.get(0)).filter(first -> !parts.contains(first)));
    }

    private Set<Axis> axes(Invocation call) {
        return question(call).stream()
                .flatMap(asked -> asked.attacks().stream())
                .map(Attack::axis)
                .collect(Collectors.toSet());
    }

    private Optional<Question> question(Reader reader, Call call, int depth) {
        int[] queens = moves.queens(moves.stepAt(call.start()));
        Order order = review.order();
        return reader.square(call, depth, queens).map(square -> {
            int level = order.level(Spots.of(square.row(), square.column()));
            // A queen of this row, or a later one, counts only where it stays until it is taken off.
            int[] before = reader.equals(LAST_QUEEN)
                    ? Arrays.copyOf(queens, queens.length - 1)
                    : Arrays.stream(queens)
                            .filter(queen -> review.trail().keeps() || order.level(queen) < level)
                            .toArray();
            return new Question(square, Spots.arrangement(before, moves.n()));
        });
    }

    private Optional<Check> askedFirst(List<Invocation> calls, int[] puts) {
        Map<Integer, Invocation> lastBefore = new HashMap<>();
        calls.forEach(call -> lastBefore.put(moves.stepAt(call.start()) + 1, call));
        List<Invocation> accepted = Arrays.stream(puts)
                .mapToObj(lastBefore::get)
                .filter(Objects::nonNull)
                .toList();
        if (accepted.size() < puts.length
                || accepted.stream().map(Checks::isTrue).distinct().count() > 1) {
            return Optional.empty();
        }
        boolean accepts = isTrue(accepted.get(0));
        return readers(accepted.get(0), moves.queens(puts[0]).length - 1)
                .filter(reader -> IntStream.range(0, puts.length)
                        .allMatch(i -> question(
                                        reader,
                                        accepted.get(i).call(),
                                        accepted.get(i).depth())
                                .map(Question::square)
                                .equals(LAST_QUEEN.square(accepted.get(i).call(), 0, moves.queens(puts[i])))))
                // On the main diagonal rows and columns are alike, so the squares that were refused must decide.
                .max(Comparator.comparingLong(reader -> calls.stream()
                        .limit(4L * moves.n() * moves.n())
                        .filter(call -> question(reader, call.call(), call.depth())
                                .filter(asked -> asked.isSafe() == (isTrue(call) == accepts))
                                .isPresent())
                        .count()))
                .map(reader -> new Check(reader, accepts));
    }

    private Optional<Check> askedAfter(List<Invocation> calls, int[] puts) {
        Map<Integer, Invocation> firstAfter = new HashMap<>();
        calls.forEach(call -> firstAfter.putIfAbsent(moves.stepAt(call.start()), call));
        Set<Boolean> builtOn = Arrays.stream(puts)
                .filter(step -> firstAfter.containsKey(step)
                        && step < moves.last()
                        && moves.queens(step + 1).length > moves.queens(step).length)
                .mapToObj(step -> isTrue(Objects.requireNonNull(firstAfter.get(step))))
                .collect(Collectors.toSet());
        boolean always = calls.size() <= puts.length + 1
                && Arrays.stream(puts).limit(puts.length - 1L).allMatch(firstAfter::containsKey);
        // With no queen ever built on, only the order tells that it is asked after each.
        return always
                        && (builtOn.size() == 1
                                || (builtOn.isEmpty()
                                        && moves.stepAt(calls.get(0).start()) > 0))
                ? Optional.of(new Check(LAST_QUEEN, builtOn.isEmpty() ? !isTrue(calls.get(0)) : builtOn.contains(true)))
                : Optional.empty();
    }

    /** The place along the row is an argument. The row is another, or shows in the call's depth or in the board. */
    private Stream<Reader> readers(Invocation first, int firstLevel) {
        Order order = review.order();
        List<Reader> readers = new ArrayList<>();
        for (int along = 0; along < 2 * first.call().arity(); along++) {
            Function<Call, OptionalInt> offset = argument(along);
            for (int across = 0; across < 2 * first.call().arity(); across++) {
                Function<Call, OptionalInt> line = argument(across);
                if (across / 2 != along / 2) {
                    readers.add((call, depth, queens) -> line.apply(call).stream()
                            .boxed()
                            .findFirst()
                            .flatMap(index ->
                                    square(order.descending() ? moves.n() - 1 - index : index, offset.apply(call))));
                }
            }
            readers.add((call, depth, queens) -> square(depth - first.depth() + firstLevel, offset.apply(call)));
            readers.add((call, depth, queens) -> square(queens.length, offset.apply(call)));
        }
        return readers.stream();
    }

    /** Each argument comes twice: counted from 0, and from 1. */
    private static Function<Call, OptionalInt> argument(int choice) {
        return call -> call.number(choice / 2).stream()
                .map(value -> value - choice % 2)
                .findFirst();
    }

    private Optional<Square> square(int level, OptionalInt offset) {
        return offset.stream()
                .mapToObj(along -> Spots.square(review.order().spot(level, along)))
                .findFirst();
    }

    /** A queen that the homework fixes is put with no question asked. */
    private boolean isPut(int step) {
        int[] queens = moves.queens(step);
        return Spots.shared(moves.queens(step - 1), queens) < queens.length
                && !moves.isGiven(step)
                && !review.bounds().fixed().contains(Spots.square(queens[queens.length - 1]));
    }

    private static boolean isTrue(Invocation call) {
        return call.answer().filter(answer -> answer.value() != 0).isPresent();
    }
}
