package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.notation.TypedArray;
import it.ottoregine.search.Step;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A question that interrupts an exercise: what the array is now, or how many arrangements a refusal discarded. */
record Question(Mistake kind, String prompt, Predicate<String> isRight, String nudge, String solution) {
    private static final Pattern POWER = Pattern.compile("(\\d{1,2}) *(?:\\^|\\*\\*) *(\\d{1,2})");

    static Question aboutArray(Arrangement queens) {
        return new Question(
                Mistake.ARRAY,
                text("play.array.ask"),
                typed -> TypedArray.parse(typed, queens.n()).equals(queens),
                text("play.array.nudge"),
                text("play.array.solution", queens.arrayText()));
    }

    static Question aboutBlock(Step refusal) {
        int n = refusal.problem().n();
        int rows = refusal.branch().emptyRows().size() - 1;
        return new Question(
                Mistake.BLOCK,
                text("play.block.ask", refusal.square()),
                typed -> number(typed).equals(refusal.branch().share()),
                text("play.block.nudge", refusal.square().row() + 1, n),
                text("play.block.solution", rows, Italian.power(n, rows)));
    }

    /** Reads {@code 32768}, {@code 32.768}, {@code 8^5} or {@code 8⁵}. */
    static BigInteger number(String typed) {
        Matcher power = POWER.matcher(
                Normalizer.normalize(typed.strip().replaceFirst("(?<=\\d)(?=[⁰¹²³⁴-⁹])", "^"), Normalizer.Form.NFKD));
        if (power.matches()) {
            return new BigInteger(power.group(1)).pow(Integer.parseInt(power.group(2)));
        }
        return Typed.number(typed).orElseThrow(() -> new BadInputException("play.not-a-number"));
    }
}
