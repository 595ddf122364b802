package it.ottoregine.workshop.diagnose;

import it.ottoregine.board.Square;
import it.ottoregine.workshop.diagnose.Cause.Kind;
import it.ottoregine.workshop.diagnose.Checks.Question;
import it.ottoregine.workshop.follow.Moves;
import it.ottoregine.workshop.tape.Invocation;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the slips for which a check would be blamed unjustly: the search goes to the wrong row, or the board is changed. */
record Missteps(Moves moves, Checks checks, Descent descent, Blame blame) {
    private static final int CALLS_COMPARED = 200;
    private static final Pattern STEPS_AFTER = Pattern.compile("[(,]\\s*\\w+(?:\\+\\+|--)\\s*[,)]");
    private static final Pattern STEPS_ON = Pattern.compile("\\w\\s*[-+]\\s*1\\s*[,)]");

    /** Some argument of a recursion goes on by one at every call. If none does, the one that began that way has strayed. */
    Optional<Cause> strays(int until) {
        List<Invocation> calls = descent.searches.stream()
                .filter(call -> call.caller()
                        .filter(caller -> descent.isSearch(caller)
                                && caller.call().arity() == call.call().arity())
                        .isPresent())
                .limit(CALLS_COMPARED)
                .toList();
        int[] levels = calls.isEmpty()
                ? new int[0]
                : IntStream.range(0, calls.get(0).call().arity())
                        .filter(index -> Math.abs(stride(calls.get(0), index)) == 1)
                        .toArray();
        if (levels.length != 1) {
            return calls.stream().findFirst().flatMap(this::stepsTooLate);
        }
        int level = levels[0];
        int stride = stride(calls.get(0), level);
        return calls.stream()
                .filter(call -> stride(call, level) != stride && call.start() <= until)
                .findFirst()
                .flatMap(call -> {
                    Invocation caller = call.caller().orElseThrow();
                    String name = call.call().parameter(level);
                    Pattern own = Pattern.compile("\\b" + Pattern.quote(name) + "\\s*[-+]");
                    return blame.at(
                            Kind.SENT,
                            caller,
                            Descent.lastVisit(caller, call.start())
                                    .filter(visit -> descent.says(caller, visit, STEPS_ON)
                                            && !descent.says(caller, visit, own)
                                            && isOnlyCounter(call, level)),
                            "cause.strays",
                            call.call().brief(),
                            name,
                            caller.call().number(level).orElse(0) + stride);
                });
    }

    /** A function that answers yes or no, and puts no first queen, has no business making a move. */
    Optional<Cause> meddles(int step) {
        int position = moves.position(Math.min(step, moves.last()));
        return descent.at(position)
                .filter(call -> step <= moves.last()
                        && call.answer().isPresent()
                        && !descent.isSearch(call)
                        && descent.searches.size() > 1
                        && descent.at(moves.position(1))
                                .filter(first -> !first.function().equals(call.function()))
                                .isPresent()
                        && descent.searchAt(position)
                                .flatMap(search -> Descent.lastVisit(search, call.start())
                                        .filter(visit -> descent.branches(search, position)
                                                .anyMatch(visit::equals)))
                                .isPresent())
                .flatMap(call -> blame.here(Kind.MEDDLES, position, "cause.meddles"));
    }

    /** A call that tries the squares of one line takes it to be free, so its check need not look along it. */
    Optional<Cause> sentAgain(Invocation check) {
        Question question = checks.question(check).orElseThrow();
        return descent.searchAt(check.start()).flatMap(call -> {
            List<Square> tried = call.callees().stream()
                    .flatMap(callee -> checks.question(callee).stream())
                    .map(Question::square)
                    .distinct()
                    .toList();
            return question.attacks().stream()
                    .filter(attack -> !attack.axis().isDiagonal()
                            && tried.size() > 1
                            && tried.stream()
                                    .allMatch(square -> square.equals(attack.from())
                                            || square.axisTo(attack.from()).equals(Optional.of(attack.axis()))))
                    .findFirst()
                    .flatMap(attack -> call.caller()
                            .flatMap(caller -> blame.at(
                                    Kind.SENT,
                                    caller,
                                    Descent.lastVisit(caller, call.start()),
                                    "cause.sent",
                                    call.call().brief(),
                                    attack.axis().word(),
                                    attack.from())));
        });
    }

    /** {@code riga++} hands on the old value. */
    private Optional<Cause> stepsTooLate(Invocation call) {
        Invocation caller = call.caller().orElseThrow();
        return blame.at(
                Kind.SENT,
                caller,
                Descent.lastVisit(caller, call.start())
                        .filter(visit -> isOnlyCounter(call, -1) && descent.says(caller, visit, STEPS_AFTER)),
                "cause.same-call");
    }

    /** Where another number changes too, the depth may be told some other way. */
    private static boolean isOnlyCounter(Invocation call, int level) {
        return IntStream.range(0, call.call().arity()).allMatch(index -> index == level || stride(call, index) == 0);
    }

    private static int stride(Invocation call, int index) {
        return call.call().number(index).orElse(0)
                - call.caller().orElseThrow().call().number(index).orElse(0);
    }
}
