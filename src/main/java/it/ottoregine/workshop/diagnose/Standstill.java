package it.ottoregine.workshop.diagnose;

import it.ottoregine.workshop.diagnose.Cause.Kind;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.tape.Invocation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds why a recursive search ends within its first two rows, where every board has a safe square. */
final class Standstill {
    private static final int MOST_LINES_A_SQUARE = 40;

    private final Execution run;
    private final int n;
    private final Descent descent;
    private final Blame blame;
    private final Map<String, Boolean> recursive = new HashMap<>();

    Standstill(Execution run, int n, Descent descent, Blame blame) {
        this.run = run;
        this.n = n;
        this.descent = descent;
        this.blame = blame;
    }

    Optional<Cause> cause() {
        if (!run.isWhole() || n < 4 || run.tape().work() > (long) n * n * MOST_LINES_A_SQUARE) {
            return Optional.empty();
        }
        return descent.calls.stream()
                .filter(this::isRecursive)
                .max(Comparator.comparingInt(Invocation::depth))
                .flatMap(call -> switch ((int)
                        Descent.outward(call).filter(this::isRecursive).count()) {
                    case 1 -> refusesAll(call, true).or(() -> staysPut(call));
                    case 2 -> refusesAll(call, false);
                    default -> Optional.empty();
                });
    }

    /** In the first row the first square is safe, and under a queen in the corner so is the last. */
    private Optional<Cause> refusesAll(Invocation call, boolean firstRow) {
        List<Invocation> asked = call.callees();
        if (asked.size() < n - 1
                || asked.stream()
                                .map(check -> List.of(check.function(), check.answer()))
                                .distinct()
                                .count()
                        > 1) {
            return Optional.empty();
        }
        Invocation check = asked.get(firstRow ? 0 : asked.size() - 1);
        // In Python a function that ends with no return says no.
        boolean tested = Descent.lastVisit(call, check.start())
                .filter(visit -> descent.branches(call, Integer.MAX_VALUE).anyMatch(visit::equals))
                .isPresent();
        return check.answer()
                .map(Invocation.Answer::words)
                .or(() -> Optional.of("None")
                        .filter(none -> tested && run.program().language() == Language.PYTHON))
                .flatMap(answer -> blame.at(
                        Kind.REFUSED,
                        check,
                        Descent.lastVisit(check, Integer.MAX_VALUE),
                        "cause.refuses-all",
                        answer,
                        call.call().brief()));
    }

    private Optional<Cause> staysPut(Invocation call) {
        return blame.at(Kind.STILL, call, descent.decisions(call).reduce((earlier, later) -> later), "cause.still");
    }

    /** Tells whether a function names itself in its body, which its indentation marks out. */
    private boolean isRecursive(Invocation call) {
        return call.caller().isPresent()
                && recursive.computeIfAbsent(
                        call.function(),
                        name -> call.visits(call.begun() + 1).stream().limit(1).anyMatch(first -> {
                            List<String> body = descent.lines(call).stream()
                                    .skip(first.line() - 1L)
                                    .filter(line -> !line.isBlank())
                                    .toList();
                            return body.stream()
                                    .takeWhile(line -> margin(line) >= Math.max(1, margin(body.get(0))))
                                    .skip(1)
                                    .anyMatch(Pattern.compile("\\b" + Pattern.quote(name) + "\\s*\\(")
                                            .asPredicate());
                        }));
    }

    private static int margin(String line) {
        return line.length() - line.stripLeading().length();
    }
}
