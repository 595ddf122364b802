package it.ottoregine.workshop.diagnose;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.diagnose.Cause.Kind;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Invocation;
import it.ottoregine.workshop.tape.Invocation.Visit;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Puts a cause at a line of a call, and knows those that lie at the bottom of a search: its base case and its result. */
final class Blame {
    private static final int END = Integer.MAX_VALUE;
    private static final int SOLUTIONS_TESTED = 100;
    private static final Pattern SAVES = Pattern.compile("\\b(?:append|add|push_back)\\b");

    private final Execution run;
    private final Review review;
    private final Moves moves;
    private final Descent descent;

    Blame(Execution run, Review review, Descent descent) {
        this.run = run;
        this.review = review;
        this.descent = descent;
        moves = review.trail().moves();
    }

    Optional<Cause> saved(int step) {
        return descent.after(step)
                .or(() -> descent.putting(step))
                .flatMap(call -> at(
                        Kind.SHARED,
                        call,
                        call.visits(END).stream()
                                .filter(visit ->
                                        visit.position() > moves.position(step) && descent.says(call, visit, SAVES))
                                .findFirst(),
                        "cause.saved"));
    }

    /** A program that fills the board first has one test for all of it: a function, or else a condition. */
    Optional<Cause> delivered(int step) {
        return test(step)
                .flatMap(call -> answered(Kind.ACCEPTED, call))
                .or(() -> descent.at(moves.position(step) + 1)
                        .flatMap(call -> at(
                                Kind.ACCEPTED,
                                call,
                                descent.branches(call, END)
                                        .filter(branch -> moves.stepAt(branch.position()) == step)
                                        .findFirst(),
                                "cause.board-let-through")));
    }

    /** The test of a whole board is wrong if it says of a solution what it said of the first board, which was none. */
    Optional<Cause> refused() {
        Optional<Invocation.Answer> no = test(review.firstFull())
                .filter(any -> !moves.isSolution(review.firstFull()))
                .flatMap(Invocation::answer);
        return Arrays.stream(moves.solutionSteps())
                .limit(no.isPresent() ? SOLUTIONS_TESTED : 0)
                .mapToObj(this::test)
                .flatMap(Optional::stream)
                .filter(call -> call.answer().equals(no))
                .findFirst()
                .flatMap(call -> at(
                        Kind.REFUSED,
                        call,
                        Descent.lastVisit(call, END),
                        "cause.solution-refused",
                        no.orElseThrow().words()));
    }

    /** A search that ends on a short board has taken the failure under its last queen for a success. */
    Optional<Cause> content() {
        int queens = moves.queens(moves.last()).length;
        int put = descent.putOf(moves.last(), queens);
        return descent.after(put)
                .filter(next ->
                        queens > 0 && queens < moves.n() && review.solutions().isEmpty() && descent.loops(next))
                .flatMap(Invocation::caller)
                .flatMap(call -> at(Kind.LOOP, call, Descent.lastVisit(call, END), "cause.content", queens, moves.n()));
    }

    Optional<Cause> erased(int solved) {
        return solved < moves.last() && descent.printing(solved).isEmpty()
                ? here(Kind.ERASED, moves.position(solved + 1), "cause.erased")
                : Optional.empty();
    }

    Optional<Cause> misprinted(int solved) {
        return descent.printing(solved).flatMap(position -> here(Kind.DELIVERY, position, "cause.misprinted"));
    }

    Optional<Cause> uncounted(int solved) {
        return descent.after(solved)
                .or(() -> descent.putting(solved))
                .flatMap(call -> at(
                        Kind.DELIVERY,
                        call,
                        call.visits(END).stream()
                                .filter(visit -> visit.position() > moves.position(solved))
                                .findFirst(),
                        "cause.uncounted"));
    }

    /** The first call that tries no square is the base case. It should have a full board. */
    Optional<Cause> tooSoon() {
        return descent.searches.stream()
                .skip(1)
                .filter(call -> call.end() < END || call.callees().isEmpty() || moves.last() == descent.stepOf(call))
                .filter(call -> !descent.loops(call) && descent.isSafeBoard(call))
                .findFirst()
                .filter(call -> descent.queens(call) < moves.n()
                        && review.solutions().isEmpty()
                        && descent.loops(descent.searches.get(0)))
                // One that has gone down through every row has lost its queens in some other way.
                .filter(call -> Descent.outward(call)
                                .filter(outer -> outer.function().equals(call.function()))
                                .count()
                        <= moves.n())
                .flatMap(call -> at(
                        Kind.TOO_SOON,
                        call,
                        descent.branches(call, END).findFirst(),
                        "cause.too-soon",
                        descent.queens(call),
                        moves.n()));
    }

    Optional<Cause> never() {
        return descent.searches.stream()
                .filter(call -> descent.queens(call) == moves.n() && descent.isSafeBoard(call))
                .findFirst()
                .filter(descent::loops)
                .flatMap(call ->
                        at(Kind.NEVER, call, descent.branches(call, END).findFirst(), "cause.never", moves.n()));
    }

    Optional<Cause> overshoots(Invocation call, int position) {
        return at(Kind.LOOP, call, descent.loop(call, position), "cause.overshoots");
    }

    Optional<Cause> answered(Kind kind, Invocation check) {
        return check.answer()
                .flatMap(answer -> at(kind, check, Descent.lastVisit(check, END), "cause.answered", answer.words()));
    }

    Optional<Cause> here(Kind kind, int position, String key, Object... more) {
        return descent.at(position).flatMap(call -> at(kind, call, Descent.lastVisit(call, position), key, more));
    }

    /** Returns the first function that answers yes or no while the board stays at a step. */
    Optional<Invocation> test(int step) {
        return tests(step).findFirst();
    }

    /** Returns it only if it is asked just once, as a test of the queen that has just been put is. */
    Optional<Invocation> onlyTest(int step) {
        return test(step).filter(any -> tests(step).skip(1).findAny().isEmpty());
    }

    private Stream<Invocation> tests(int step) {
        return descent.calls.stream()
                .filter(call -> call.answer()
                                .filter(answer -> answer.value() >>> 1 == 0)
                                .isPresent()
                        && moves.stepAt(call.begun()) == step
                        && moves.stepAt(call.end() - 1) == step
                        && !descent.isSearch(call));
    }

    /** Every sentence is given the call, its line, and then its own values. */
    Optional<Cause> at(Kind kind, Invocation call, Optional<Visit> visit, String key, Object... more) {
        String file = run.program().fileName(call.call().file());
        String who =
                call.caller().isEmpty() ? text("cause.program") : call.call().brief();
        return visit.map(line -> new Cause(
                kind,
                call.call(),
                file,
                line.line(),
                line.position(),
                text(
                        key,
                        Stream.concat(
                                        Stream.of(who, Wording.place(run.program(), file, line.line())),
                                        Arrays.stream(more))
                                .toArray())));
    }
}
