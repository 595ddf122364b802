package it.ottoregine.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The policy alone: its laws on random results, and each of its rules on a result made for it. */
class PolicyTest {
    private static final List<Arrangement> SIX = Oracle.solutions(6);
    private static final List<Function<Arrangement, String>> NOTATIONS = List.of(
            Arrangement::arrayText,
            board -> Square.join(" ", board.queens()),
            board -> Arrays.toString(
                    Arrays.stream(board.array()).map(column -> column + 1).toArray()),
            board -> Arrays.stream(board.array())
                    .mapToObj(column -> ". ".repeat(column) + "Q" + " .".repeat(board.n() - 1 - column) + "\n")
                    .collect(Collectors.joining()));

    @Property(tries = 300, seed = "21")
    void allTheSolutionsAreRightAndOneLessMoreOrSpoiledNeverIs(@ForAll long seed) {
        Random random = new Random(seed);
        int n = 4 + random.nextInt(5);
        List<Arrangement> boards = new ArrayList<>(Oracle.solutions(n));
        Collections.shuffle(boards, random);
        Function<Arrangement, String> notation = NOTATIONS.get(random.nextInt(NOTATIONS.size()));
        int count = boards.size();
        int total = random.nextInt(3);
        Conduct conduct = conduct(List.of("", "sound all", "blind all").get(random.nextInt(3)), Oracle.solutions(n));
        Function<List<Arrangement>, Outcome> judge = list -> Policy.judge(
                        true,
                        read(
                                list.stream().map(notation).collect(Collectors.joining("\n", "", "\n"))
                                        + List.of("", "Soluzioni: " + count, list.size() + " soluzioni")
                                                .get(total),
                                n),
                        conduct)
                .outcome();
        assertThat(judge.apply(boards)).isEqualTo(Outcome.RIGHT);

        int at = random.nextInt(count);
        int[] spoiled = boards.get(at).array();
        int row = random.nextInt(n);
        spoiled[row] = (spoiled[row] + 1 + random.nextInt(n - 1)) % n;
        switch (random.nextInt(3)) {
            case 0 -> boards.remove(at);
            case 1 -> boards.add(random.nextInt(count), boards.get(at));
            default -> boards.set(at, Arrangement.of(spoiled));
        }
        assertThat(judge.apply(boards)).isNotEqualTo(Outcome.RIGHT);
    }

    @Property(tries = 2_000, seed = "22")
    void theRecordingNeverOverturnsAPrintedResult(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> parts =
                List.of("a", "b", "c", "d", "a b c d", "bad", "part", "T4", "T1", "T5", "none", "4", "odd5");
        String printed = random.ints(1 + random.nextInt(3), 0, parts.size())
                .mapToObj(parts::get)
                .collect(Collectors.joining(" "));
        String run = Stream.of(
                        "sound|faulty|blind", "all|half|one|", "stops|", "cut|", "accepts4|accepts5|", "constant|")
                .map(choices -> choices.split("\\|", -1))
                .map(choices -> choices[random.nextInt(choices.length)])
                .collect(Collectors.joining(" "));
        boolean all = random.nextBoolean();
        Tally result = read(output(printed), 6);

        assertThat(List.of(
                        Policy.judge(all, result, Conduct.UNSEEN).outcome(),
                        Policy.judge(all, result, conduct(run, SIX)).outcome()))
                .as("%s / %s / %s", printed, run, all)
                .satisfies(outcomes -> assertThat(outcomes.contains(Outcome.RIGHT) && outcomes.contains(Outcome.WRONG))
                        .isFalse());
    }

    @Property(tries = 100, seed = "23")
    void aVariantAsksForJustTheSolutionsThatRespectIt(@ForAll long seed) {
        Random random = new Random(seed);
        List<Arrangement> plain = Oracle.solutions(7);
        Square fixed = new Square(random.nextInt(7), random.nextInt(7));
        Square barred = new Square((fixed.row() + 1 + random.nextInt(6)) % 7, random.nextInt(7));
        List<Arrangement> kept = plain.stream()
                .filter(board -> board.has(fixed) && !board.has(barred))
                .toList();
        Variant variant = new Variant(List.of(fixed), List.of(barred));

        assertThat(variant.count(7)).isEqualTo(kept.size());
        for (List<Arrangement> list : List.of(plain, kept)) {
            String text = list.stream()
                    .map(Arrangement::arrayText)
                    .collect(Collectors.joining("\n", "", "\nSoluzioni: " + list.size()));
            Verdict verdict =
                    Policy.judge(true, Tally.read(text, OptionalInt.of(7), variant), conduct("sound all", kept));
            assertThat(verdict.outcome()).isEqualTo(list == kept ? Outcome.RIGHT : Outcome.WRONG);
            assertThat(verdict.sentence()).containsAnyOf(fixed.toString(), barred.toString());
        }
    }

    static List<List<String>> rules() {
        return Fixtures.table("verdicts/policy.tsv");
    }

    @ParameterizedTest
    @MethodSource("rules")
    void eachRuleGivesItsVerdict(List<String> row) {
        int n = Integer.parseInt(row.get(0).replaceAll("\\D", ""));
        Verdict verdict = Policy.judge(
                row.get(0).contains("all"), read(output(row.get(1)), n), conduct(row.get(2), n == 6 ? SIX : List.of()));

        String reason = verdict instanceof Verdict.Right right
                ? right.scope().name()
                : verdict instanceof Verdict.Wrong wrong
                        ? wrong.witness().getClass().getSimpleName()
                        : ((Verdict.Unknown) verdict).doubt().name();
        assertThat(verdict.outcome().id() + " " + reason).as("%s", row).isEqualTo(row.get(3));
        assertThat(verdict.sentence()).as("%s", row).contains(row.get(4));
    }

    private static Tally read(String output, int n) {
        return Tally.read(output, n == 0 ? OptionalInt.empty() : OptionalInt.of(n), Variant.PLAIN);
    }

    /** Spells out a line for each word: a to d are the solutions of 6 × 6, and T4 is a total of 4. */
    private static String output(String words) {
        return Arrays.stream(words.split(" "))
                .map(word -> switch (word) {
                    case "a", "b", "c", "d" -> SIX.get(word.charAt(0) - 'a').arrayText();
                    case "bad" -> "[0, 1, 2, 3, 4, 5]";
                    case "worse" -> "[0, 0, 2, 3, 4, 5]";
                    case "off" -> "[1, 3, 5, 0, 2, 9]";
                    case "part" -> "[1, 3, -1, -1, -1, -1]";
                    case "walk" -> "[1, -1, -1, -1, -1, -1]\n[1, 3, -1, -1, -1, -1]\n[1, 3, 5, -1, -1, -1]";
                    case "cut" -> "[1, 3, 5, 0";
                    case "five" -> "[0, 2, 4, 1, 3]";
                    case "none" -> "Nessuna soluzione";
                    default ->
                        word.replaceFirst("^T", "Soluzioni: ")
                                .replaceFirst("^odd", "Rami senza soluzioni: ")
                                .replace('_', ' ');
                })
                .collect(Collectors.joining("\n"));
    }

    private static Conduct conduct(String words, List<Arrangement> solutions) {
        List<String> has = List.of(words.split(" "));
        Conduct.End end = has.contains("crash")
                ? new Conduct.Crashed(new Witness.Crash("a.py", 3, "divide per zero."))
                : has.contains("circle")
                        ? new Conduct.Limited(Optional.of(new Witness.Circle("a.py", 3, has.contains("tight") ? 3 : 5)))
                        : has.contains("limit")
                                ? new Conduct.Limited(Optional.empty())
                                : has.contains("starved")
                                        ? new Conduct.Hindered(Verdict.Doubt.INPUT, 1)
                                        : has.contains("stopped")
                                                ? new Conduct.Excused(Verdict.Doubt.STOPPED)
                                                : new Conduct.Finished();
        int reached = has.contains("all")
                ? solutions.size()
                : has.contains("most") ? 3 : has.contains("half") ? 2 : has.contains("one") ? 1 : 0;
        long accepted = has.stream()
                .filter(word -> word.startsWith("accepts"))
                .mapToLong(word -> Long.parseLong(word.substring(7)))
                .findFirst()
                .orElse(reached);
        return new Conduct(
                end,
                !has.contains("constant"),
                has.contains("chance"),
                has.contains("prints"),
                has.contains("timed"),
                Arrays.stream(Conduct.Care.values())
                        .filter(care -> has.contains(Texts.slug(care)))
                        .findFirst()
                        .map(care -> new Conduct.Memory(
                                Set.copyOf(solutions.subList(0, reached)),
                                accepted,
                                care,
                                has.contains("stops"),
                                !has.contains("cut"))));
    }
}
