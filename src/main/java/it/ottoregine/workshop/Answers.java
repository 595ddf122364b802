package it.ottoregine.workshop;

import it.ottoregine.notation.Reading.Total;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.workshop.launch.Execution;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a run was answered. A number among the answers may be a size or a menu's choice, and a menu may come round again. */
final class Answers {
    /** Nobody sets a smaller board without saying so, and a menu's choices are mostly smaller. */
    static final int SMALLEST_SET = 4;

    private static final Pattern NUMBER = Pattern.compile("\\b[1-9]\\d?\\b");
    private static final Pattern GO_ON = Pattern.compile("(?i)\\s*(?:s[iì]?|no?|y(?:es)?)?\\s*");

    private final Execution run;
    private final List<Integer> numbers;

    Answers(Execution run) {
        this.run = run;
        numbers = NUMBER.matcher(run.dealings().input())
                .results()
                .map(number -> Integer.parseInt(number.group()))
                .distinct()
                .toList();
    }

    /** Tells whether a number that it read may be a choice: all may, but a sole one that answers a question on the size. */
    boolean mayChoose() {
        return !run.isGuessed()
                && run.dealings().firstAsked().isPresent()
                && (numbers.size() > 1 || (numbers.size() == 1 && !Hindrance.asksSizeFirst(run)));
    }

    /** Returns the answers that may be a size. */
    List<Integer> sizes() {
        return numbers.stream()
                .filter(number -> number >= SMALLEST_SET || !mayChoose())
                .toList();
    }

    /**
     * Where it was asked for several searches, a right result stands if they can only be of one size, and agree.
     *
     * @param result reads the result of one round, if it has any
     */
    Optional<Hindrance> several(Function<String, Optional<Tally>> result) {
        if (!areSeveral(
                run.dealings().input().lines().filter(GO_ON.asMatchPredicate().negate()))) {
            return Optional.empty();
        }
        List<Long> counts = Hindrance.rounds(run).stream()
                .flatMap(round -> result.apply(round).stream())
                .map(Answers::solutions)
                .toList();
        if (counts.size() < 2) {
            return Optional.empty();
        }
        boolean alike = sizes().size() <= 1 && !areSeveral(counts.stream().distinct());
        return Optional.of(alike ? Hindrance.from("", Doubt.SEVERAL, "") : Hindrance.excused(Doubt.SEVERAL, ""));
    }

    /** Returns the numbers that it read, if the homework's size is not among them. */
    List<Integer> inPlaceOf(OptionalInt set) {
        return set.isPresent()
                        && !numbers.contains(set.getAsInt())
                        && run.dealings().firstAsked().isPresent()
                ? numbers
                : List.of();
    }

    /** Returns how many solutions a result states, or else lists. */
    private static long solutions(Tally result) {
        List<Total> totals = result.reading().totals();
        return totals.isEmpty() ? result.right() : totals.get(totals.size() - 1).solutions();
    }

    private static boolean areSeveral(Stream<?> things) {
        return things.limit(2).count() > 1;
    }
}
