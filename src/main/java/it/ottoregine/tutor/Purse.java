package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Some coins, and a sum to pay exactly with them. */
record Purse(List<Integer> coins, int sum) implements FunctionStage.Case {
    private static final int MOST_COINS = 6;
    private static final int CASES_OF_A_SIZE = 25;

    /** The cases are the same every time, the fewest coins first. */
    static Challenge stage(Script script) {
        Random random = new Random(1);
        List<Purse> purses = new ArrayList<>();
        for (int size = 1; size <= MOST_COINS; size++) {
            for (int i = 0; i < CASES_OF_A_SIZE; i++) {
                List<Integer> coins = random.ints(size, 1, 10).boxed().toList();
                purses.add(new Purse(coins, 1 + random.nextInt(total(coins) + 1)));
            }
        }
        return new FunctionStage(script, "pay", () -> purses, new Purse(Recursions.COINS, Recursions.PRICE), false);
    }

    @Override
    public List<Object> data() {
        return List.of(coins, sum);
    }

    @Override
    public String call() {
        return text("lesson.coins.call", coins.toString(), sum);
    }

    @Override
    public Optional<String> fault(FunctionCheck.Answer answer) {
        Optional<List<Integer>> payment = IntStream.range(0, 1 << coins.size())
                .mapToObj(set -> taken(i -> ((set >> i) & 1) == 1))
                .filter(some -> total(some) == sum)
                .findFirst();
        if (!answer.isTrue()) {
            return payment.map(some -> text("lesson.coins.denied", some));
        }
        int taken = total(taken(answer::isSet));
        return taken == sum
                ? Optional.empty()
                : Optional.of(
                        payment.isEmpty() ? text("lesson.coins.granted") : text("lesson.coins.miscounted", taken));
    }

    private List<Integer> taken(IntPredicate chosen) {
        return IntStream.range(0, coins.size())
                .filter(chosen)
                .mapToObj(coins::get)
                .toList();
    }

    private static int total(List<Integer> coins) {
        return coins.stream().mapToInt(Integer::intValue).sum();
    }
}
