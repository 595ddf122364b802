package it.ottoregine.text;

import static it.ottoregine.text.Texts.text;
import static org.assertj.core.api.Assertions.assertThat;

import it.ottoregine.store.Progress;
import it.ottoregine.tutor.Activity;
import it.ottoregine.tutor.Chapter;
import it.ottoregine.tutor.Drill;
import it.ottoregine.tutor.Exam;
import it.ottoregine.tutor.Exercise;
import it.ottoregine.tutor.Page;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
    private static final Path TEXTS = Path.of("src/main/resources/it/ottoregine/text");

    @Test
    void everyKeyIsUsedAndEveryUsedKeyExists() throws IOException {
        Set<String> keys = texts().stringPropertyNames();
        String files = keys.stream()
                .map(key -> key.substring(0, key.indexOf('.')))
                .distinct()
                .collect(Collectors.joining("|"));
        Pattern literal = Pattern.compile("\"((?:" + files + ")\\.[a-z.-]*)\"");
        Set<String> used = new TreeSet<>();
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                literal.matcher(Files.readString(source)).results().forEach(match -> used.add(match.group(1)));
            }
        }
        // The course's keys are made from its pages, so the bare prefix vouches for none of them.
        used.removeAll(Set.of("lesson.", "drill."));
        used.addAll(keysOfTheCourse());
        // A literal that ends with a dot is a prefix, completed at run time.
        BiPredicate<String, String> names = (name, key) ->
                name.endsWith(".") ? key.startsWith(name) : key.equals(name) || key.equals(name + "-option");
        assertThat(used.stream().filter(name -> keys.stream().noneMatch(key -> names.test(name, key))))
                .as("missing")
                .isEmpty();
        assertThat(keys.stream().filter(key -> used.stream().noneMatch(name -> names.test(name, key))))
                .as("unused")
                .isEmpty();
    }

    @Test
    void everyTextRendersWithTypographicApostrophes() throws IOException {
        for (String key : texts().stringPropertyNames()) {
            assertThat(text(key, 1, 2, 3, 4, 5, 6, 7)).as(key).isNotBlank().doesNotContain("{", "}", "'");
        }
    }

    @Test
    void wordsAgreeWithTheirNumber() {
        assertThat(text("compare.placed", 1)).isEqualTo("1 regina messa");
        assertThat(text("compare.placed", 15_720L)).isEqualTo("15.720 regine messe");
        assertThat(text("step.rows.few", List.of(8))).isEqualTo("la riga 8");
    }

    @Test
    void anArgumentIsNeverReadAsATemplate() {
        assertThat(text("app.saved", "{0} $1 \\")).isEqualTo("Ho salvato {0} $1 \\.");
    }

    @Test
    void numbersReadTheItalianWay() {
        assertThat(Italian.number(-123_456)).isEqualTo("-123.456");
        assertThat(Italian.power(8, 8)).isEqualTo("8⁸ = 16.777.216");
        assertThat(Italian.power(32, 32)).isEqualTo("32³² ≈ 1,5 × 10⁴⁸");
        assertThat(Italian.number(new BigInteger("9990000000000000"))).isEqualTo("circa 1,0 × 10¹⁶");
        assertThat(Italian.list(List.of("A1", "C2", "E3"))).isEqualTo("A1, C2 ed E3");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|0%", "1|< 0,1%", "661504|3,9%", "16777124|> 99,9%", "16777216|100%"})
    void aShareIsNeverRoundedToNothingOrToEverything(long part, String expected) {
        assertThat(Italian.percent(BigInteger.valueOf(part), BigInteger.valueOf(16_777_216)))
                .isEqualTo(expected);
    }

    private static List<String> keysOfTheCourse() {
        List<String> keys = new ArrayList<>();
        for (Chapter chapter : Chapter.values()) {
            keys.add("lesson." + chapter.id() + ".title");
            for (Page page : chapter.pages(Progress.NONE, new Random(1))) {
                Activity activity = page.activity();
                if (activity.tree().isPresent() && !activity.hasBoard()) {
                    // A traced program asks for the texts of its own lines and questions, and fails without one.
                    keys.add("lesson." + page.id() + ".");
                }
                String parts = activity instanceof Exercise || activity instanceof Exam
                        ? "text"
                        : chapter == Chapter.HUNT
                                ? "text hint done"
                                : activity.choices().isEmpty() ? "text task hint done" : "text task hint done choices";
                Arrays.stream(parts.split(" ")).forEach(part -> keys.add("lesson." + page.id() + "." + part));
            }
        }
        for (Drill drill : Drill.values()) {
            keys.add(drill.key() + ".title");
            keys.add(drill.key() + ".");
        }
        return keys;
    }

    private static Properties texts() throws IOException {
        Properties all = new Properties();
        try (Stream<Path> files = Files.list(TEXTS)) {
            for (Path file : files.toList()) {
                all.load(new StringReader(Files.readString(file)));
            }
        }
        return all;
    }
}
