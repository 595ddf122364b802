package it.ottoregine.notation;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Settles a doubt by majority. */
final class Tally {
    private Tally() {}

    /** Returns the value that comes up most often; the largest, on a tie. */
    static Optional<Integer> commonest(Stream<Integer> values) {
        return values.collect(Collectors.groupingBy(value -> value, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }
}
