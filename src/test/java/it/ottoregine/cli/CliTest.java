package it.ottoregine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import it.ottoregine.Fixtures;
import it.ottoregine.Main;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Start;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class CliTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<Start> opened = new ArrayList<>();
    private byte[] input = new byte[0];

    static List<List<String>> counters() {
        return Fixtures.table("reference/counters.tsv");
    }

    static List<List<String>> samples() {
        return Fixtures.table("inputs/expected.tsv");
    }

    @ParameterizedTest
    @MethodSource("counters")
    void countersAreTheReferenceOnes(List<String> row) {
        int status = run("risolvi --formato json --strategia " + row.get(0) + " -n " + row.get(1) + " --regine="
                + row.get(2) + " --vietate=" + row.get(3) + (row.get(4).equals("si") ? " --tutte" : ""));
        JsonArray solutions = json().getAsJsonArray("soluzioni");
        assertThat(Stream.of("passi", "tentativi", "posate", "scartate", "tolte", "escluse")
                        .map(key -> json().get(key).getAsString()))
                .isEqualTo(row.subList(6, 12));
        assertThat(solutions).hasSize(Integer.parseInt(row.get(5)));
        assertThat(solutions.isEmpty() ? "" : solutions.get(0).toString())
                .isEqualTo(row.get(12).replace(" ", ""));
        assertThat(status).isEqualTo(solutions.isEmpty() ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({"backtracking,--tutte", "forward-checking,--tutte", "permutazioni,--da=0"})
    void tracesAreTheReferenceOnes(String strategy, String option) {
        assertThat(run("traccia -n 4 --formato json --strategia " + strategy + " " + option))
                .isZero();
        List<JsonObject> steps = out.toString()
                .lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
        assertThat(steps).allMatch(step -> !step.remove("testo").getAsString().isBlank());
        assertThat(steps)
                .isEqualTo(Fixtures.lines("reference/trace-4-" + strategy + ".jsonl").stream()
                        .map(JsonParser::parseString)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"--da 7 --a 8,7 8", "--da 981 --a 5000,981 982", "--da 99999999999999999999999,982", "--a 1,0 1"})
    void aRangeIsInclusiveAndEndsWithTheSearch(String range, String steps) {
        run("traccia " + range);
        assertThat(out.toString().lines().map(line -> line.substring(0, line.indexOf('.'))))
                .containsExactly(steps.split(" "));
    }

    @Test
    void csvSuitsItalianExcelAndHoldsNoFormula() {
        run("traccia -n 4 --tutte --vietate A1 --formato csv");
        assertThat(out.toString())
                .startsWith("\ufeffpasso;azione;casella;")
                .contains("\r\n1;scarta;A1;;;sì;;[-1, -1, -1, -1];64;Scarto A1")
                .doesNotContainPattern("(^|[;\\n])\"?[-=+@]");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void samplesMeanWhatTheyShouldHoweverTheyAreSaved(List<String> row) throws IOException {
        byte[] original = Files.readAllBytes(Fixtures.path("inputs/" + row.get(0)));
        String text = new String(original, row.get(0).contains("utf16") ? StandardCharsets.UTF_16 : UTF_8)
                .replace("\ufeff", "")
                .replaceAll("\r?\n", "\r\n");
        for (byte[] saved : List.of(
                original,
                ("\ufeff" + text).getBytes(UTF_8),
                ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE),
                text.getBytes("windows-1252"))) {
            input = saved;
            assertThat(run("verifica - --formato json")).isEqualTo(Integer.parseInt(row.get(1)));
            if (!row.get(1).equals("2")) {
                JsonArray boards = json().getAsJsonArray("disposizioni");
                assertThat(boards).hasSize(Integer.parseInt(row.get(2)));
                assertThat(boards.get(0).getAsJsonObject().getAsJsonArray("regine"))
                        .map(JsonElement::getAsString)
                        .containsExactly(row.get(3).split(" "));
            }
        }
    }

    @Test
    void verificaJudgesOnlyTheBoardsOfAnUntidyOutput() throws IOException {
        for (List<String> row : Fixtures.table("outputs/expected.tsv")) {
            input = Files.readAllBytes(Fixtures.path("outputs/" + row.get(0)));
            int status = run(("verifica - --formato json " + row.get(1)).strip());
            boolean rightlyRefused = status == 2 && row.get(6).equals("yes");
            assertThat(status).as(row.get(0)).isEqualTo(rightlyRefused ? 2 : Integer.parseInt(row.get(2)));
            if (status != 2) {
                JsonObject summary = json().getAsJsonObject("riepilogo");
                assertThat(List.of("soluzioni", "incomplete", "errate"))
                        .as(row.get(0))
                        .map(key -> summary.get(key).getAsString())
                        .isEqualTo(row.subList(3, 6));
            }
        }
    }

    @Test
    void verificaCountsMissingSolutionsAsWrongOnlyWithTutte() {
        input = "[1, 3, 0, 2]".getBytes(UTF_8);
        assertThat(run("verifica -")).isZero();
        assertThat(run("verifica - --tutte")).isOne();
    }

    @Test
    void classeGivesProgramsAndOutputsTheSameKeys(@TempDir Path handIns) throws IOException {
        Files.copy(Fixtures.path("programs/p02.java"), handIns.resolve("a.java"));
        Files.copy(Fixtures.path("inputs/array-wrong.txt"), handIns.resolve("b.txt"));
        assertThat(run("classe " + handIns + " -n 8 --formato json")).isOne();
        assertThat(err.toString()).isEmpty();
        assertThat(json().getAsJsonArray("studenti"))
                .hasSize(2)
                .map(JsonElement::getAsJsonObject)
                .allSatisfy(student -> {
                    assertThat(student.keySet()).contains("nome", "linguaggio", "n", "variabile", "esito", "soluzioni");
                    assertThat(student.getAsJsonObject("errore").get("tipo").getAsString())
                            .isEqualTo("conflitto");
                });
    }

    @Test
    void riparaPrintsASolutionOrGivesUp() {
        for (String format : List.of("testo", "json")) {
            assertThat(run("ripara -n 2000 --seme 5 --formato " + format)).isZero();
            input = out.toString().getBytes(UTF_8);
            assertThat(run("verifica - -n 2000")).isZero();
        }
        assertThat(run("ripara -n 3 --formato json")).isOne();
        assertThat(json().keySet()).containsExactly("n", "array", "mosse");
    }

    @Test
    void verificaReadsWhatRisolviPrints() {
        for (String format : List.of("testo", "json", "fen")) {
            run("risolvi --tutte --formato " + format);
            input = out.toString().getBytes(UTF_8);
            assertThat(run("verifica -")).isZero();
            assertThat(out.toString()).contains("92 disposizioni: 92 soluzioni diverse");
        }
    }

    @Test
    void fundamentalSolutionsAreCountedOnlyOnAPlainBoard() {
        run("conta --formato json --thread 1");
        assertThat(json()).hasToString("{\"n\":8,\"soluzioni\":92,\"fondamentali\":12}");
        assertThat(run("conta --formato json --regine a1,c2")).isZero();
        assertThat(json()).hasToString("{\"n\":8,\"soluzioni\":0}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "risolvi -n 33|da 1 a 32",
                "risolvi -n otto|«otto»",
                "risolvi -n -4|«-4»",
                "risolvi -n|Dopo -n",
                "risolvi -n 4 -n 5|più di una volta",
                "risolvi --boh|«--boh»",
                "risolvi --strategia x|forward-checking",
                "risolvi --formato csv|fen",
                "risolvi --regine A1,C3|A1 e C3",
                "risolvi --regine A1 --vietate a1|A1 è su una casella vietata",
                "risolvi --vietate I9|I9",
                "risolvi --regine 4B|«4B»",
                "risolvi --tutte=boh|«--tutte=boh»",
                "traccia --da 9 --a 3|dopo l’ultimo",
                "traccia --da -1|«-1»",
                "conta -n 23|22",
                "conta --thread 0|«0»",
                "verifica|Manca il file",
                "verifica manca.txt|«manca.txt»",
                "verifica - --base 2|«2»",
                "scheda|-o",
                "scheda -o manca/s.pdf|cartella",
                "tracia|«tracia»",
                "--passo x|«x»",
                "-n 4 a.regine|contiene già"
            })
    void badInputGetsOneItalianMessage(String arguments, String message) {
        assertThat(run(arguments)).isEqualTo(2);
        assertThat(out.toString()).isEmpty();
        assertThat(err.toString()).hasLineCount(1).contains(message).doesNotContain("imprevisto");
    }

    @Test
    void theWindowGetsItsPuzzleOrItsFile() {
        run("-n 6 --tutte --passo 40");
        Cli.run(
                List.of(
                        "--passo",
                        "3",
                        Fixtures.path("lessons/version-1.regine").toString()),
                terminal(out),
                opened::add);
        assertThat(opened.get(0).lesson())
                .isEqualTo(Lesson.of(Problem.classic(6).withAll(true), 40));
        assertThat(opened.get(1).lesson().scenes().get(0).setup())
                .matches(lesson -> lesson.step() == 3 && lesson.problem().strategy() == Strategy.FORWARD_CHECKING);
    }

    @Test
    void aDamagedLessonIsToldInTheWindowTooAndNeverBecomesAPdf(@TempDir Path folder) throws IOException {
        Path lesson = Files.writeString(folder.resolve("x.regine"), "{\"versione\": 99}");
        assertThat(Cli.run(List.of(lesson.toString()), terminal(out), opened::add))
                .isEqualTo(2);
        assertThat(opened.get(0).trouble().orElseThrow())
                .contains("più recente")
                .isEqualTo(err.toString().strip());
        assertThat(Cli.run(List.of("scheda", "-o", lesson.toString()), terminal(out), opened::add))
                .isEqualTo(2);
        assertThat(lesson).content().contains("versione");
    }

    @Test
    void helpNamesEveryOption() {
        Map.of(
                        "traccia",
                        new TraceCommand(),
                        "risolvi",
                        new SolveCommand(),
                        "conta",
                        new CountCommand(),
                        "verifica",
                        new VerifyCommand(),
                        "classe",
                        new ClassCommand(),
                        "ripara",
                        new RepairCommand(),
                        "scheda",
                        new WorksheetCommand(),
                        "",
                        new WindowCommand(opened::add))
                .forEach((name, command) -> {
                    assertThat(run((name + " --help").strip())).isZero();
                    assertThat(out.toString())
                            .contains(new CommandLine(command)
                                    .getCommandSpec()
                                    .optionsMap()
                                    .keySet())
                            .doesNotContain("{");
                });
        run("--version");
        assertThat(out.toString()).matches("Otto Regine \\d+\\.\\d+\\.\\d+\\s+");
    }

    @Test
    void aClosedPipeEndsAnEndlessTraceQuietly() throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "traccia",
                        "-n",
                        "30")
                .start();
        try (BufferedReader reader = process.inputReader(UTF_8)) {
            assertThat(reader.readLine()).contains("La scacchiera è vuota");
        }
        assertThat(process.getErrorStream().readAllBytes()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aConsoleGetsOnlyTheCharactersItHas() throws IOException {
        new PlainWriter(out, StandardCharsets.US_ASCII).write("c’è 8⁵ ≈ «[0, …]»");
        assertThat(out.toString()).isEqualTo("c'e' 8^5 ~ \"[0, ...]\"");
    }

    private int run(String arguments) {
        out.getBuffer().setLength(0);
        return Cli.run(List.of(arguments.split(" ")), terminal(out), opened::add);
    }

    private Terminal terminal(Writer output) {
        return new Terminal(new ByteArrayInputStream(input), output, err, false);
    }

    private JsonObject json() {
        return JsonParser.parseString(out.toString()).getAsJsonObject();
    }
}
