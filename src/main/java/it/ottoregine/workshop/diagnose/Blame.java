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
                                        Stream.of(who, new Wording(run, review).place(file, line.line())),
                                        Arrays.stream(more))
                                .toArray())));
    }
}
