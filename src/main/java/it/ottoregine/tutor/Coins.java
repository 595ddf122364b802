package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.program.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The same scheme on another problem: paying an exact sum with some coins. It is judged by its results alone. */
final class Coins extends Challenge {
    private static final int MOST_COINS = 7;
    private static final int CASES_OF_A_SIZE = 30;

    private record Purse(List<Integer> coins, int sum) {
        IntStream numbers() {
            return Stream.of(List.of(coins.size()), coins, List.of(sum))
                    .flatMap(List::stream)
                    .mapToInt(Integer::intValue);
        }

        List<Integer> taken(IntPredicate chosen) {
            return IntStream.range(0, coins.size())
                    .filter(chosen)
                    .mapToObj(coins::get)
                    .toList();
        }

        /** Tries every subset. */
        Optional<List<Integer>> payment() {
            return IntStream.range(0, 1 << coins.size())
                    .mapToObj(set -> taken(i -> ((set >> i) & 1) == 1))
                    .filter(some -> total(some) == sum)
                    .findFirst();
        }
    }

    Coins(Script script) {
        super(script, 1);
    }

    @Override
    public boolean hasBoard() {
        return false;
    }

    @Override
    public Sheet sheet(Template template, Optional<String> ownSafe) {
        return new Sheet(
                template,
                template.piece("top") + template.piece("pay-head") + "\n",
                template.piece("pay-start"),
                template.piece("pay"),
                template.tail("pay"));
    }

    @Override
    public Attempt attempt(Sheet sheet, String part, Tools tools) {
        List<Purse> purses = purses();
        FunctionCheck asked = FunctionCheck.of(sheet.with(part), purses.stream().map(Purse::numbers), tools);
        Feedback feedback = IntStream.range(0, purses.size())
                .mapToObj(i -> asked.check(i, call(purses.get(i)), answer -> fault(purses.get(i), answer)))
                .flatMap(Optional::stream)
                .findFirst()
                .orElseGet(() -> Feedback.right(script.say("done")));
        return new Attempt(feedback, asked.run(), Optional.empty(), Optional.empty());
    }

    private static Optional<String> fault(Purse purse, FunctionCheck.Answer answer) {
        Optional<List<Integer>> payment = purse.payment();
        if (!answer.isTrue()) {
            return payment.map(coins -> text("lesson.coins.denied", coins));
        }
        int taken = total(purse.taken(answer::isSet));
        return taken == purse.sum()
                ? Optional.empty()
                : Optional.of(
                        payment.isEmpty() ? text("lesson.coins.granted") : text("lesson.coins.miscounted", taken));
    }

    private static String call(Purse purse) {
        return text("lesson.coins.call", purse.coins().toString(), purse.sum());
    }

    /** Returns the same cases every time, the fewest coins first. */
    private static List<Purse> purses() {
        Random random = new Random(1);
        List<Purse> purses = new ArrayList<>();
        for (int size = 1; size <= MOST_COINS; size++) {
            for (int i = 0; i < CASES_OF_A_SIZE; i++) {
                List<Integer> coins = random.ints(size, 1, 10).boxed().toList();
                purses.add(new Purse(coins, 1 + random.nextInt(total(coins) + 1)));
            }
        }
        return purses;
    }

    private static int total(List<Integer> coins) {
        return coins.stream().mapToInt(Integer::intValue).sum();
    }
}
