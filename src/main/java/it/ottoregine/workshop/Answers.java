package it.ottoregine.workshop;

import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.workshop.launch.Execution;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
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

    /** Where it was asked for several searches, a right result stands if they can only be of one size. */
    Optional<Hindrance> several(Predicate<String> hasResult) {
        Stream<String> choices =
                run.dealings().input().lines().filter(GO_ON.asMatchPredicate().negate());
        if (!areSeveral(choices) || !areSeveral(Hindrance.rounds(run).stream().filter(hasResult))) {
            return Optional.empty();
        }
        return Optional.of(
                sizes().size() > 1 ? Hindrance.excused(Doubt.SEVERAL, "") : Hindrance.from("", Doubt.SEVERAL, ""));
    }

    /** Returns the numbers that it read, if the homework's size is not among them. */
    List<Integer> inPlaceOf(OptionalInt set) {
        return set.isPresent()
                        && !numbers.contains(set.getAsInt())
                        && run.dealings().firstAsked().isPresent()
                ? numbers
                : List.of();
    }

    private static boolean areSeveral(Stream<String> things) {
        return things.limit(2).count() > 1;
    }
}
