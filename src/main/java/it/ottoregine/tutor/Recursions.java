package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The small programs that teach recursion. Each really runs, and tells a {@link Tracer} of its pseudocode's lines. */
final class Recursions {
    static final int COUNTDOWN = 3;
    static final int SUM = 3;
    static final List<Integer> COINS = List.of(5, 4, 3);
    static final int PRICE = 7;

    private Recursions() {}

    static Watching countdown(Script script) {
        List<String> printed = new ArrayList<>();
        Tracer tracer = new Tracer(
                script,
                () -> text(
                        "lesson.printed-so-far",
                        printed.isEmpty() ? text("lesson.nothing") : String.join("  ", printed)));
        tracer.main("start", COUNTDOWN);
        countdown(tracer, COUNTDOWN, printed);
        tracer.main("end");
        return tracer.watching();
    }

    private static void countdown(Tracer tracer, int n, List<String> printed) {
        tracer.enter("rovescia(" + n + ")");
        if (n == 0) {
            tracer.line(0, "enter-last");
            tracer.ask("base");
            printed.add(text("lesson.go"));
            tracer.line(2, "base");
            tracer.line(3, "leave");
            tracer.ask("back");
        } else {
            tracer.line(1, "enter", n);
            printed.add(Integer.toString(n));
            tracer.line(4, "print", n);
            tracer.line(5, "call", n);
            if (n == COUNTDOWN) {
                tracer.askNumber(n - 1, "next", n, n - 1);
            }
            countdown(tracer, n - 1, printed);
            tracer.line(5, "resume", n, n - 1);
        }
        tracer.leave("");
    }

    static Watching sum(Script script) {
        Deque<String> variables = new ArrayDeque<>(List.of(""));
        Tracer tracer = new Tracer(script, variables::getFirst);
        tracer.main("start", SUM);
        tracer.main("end", SUM, sum(tracer, SUM, variables));
        return tracer.watching();
    }

    private static int sum(Tracer tracer, int n, Deque<String> variables) {
        tracer.enter("somma(" + n + ")");
        variables.push("n = " + n);
        int total = 0;
        if (n == 0) {
            tracer.line(2, "base");
        } else {
            tracer.line(3, "call", n, n - 1);
            int before = sum(tracer, n - 1, variables);
            total = n + before;
            variables.push(variables.pop() + ", prima = " + before);
            tracer.line(3, "resume", n, n - 1, before);
            if (n > 1) {
                tracer.askNumber(total, "result", n);
            }
            tracer.line(4, "return", n, before, total);
        }
        variables.pop();
        tracer.leave(Integer.toString(total));
        return total;
    }

    static Watching coins(Script script) {
        List<Boolean> taken = new ArrayList<>(Collections.nCopies(COINS.size(), false));
        Tracer tracer = new Tracer(
                script,
                () -> "monete = " + COINS + ", presa = "
                        + taken.stream().map(Recursions::word).toList());
        tracer.main("start", PRICE);
        pay(tracer, 0, PRICE, taken);
        tracer.main("end", PRICE);
        return tracer.watching();
    }

    private static boolean pay(Tracer tracer, int i, int owed, List<Boolean> taken) {
        tracer.enter("paga(" + i + ", " + owed + ")");
        boolean paid = owed == 0;
        if (paid || i == COINS.size()) {
            tracer.line(0, "enter", i, owed);
            tracer.ask(paid ? "paid" : "unpaid");
            tracer.line(paid ? 1 : 2, paid ? "paid" : "unpaid", owed);
        } else {
            paid = take(tracer, i, owed, taken);
            if (!paid) {
                tracer.line(8, "without", COINS.get(i));
                if (i == 0) {
                    tracer.ask("without", i, i + 1, owed, owed - COINS.get(i));
                }
                paid = pay(tracer, i + 1, owed, taken);
                tracer.line(8, "pass", word(paid));
            }
        }
        tracer.leave(word(paid));
        return paid;
    }

    private static boolean take(Tracer tracer, int i, int owed, List<Boolean> taken) {
        int coin = COINS.get(i);
        if (coin > owed) {
            tracer.line(3, "too-large", coin, owed);
            return false;
        }
        taken.set(i, true);
        tracer.line(4, "take", coin, owed);
        tracer.line(5, "call");
        if (i == 0) {
            tracer.askNumber(owed - coin, "owed", owed, coin);
        }
        if (pay(tracer, i + 1, owed - coin, taken)) {
            tracer.line(6, "keep", coin);
            return true;
        }
        tracer.line(5, "failed", coin);
        tracer.ask("undo");
        taken.set(i, false);
        tracer.line(7, "undo", coin);
        return false;
    }

    private static String word(boolean value) {
        return text(value ? "lesson.true" : "lesson.false");
    }
}
