package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Typed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads the lesson's array as a learner types it: exactly n values, from 0, with −1 for an empty row. */
public final class TypedArray {
    private TypedArray() {}

    public static Arrangement parse(String typed, int n) {
        List<String> items = Arrays.stream(typed.split("[\\s,;\\[\\]{}()]+"))
                .filter(item -> !item.isEmpty())
                .toList();
        if (items.size() != n) {
            throw new BadInputException("read.typed-length", n, items.size());
        }
        return Arrangement.of(IntStream.range(0, n)
                .map(i -> Typed.between(text("read.typed-cell", i), items.get(i), Arrangement.EMPTY, n - 1))
                .toArray());
    }
}
