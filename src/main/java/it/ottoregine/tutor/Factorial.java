package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A call of the student's first recursive function. */
record Factorial(int n) implements FunctionStage.Case {
    private static final int LARGEST = 10;
    private static final int SHOWN = 5;

    static Challenge stage(Script script) {
        return new FunctionStage(
                script,
                "factorial",
                () -> IntStream.rangeClosed(1, LARGEST).mapToObj(Factorial::new).toList(),
                new Factorial(SHOWN),
                true);
    }

    @Override
    public List<Object> data() {
        return List.of(n);
    }

    @Override
    public String call() {
        return "fattoriale(" + n + ")";
    }

    @Override
    public Optional<String> fault(FunctionCheck.Answer answer) {
        String right = Integer.toString(IntStream.rangeClosed(1, n).reduce(1, Math::multiplyExact));
        String product = IntStream.rangeClosed(1, n).mapToObj(Integer::toString).collect(Collectors.joining(" × "));
        return Optional.of(text("lesson.factorial.wrong", n == 1 ? right : product + " = " + right))
                .filter(why -> !answer.returned().equals(right));
    }
}
