package it.ottoregine.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.ottoregine.Fixtures;
import it.ottoregine.Oracle;
import it.ottoregine.board.Arrangement;
import it.ottoregine.text.BadInputException;
import it.ottoregine.verdict.BoardCheck;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadingTest {
    private static final Map<Integer, List<Arrangement>> SOLUTIONS = new HashMap<>();
    private static final String FOUR = "[1, 3, 0, 2]";

    @Property(seed = "11", tries = 4000)
    void whateverIsPrintedIsReadBack(@ForAll long seed) throws IOException {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<Arrangement> boards = boards(random);
        String text = Printers.document(random, boards);
        Charset charset = List.of(
                        UTF_8,
                        StandardCharsets.UTF_16,
                        Charset.forName("x-UTF-16LE-BOM"),
                        Charset.forName("windows-1252"))
                .get(random.nextInt(4));
        byte[] bytes = text.getBytes(charset.newEncoder().canEncode(text) ? charset : UTF_8);
        List<Arrangement> read;
        try {
            read = boards(Reading.of(
                    TextFile.read(new ByteArrayInputStream(bytes), 1), OptionalInt.empty(), OptionalInt.empty()));
        } catch (BadInputException e) {
            throw new AssertionError(e.getMessage() + "\n" + text.replace('\r', '\n'), e);
        }
        assertThat(read).as("%n%s", text.replace('\r', '\n')).isEqualTo(boards);
    }

    @Property(seed = "12", tries = 6000)
    void aMangledTextGivesBoardsOrAMessage(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        StringBuilder text = new StringBuilder(Printers.document(random, boards(random)));
        String noise = "0123456789-[](){}|,;. \n\tQXD♛#/:\"a";
        for (int edits = 1 + random.nextInt(6); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    Math.min(text.length(), at + List.of(0, 1, 1, 30).get(random.nextInt(4))),
                    String.valueOf(noise.charAt(random.nextInt(noise.length())))
                            .repeat(List.of(0, 1, 1, 12).get(random.nextInt(4))));
        }
        try {
            assertThat(boards(read(text.toString())))
                    .allMatch(board -> board.queens().stream().allMatch(queen -> queen.isOn(board.n())));
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).containsPattern("[Ll]inea \\d");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "array([1, 3, 0, 2])",
                "[1. 3. 0. 2.]",
                "[1.0, 3.0, 0.0, 2.0]",
                "['1', '3', '0', '2']",
                "[\n  1,\n  3,\n  0,\n  2\n]",
                "[1 3\n 0 2]",
                "1\n3\n0\n2",
                "{0: 1, 1: 3, 2: 0, 3: 2}",
                "[[0, 1], [1, 3], [2, 0], [3, 2]]",
                "[(0, 1), (1, 3),\n (2, 0), (3, 2)]",
                "Soluzione 1: 1 3 0 2 (26 tentativi)",
                "1. 1 3 0 2",
                "#1 -> 1,3,0,2",
                "[1] 2 4 1 3",
                "Soluzione 1: 2413",
                "riga: 0 1 2 3\ncolonna: 1 3 0 2",
                "{\"n\":4,\"soluzioni\":[[1,3,0,2]],\"passi\":31}",
                "Regina 1: riga 1, colonna 2\nRegina 2: riga 2, colonna 4\nRegina 3: riga 3, colonna 1\nRegina 4: riga 4, colonna 3",
                "colonna 2, riga 1\ncolonna 4, riga 2\ncolonna 1, riga 3\ncolonna 3, riga 4",
                "Regina in b1\nRegina in d2\nRegina in a3\nRegina in c4",
                "[.Q.., ...Q, Q..., ..Q.]",
                ". Q. . \n. . . Q\nQ. . . \n. . Q. ",
                ". Q. . . \n. . . Q. \nQ. . . . \n. . Q. . ",
                ". Q . .\n\n. . . Q\n\nQ . . .\n\n. . Q .",
                "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0",
                "M = {{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}}",
                "int m[4][4] = { {0,1,0,0}, {0,0,0,1}, {1,0,0,0}, {0,0,1,0} };",
                "[ [ 0, 1, 0, 0 ],\n  [ 0, 0, 0, 1 ],\n  [ 1, 0, 0, 0 ],\n  [ 0, 0, 1, 0 ] ]",
                "[ [ 0, 1, 0, 0 ], [ 0, 0, 0, 1 ], [ 1, 0, 0, 0 ], [ 0, 0, 1, 0 ] ]",
                "0100\n0001\n1000\n0010",
                "0;1;0;0\n0;0;0;1\n\n1;0;0;0\n0;0;1;0",
                "1.000e+00 3.000e+00 0.000e+00 2.000e+00",
                "[[False, True, False, False], [False, False, False, True], [True, False, False, False], [False, False, True, False]]",
                "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜",
                "██♛ ██  \n  ██  ♛ \n♛   ██  \n  ██♛ ██",
                "+---------+\n| . Q . . |\n| . . . Q |\n| Q . . . |\n| . . Q . |\n+---------+",
                "┌───┬───┬───┬───┐\n│   │ ♕ │   │   │\n│   │   │   │ ♕ │\n│ ♕ │   │   │   │\n│   │   │ ♕ │   │\n└───┴───┴───┴───┘",
                "| |A|B|C|D|\n|---|---|---|---|---|\n|1| |Q| | |\n|2| | | |Q|\n|3|Q| | | |\n|4| | |Q| |",
                "4 ..Q. 4\n3 Q... 3\n2 ...Q 2\n1 .Q.. 1\n  abcd",
                ";;;;;\n;0;1;0;0;\n;0;0;0;1;\n;1;0;0;0;\n;0;0;1;0;",
                "Riga 1: . Q . .\nRiga 2: . . . Q\nRiga 3: Q . . .\nRiga 4: . . Q .",
                "----\n-Q--\n---Q\nQ---\n--Q-\n----",
                "Soluzione: . Q . .\n. . . Q\nQ . . .\n. . Q .",
                "[1, 3, 0, 2]\n. Q . .\n. . . Q\nQ . . .\n. . Q .",
                "[1, 3, 0, 2]\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0"
            })
    void theseAllMeanTheSameBoard(String text) {
        assertThat(boards(read(text)).stream().map(Arrangement::arrayText)).containsExactly(FOUR);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {
                "[2, 0, 3~Linea 1: la lista non è chiusa",
                "[0, 4, x, 5, 2, 6, 1, 3]~«x»",
                "[0, 4, 7, 5, 2, 6, 1, 9]~il valore 9",
                "[0, 2, -3, 1]~il valore -3",
                ".Q..\\n...Q\\nQ...~3 righe e 4 colonne",
                "0 1 0 0\\n0 0 0 1\\n1 0 0\\n0 0 1 0~Linea 3",
                "2Q1/Q3/3K/1Q2~«K»",
                "2Q1/Q4/3Q/1Q2~«Q4»",
                "1;3;;2~cella vuota",
                "0;1;0;0\\n0;0;0;\\n1;0;0;0\\n0;0;1;0~Linea 2: c’è una cella vuota",
                "*+*+\\n+*+*\\n*+*+\\n+*+*~quale segno",
                "[1, 3, 0, 2]\\n[3, 1, 4, 2]~sia 0 (linea 1) sia 4 (linea 2)",
                "0, 4, 7, 5 2, 6, 1, 3~Linea 1",
                "0 4 7 5 x 6 1 3~Linea 1"
            })
    void whatIsMalformedIsRefusedWithItsLineAndCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace("\\n", "\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void theBaseIsAssumedAloudAndCanBeOverruled() {
        assertThat(read("[1, 3, -1, -1]").notes()).anyMatch(note -> note.contains("ho supposto da 0"));
        assertThat(boards(Reading.of(TextFile.of("1 3 -1"), OptionalInt.of(4), OptionalInt.of(1))))
                .containsExactly(Arrangement.of(0, 2, -1, -1));
    }

    @ParameterizedTest
    @CsvSource({"A1 C2 E3,8", "B1 D2 A3 C4,4", "A1 C2 J3,10", "A1 B1,2"})
    void bareSquaresLieOnEightUnlessTheyNeedMoreOrFillLess(String squares, int side) {
        assertThat(boards(read(squares)))
                .singleElement()
                .extracting(Arrangement::n)
                .isEqualTo(side);
    }

    @Test
    void aLoneNumberUnlikeTheBoardsIsATotalAndIsMentioned() {
        Reading reading = read("04752613\n05726314\n2113\n");
        assertThat(reading.boards()).hasSize(2);
        assertThat(reading.notes()).anyMatch(note -> note.contains("linea 3"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"314", "(2,,3,1)", "2, 0, Q, 3, 1", "20.31", "NaN,0,3,1", "2 0 undefined 1", "#REF!;0;3;1"})
    void aLineThatLooksLikeABoardIsNeverDroppedInSilence(String line) {
        assertThat(read(FOUR + "\n\n" + line).notes()).anyMatch(note -> note.contains("linea 3"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '~',
            value = {"2;0;#DIV/0!;1~#DIV/0!", "2;0;3;#DIV/0!~#DIV/0!", "#N/D;#N/D;3;1~#N/D", "2;Err:502;3;1~Err:502"})
    void aRowWithAnErrorCellIsNamedWithItsCause(String row, String error) {
        Reading reading = read("1;3;0;2\n" + row);
        assertThat(reading.boards()).hasSize(1);
        assertThat(reading.doubtful()).isOne();
        assertThat(reading.notes()).anyMatch(note -> note.contains("Linea 2") && note.contains(error));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "R1 F2",
                "F1 C2\nF2 C4\nF3 C1\nF4 C3",
                "F0 C1\nF1 C3\nF2 C0\nF3 C2",
                "x1 y2, x2 y4, x3 y1, x4 y3",
                "F1C2 F2C4 F3C1 F4C3"
            })
    void lettersThatLabelRowsAndColumnsAreNoSquares(String text) {
        assertThat(read(text).boards())
                .noneMatch(printed -> !Oracle.solutions(4).contains(printed.board()));
    }

    @Test
    void aColourCodeAfterAQueenDoesNotHideTheEncoding() throws IOException {
        byte[] bytes = "·♛··\n···♛\n♛···\n··♛·".replace("♛", "\033[31m♛\033[0m").getBytes(UTF_8);
        TextFile file = TextFile.read(new ByteArrayInputStream(bytes), 1);
        assertThat(boards(Reading.of(file, OptionalInt.empty(), OptionalInt.empty())))
                .containsExactly(Arrangement.of(1, 3, 0, 2));
    }

    @Test
    void queensThatSwingBetweenTwoColumnsAreStillAWrongBoard() {
        assertThat(boards(read("A1 C2 A3 C4"))).containsExactly(Arrangement.of(0, 2, 0, 2));
    }

    @Property(seed = "15", tries = 3000)
    void wrongAndPartialBoardsAmongNoiseAreReadBackOrRefused(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        int n = 4 + random.nextInt(7);
        boolean partial = random.nextBoolean();
        List<Arrangement> boards = new ArrayList<>(List.of(pick(random, n)));
        for (int more = random.nextInt(4); more > 0; more--) {
            int placed = partial ? 2 + random.nextInt(n - 1) : n;
            int[] array = random.nextBoolean()
                    ? pick(random, n).array()
                    : random.ints(n, 0, n).toArray();
            Arrays.fill(array, placed, n, Arrangement.EMPTY);
            boards.add(random.nextInt(boards.size() + 1), Arrangement.of(array));
        }
        String text = Printers.noisy(random, boards, partial);
        try {
            Reading reading = read(text);
            // A first board in the shape of a heading is left out, and named, without a doubt being raised.
            if (reading.doubtful() == 0 && !isHeading(boards.get(0))) {
                assertThat(boards(reading)).as("%n%s", text).isEqualTo(boards);
            } else {
                assertThat(boards).as("%n%s", text).containsSubsequence(boards(reading));
            }
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).as("%n%s", text).containsPattern("[Ll]inea \\d");
        }
    }

    @Test
    void eachSampleIsReadAsItsTitleSays() {
        SoftAssertions samples = new SoftAssertions();
        for (String sample :
                String.join("\n", Fixtures.lines("outputs/kinds.txt")).split("(?m)^@@ ")) {
            String[] parts = sample.split("\n", 2);
            if (parts.length == 2) {
                samples.assertThat(status(parts[1])).as(sample).matches(parts[0].split(" => ", -1)[1]);
            }
        }
        samples.assertAll();
    }

    @Test
    void aColumnOfNumberingIsNotPartOfTheLists() {
        assertThat(boards(read("1;1;3;0;2\n2;2;0;3;1"))).isEqualTo(Oracle.solutions(4));
    }

    @Test
    void gridsWithNothingBetweenThemAreCutIntoBoards() {
        List<Arrangement> all = Oracle.solutions(10);
        String text = all.stream()
                .flatMap(board -> board.queens().stream())
                .map(queen -> ".".repeat(queen.column()) + "Q" + ".".repeat(9 - queen.column()))
                .collect(Collectors.joining("\n"));
        assertThat(boards(read(text))).isEqualTo(all);
        assertThat(read(text).firstRowOnTop()).isTrue();
    }

    @Test
    void theLimitsHoldAndAreNamed() {
        IntFunction<String> diagonal =
                n -> Arrays.toString(IntStream.range(0, n).toArray());
        assertThat(BoardCheck.on(read(diagonal.apply(100_000)).boards().get(0)).conflicts())
                .hasSize(100);
        assertThatThrownBy(() -> read(diagonal.apply(100_001))).hasMessageContaining("100.000");
        assertThatThrownBy(() -> TextFile.read(new ByteArrayInputStream(new byte[(1 << 20) + 1]), 1))
                .hasMessageContaining("1 MB");
    }

    /** Returns a few different boards with one queen in each row and each column, right or wrong. */
    private static List<Arrangement> boards(Random random) {
        int n = 4 + random.nextInt(9);
        return Stream.generate(() -> {
                    List<Integer> columns =
                            new ArrayList<>(IntStream.range(0, n).boxed().toList());
                    Collections.shuffle(columns, random);
                    return Arrangement.of(
                            columns.stream().mapToInt(Integer::intValue).toArray());
                })
                .limit(1 + random.nextInt(3))
                .distinct()
                .toList();
    }

    private static boolean isHeading(Arrangement board) {
        return board.queens().stream()
                .allMatch(queen ->
                        queen.column() - board.array()[0] == queen.row() * (board.array()[1] - board.array()[0]));
    }

    private static Arrangement pick(Random random, int n) {
        List<Arrangement> all = SOLUTIONS.computeIfAbsent(n, Oracle::solutions);
        return all.get(random.nextInt(all.size()));
    }

    /** Returns each board's side and the initial of its verdict, as in "4s 8e", or the refusal. */
    private static String status(String text) {
        try {
            return read(text).boards().stream()
                    .map(printed -> printed.board().n()
                            + BoardCheck.on(printed).status().id().substring(0, 1))
                    .collect(Collectors.joining(" "));
        } catch (BadInputException refusal) {
            return refusal.getMessage();
        }
    }

    private static List<Arrangement> boards(Reading reading) {
        return reading.boards().stream().map(Printed::board).toList();
    }

    private static Reading read(String text) {
        return Reading.of(TextFile.of(text), OptionalInt.empty(), OptionalInt.empty());
    }
}
