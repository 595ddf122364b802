package it.ottoregine.store;

import it.ottoregine.board.Puzzle;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Typed;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Variant;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Homework as a teacher sets it: one {@link Homework} for each size, and the files that go with a hand-in.
 *
 * @param sizes in the order in which they are tried; with none, the program's own
 * @param rules all the rest; its own size means nothing. <code>{n}</code> in its input stands for each size
 * @param supplied the teacher's files, by name, for a hand-in that lacks them
 * @param skeleton the name of the one file that students are given; empty if there is no such file
 */
public record Coursework(List<Integer> sizes, Homework rules, Map<String, String> supplied, String skeleton) {
    public static final Coursework DEFAULT = new Coursework(List.of(), Homework.DEFAULT, Map.of(), "");

    /** Refuses, with a message, a size too small for the squares, and a file that is not a plain name. */
    public Coursework {
        sizes = sizes.stream().distinct().toList();
        sizes.forEach(rules.variant()::on);
        Stream.concat(supplied.keySet().stream(), Stream.of(skeleton))
                .filter(name -> name.matches("(?s).*[/\\\\:].*"))
                .findFirst()
                .ifPresent(name -> {
                    throw new BadInputException("file.bad-name", Italian.quoted(name));
                });
        supplied = Collections.unmodifiableMap(new TreeMap<>(supplied));
    }

    /** Reads sizes typed as {@code 4,6,8}, or refuses them, naming {@code what} they were for. */
    public static List<Integer> sizes(String what, String typed) {
        return Arrays.stream(typed.strip().split("\\s*[,;]\\s*|\\s+", -1))
                .map(size -> Typed.between(what, size, 1, Puzzle.MAX_SIZE))
                .toList();
    }

    public Coursework withRules(Homework other) {
        return new Coursework(sizes, other, supplied, skeleton);
    }

    /** Returns what a program is asked to do, run by run. */
    public List<Homework> runs() {
        return (sizes.isEmpty() ? Stream.of(rules) : sizes.stream().map(rules::withSize))
                .map(run -> run.input()
                        .map(input -> run.withInput(input.replace("{n}", Integer.toString(run.offeredSize()))))
                        .orElse(run))
                .toList();
    }

    /** Returns the board that stands for it: the first size or, with none, {@code n} or the smallest that its squares need. */
    public Puzzle puzzle(int n) {
        Variant variant = rules.variant();
        return variant.on(
                sizes.isEmpty()
                        ? Stream.concat(variant.fixed().stream(), variant.barred().stream())
                                .mapToInt(square -> Math.max(square.row(), square.column()) + 1)
                                .reduce(n, Math::max)
                        : sizes.get(0));
    }

    /** Reads the keys of a scene. Without {@code lati}, the size is {@code n}. */
    public static Coursework of(Fields fields) {
        List<Long> sizes = fields.has("lati")
                ? fields.wholes("lati", 1, Puzzle.MAX_SIZE)
                : fields.whole("n", 1, Puzzle.MAX_SIZE).stream().toList();
        Homework rules = Homework.DEFAULT
                .withAll(fields.flag("tutte", false))
                .withVariant(new Variant(Setup.squares(fields, "regine"), Setup.squares(fields, "vietate")));
        rules = fields.string("ingresso").map(rules::withInput).orElse(rules);
        rules = fields.whole("tempo", 1, Homework.MOST_SECONDS)
                .map(Duration::ofSeconds)
                .map(rules::withTime)
                .orElse(rules);
        return new Coursework(
                sizes.stream().map(Long::intValue).toList(),
                rules,
                fields.object("forniti").texts(),
                fields.string("scheletro").orElse(""));
    }

    public Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("lati", sizes);
        fields.put("regine", Setup.names(rules.variant().fixed()));
        fields.put("vietate", Setup.names(rules.variant().barred()));
        fields.put("tutte", rules.all());
        rules.input().ifPresent(input -> fields.put("ingresso", input));
        fields.put("tempo", rules.time().toSeconds());
        fields.put("forniti", supplied);
        fields.put("scheletro", skeleton);
        return fields;
    }
}
