package it.ottoregine.workshop.diagnose;

import it.ottoregine.board.Square;
import it.ottoregine.workshop.diagnose.Cause.Kind;
import it.ottoregine.workshop.diagnose.Checks.Question;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.follow.Review;
import it.ottoregine.workshop.follow.Slip;
import it.ottoregine.workshop.follow.Spots;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.tape.Invocation;
import it.ottoregine.workshop.tape.Invocation.Visit;
import it.ottoregine.workshop.tape.Round;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Walks back from what went wrong to the decision behind it. Where it cannot tell, it names none. */
public final class Causes {
    private static final int END = Integer.MAX_VALUE;
    private static final Pattern LEAVES = Pattern.compile("\\b(?:return|break)\\b");

    private final Execution run;
    private final Review review;
    private final Moves moves;
    private final Checks checks;
    private final Descent descent;
    private final Blame blame;
    private final Missteps steps;

    public Causes(Execution run, Review review, Checks checks) {
        this.run = run;
        this.review = review;
        this.checks = checks;
        moves = review.trail().moves();
        descent = new Descent(run, moves);
        blame = new Blame(run, review, descent);
        steps = new Missteps(moves, checks, descent, blame);
    }

    public Optional<Cause> of(Slip slip) {
        Square square = Spots.square(slip.spot());
        if (moves.last() == 0) {
            return ofStart();
        }
        return moves.isGiven(slip.step()) && slip.under() >= 0
                ? Optional.empty()
                : steps.strays(moves.position(Math.min(slip.step(), moves.last())))
                        .or(() -> steps.meddles(slip.step()))
                        .or(() -> ofKind(slip, square));
    }

    private Optional<Cause> ofKind(Slip slip, Square square) {
        return switch (slip.kind()) {
            case CONFLICT, BREACH -> slip.under() < 0 ? blame.delivered(slip.step()) : accepted(slip.step(), square);
            case OFF_BOARD ->
                blame.never()
                        .or(() -> descent.putting(slip.step())
                                .flatMap(call -> blame.overshoots(call, moves.position(slip.step()))));
            case SKIPPED -> late(slip).or(blame::tooSoon).or(() -> skipped(slip, square));
            case FORGOTTEN -> leftBehind(descent.putOf(slip.step() - 1, slip.under() + 1), square);
            case REPEATED -> reordered(slip.step());
            case SHARED_ROWS ->
                run.tape().samples().getOrDefault(review.trail().variable(), List.of()).stream()
                        .findFirst()
                        .flatMap(made -> blame.here(Kind.SHARED, made.position(), "cause.rows"));
        };
    }

    /** Returns a check's wrong answer about a slip's square, and no other sort of cause. */
    public Optional<Cause> ofCheck(Slip slip) {
        return of(slip).filter(cause -> checks.question(cause.call(), 0).isPresent());
    }

    /** Explains a search that never gets going, which shows in its calls even where no board is followed. */
    public Optional<Cause> ofStart() {
        return new Standstill(run, moves.n(), descent, blame).cause();
    }

    /** Returns where a sound search prints its first solution, for an output that cannot be read as one. */
    public Optional<Cause> ofPrinting() {
        return Arrays.stream(moves.solutionSteps())
                .boxed()
                .findFirst()
                .filter(any -> review.isSearch() && review.accepted().isEmpty())
                .flatMap(blame::misprinted);
    }

    /** Tells whether a cause is a check that never refuses a square. */
    public boolean isIdle(Cause cause) {
        return descent.calls.stream()
                .filter(call -> call.function().equals(cause.call().function())
                        && call.answer().isPresent())
                .allMatch(checks::accepts);
    }

    /** Explains a wrong result in which no step was wrong. {@code alike} tells that several boards are all the same. */
    public Optional<Cause> ofResult(Symptom symptom, boolean alike) {
        if (!review.isSearch()) {
            return ofStart();
        }
        boolean tooFew = symptom.sort() == Symptom.Sort.TOO_FEW;
        Optional<Integer> solved = Arrays.stream(moves.solutionSteps()).boxed().findFirst();
        return solved.filter(any -> symptom.board().isPresent())
                .flatMap(step -> alike ? blame.saved(step) : blame.erased(step).filter(any -> !symptom.wantsAll()))
                .or(() -> steps.strays(END))
                .or(blame::tooSoon)
                .or(blame::content)
                .or(this::ofStart)
                .or(() -> review.accepted().flatMap(this::of).filter(cause -> cause.kind() == Kind.SENT))
                .or(() -> tooFew ? blame.never().or(blame::refused) : Optional.empty())
                .or(() -> solved.flatMap(
                        step -> symptom.board().isPresent() ? blame.misprinted(step) : blame.uncounted(step)));
    }

    public Optional<Cause> ofCrash(boolean overflow) {
        Optional<Invocation> last = descent.at(END - 1);
        if (overflow) {
            return descent.searches.stream()
                    .skip(2L * moves.n())
                    .filter(call -> call.end() == END)
                    .findFirst()
                    .flatMap(call -> call.caller()
                            .flatMap(caller -> blame.at(
                                    Kind.NEVER,
                                    caller,
                                    Descent.lastVisit(caller, call.start()),
                                    caller.call().brief().equals(call.call().brief())
                                                    && call.call().brief().matches(".*\\b\\d.*")
                                            ? "cause.same-call"
                                            : "cause.no-base")));
        }
        Optional<Invocation> outside = last.stream()
                .flatMap(Descent::outward)
                .filter(call -> checks.question(call)
                        .filter(asked -> !asked.square().isOn(moves.n()))
                        .isPresent())
                .findFirst();
        return blame.never()
                .filter(cause -> descent.at(cause.position())
                        .filter(call -> call.end() == END)
                        .isPresent())
                .or(() -> outside.flatMap(check ->
                        descent.searchAt(check.start()).flatMap(call -> blame.overshoots(call, check.start()))))
                .or(() -> last.filter(call -> call.caller().isPresent())
                        .flatMap(call -> blame.at(Kind.CRASH, call, Descent.lastVisit(call, END), "cause.crash")));
    }

    public Optional<Cause> ofRound(Round round) {
        return descent.calls.stream()
                .filter(call -> call.end() == END && call.call().file() == round.file())
                .flatMap(call -> blame
                        .at(
                                Kind.ROUND,
                                call,
                                call.visits(END).stream()
                                        .filter(visit -> visit.line() == round.firstLine())
                                        .reduce((first, next) -> first.position() >= round.position() ? first : next),
                                "cause.round")
                        .stream())
                .findFirst();
    }

    private Optional<Cause> accepted(int step, Square square) {
        List<Invocation> asked =
                asked(square, step - 1, step).stream().filter(checks::accepts).toList();
        if (!asked.isEmpty()) {
            return steps.sentAgain(asked.get(0))
                    .or(() -> checks.answerable(asked, descent.calls)
                            .flatMap(call -> blame.answered(Kind.ACCEPTED, call)));
        }
        if (review.isBlind() && blame.test(review.firstFull()).isPresent()) {
            return blame.delivered(review.firstFull());
        }
        int until = review.triesFirst() && step < moves.last() ? moves.position(step + 1) : moves.position(step);
        return descent.putting(step)
                .flatMap(call -> descent.branches(call, until)
                        .reduce((earlier, later) -> later)
                        .flatMap(branch -> descent.askedAt(call, branch)
                                .flatMap(check -> blame.answered(Kind.ACCEPTED, check))
                                .or(() -> blame.onlyTest(step).flatMap(check -> blame.answered(Kind.ACCEPTED, check)))
                                .or(() -> blame.at(Kind.ACCEPTED, call, Optional.of(branch), "cause.let-through"))));
    }

    private Optional<Cause> skipped(Slip slip, Square square) {
        int parent = descent.putOf(slip.step() - 1, slip.under());
        // Where queens are put first, it may be the one above that was refused.
        List<Invocation> asked = Stream.concat(
                        Arrays.stream(moves.queens(parent))
                                .skip(Math.max(0, slip.under() - 1))
                                .boxed()
                                .flatMap(queen -> asked(Spots.square(queen), parent, parent).stream()),
                        asked(square, parent, slip.step() - 1).stream())
                .filter(call -> !checks.accepts(call)
                        && checks.question(call).filter(Question::isSafe).isPresent())
                .toList();
        if (!asked.isEmpty()) {
            Invocation first = asked.get(0);
            return traceOfQueen(first)
                    .or(() -> checks.answerable(
                                    asked.stream()
                                            .filter(call -> call.start() < first.end())
                                            .toList(),
                                    descent.calls)
                            .flatMap(call -> blame.answered(Kind.REFUSED, call)));
        }
        int until = slip.step() > moves.last() ? END : moves.position(slip.step());
        return descent.after(parent)
                .or(() -> descent.putting(Math.max(1, parent)))
                .flatMap(call -> {
                    Optional<Visit> loop = descent.loop(call, until);
                    // A loop that ends by itself is at its head last, or just before the return that follows it.
                    List<Visit> since = call.visits(until).stream()
                            .filter(visit ->
                                    visit.position() > loop.map(Visit::position).orElse(0))
                            .toList();
                    Optional<Visit> leaves = since.stream()
                            .filter(visit -> descent.says(call, visit, LEAVES))
                            .findFirst()
                            .filter(visit -> loop.isEmpty()
                                    || !visit.equals(since.get(0))
                                    || call.callees().stream().anyMatch(callee -> callee.start() > visit.position()));
                    return leaves.isPresent()
                            ? blame.at(Kind.LOOP, call, leaves, "cause.leaves", square)
                            : blame.at(Kind.LOOP, call, loop, "cause.passes", square);
                });
    }

    /** A check that only reads flags is not to blame if they still tell of a queen that has gone. */
    private Optional<Cause> traceOfQueen(Invocation check) {
        Question asked = checks.question(check).orElseThrow();
        boolean readsFlags =
                descent.loop(check, END).isEmpty() && check.callees().isEmpty();
        return IntStream.iterate(moves.stepAt(check.start()), step -> step > 0 && readsFlags, step -> step - 1)
                .boxed()
                .flatMap(step -> Arrays.stream(moves.queens(step))
                        .skip(Math.max(0, moves.queens(step).length - 1))
                        .mapToObj(Spots::square)
                        .filter(queen -> !asked.queens().has(queen)
                                && queen.row() != asked.square().row()
                                && queen.axisTo(asked.square()).isPresent())
                        .flatMap(queen -> descent
                                .undoing(descent.putOf(step, moves.queens(step).length))
                                .flatMap(position -> blame.here(
                                        Kind.LEFT_BEHIND,
                                        position,
                                        "cause.trace",
                                        queen,
                                        asked.square(),
                                        check.call().brief()))
                                .stream()))
                .findFirst();
    }

    private Optional<Cause> leftBehind(int put, Square queen) {
        Optional<Integer> helper =
                descent.undoing(put).filter(position -> !descent.at(position).equals(descent.searchAt(position)));
        return helper.isPresent()
                ? blame.here(Kind.LEFT_BEHIND, helper.get(), "cause.left-behind", queen)
                : descent.putting(put)
                        .flatMap(call -> descent.after(put)
                                .filter(next -> next.end() < END)
                                .map(next -> Descent.lastVisit(call, next.start()))
                                .orElseGet(() -> Descent.lastVisit(call, moves.position(put)))
                                .flatMap(visit -> blame.at(
                                        Kind.LEFT_BEHIND, call, Optional.of(visit), "cause.left-behind", queen)));
    }

    /** A search whose first queen is past its first row was started there by its caller. */
    private Optional<Cause> late(Slip slip) {
        return descent.searches.stream()
                .findFirst()
                .filter(first -> slip.step() == 1
                        && review.order().level(moves.queens(1)[0]) > 0
                        && first.equals(descent.putting(1).orElse(null)))
                .flatMap(first -> first.caller()
                        .flatMap(call -> blame.at(
                                Kind.LOOP,
                                call,
                                Descent.lastVisit(call, first.start()),
                                "cause.late",
                                first.call().brief())));
    }

    private Optional<Cause> reordered(int step) {
        boolean other = Arrays.stream(moves.solutionSteps())
                .anyMatch(first -> moves.arrangement(first).equals(moves.arrangement(step))
                        && !Arrays.equals(moves.queens(first), moves.queens(step)));
        return descent.putting(step)
                .filter(any -> other)
                .flatMap(
                        call -> blame.at(Kind.LOOP, call, descent.loop(call, moves.position(step)), "cause.reordered"));
    }

    /** Returns the calls that ask about a square while the board is at one of some steps. */
    private List<Invocation> asked(Square square, int from, int to) {
        return descent.calls.stream()
                .filter(call -> call.start() >= moves.position(from)
                        && moves.stepAt(call.start()) <= to
                        && call.answer().isPresent())
                .filter(call -> checks.question(call)
                        .filter(question -> question.square().equals(square))
                        .isPresent())
                .toList();
    }
}
