package it.ottoregine.tutor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import it.ottoregine.board.Square;
import it.ottoregine.explain.Diagram;
import it.ottoregine.store.Progress;
import it.ottoregine.workshop.BlindRun;
import it.ottoregine.workshop.LineRun;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ChallengeTest {
    private static final Tools TOOLS = Tools.system();

    static Stream<Language> languages() {
        return Template.COURSE_LANGUAGES.stream();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyStageRefusesItsStarterAndTakesItsSolution(Language language) {
        assumeTrue(TOOLS.has(language));
        Stream.of(Chapter.PROGRAM, Chapter.WRITE, Chapter.SCHEME)
                .flatMap(ChallengeTest::challenges)
                .toList()
                .parallelStream()
                .forEach(challenge -> {
                    Sheet sheet = challenge.sheet(Template.of(language), Optional.empty());
                    Challenge.Attempt first = challenge.attempt(sheet, sheet.starter(), TOOLS);
                    assertThat(first.execution().errors()).isEmpty();
                    assertThat(challenge.accept(first).tone())
                            .as(first.feedback().words())
                            .isEqualTo(Feedback.Mood.WRONG);
                    Feedback said = challenge.accept(challenge.attempt(sheet, sheet.solution(), TOOLS));
                    assertThat(challenge.isDone())
                            .as("%s: %s", challenge.prompt(), said)
                            .isTrue();
                });
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyHuntHasItsFaultAtTheStepThatTheRulesGive(Language language) {
        assumeTrue(TOOLS.has(language));
        // Worked out by hand on 4 × 4: the wrong queen, or the safe square that is passed over.
        List<String> squares = List.of("A2", "D2", "D2");
        List<Challenge> hunts = challenges(Chapter.HUNT).toList();
        IntStream.range(0, squares.size()).parallel().forEach(i -> {
            Challenge hunt = hunts.get(i);
            Template template = Template.of(language);
            Sheet sheet = hunt.sheet(template, Optional.empty());
            Challenge.Attempt faulty = hunt.attempt(sheet, sheet.starter(), TOOLS);
            Fault fault = faulty.trial().orElseThrow().fault().orElseThrow();
            assertThat(fault.square().map(Square::toString).orElse(""))
                    .as(fault.sentence())
                    .isEqualTo(squares.get(i));
            BlindRun blind = new BlindRun(faulty.trial().orElseThrow().recording());
            assertThat(LongStream.rangeClosed(0, blind.steps())
                            .mapToObj(blind::at)
                            .flatMap(move ->
                                    Stream.concat(Stream.of(move), blind.linesAfter(move).orElseThrow().stream())))
                    .allSatisfy(moment -> {
                        assertThat(moment.caption().sentence()).doesNotContain("minacc", "è sicura");
                        assertThat(moment.diagram().squares(Diagram.Kind.ATTACKER))
                                .isEmpty();
                    });
            assertThat(hunt.accept(faulty).words()).doesNotContain("Passo");
            assertThat(hunt.point(fault.step().orElseThrow() - 1).words()).contains("vai avanti");
            assertThat(hunt.point(fault.step().orElseThrow()).words()).startsWith("Trovato!");
            assertThat(hunt.isDone()).isFalse();
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "Math.abs(colonna - regine[r])#colonna - regine[r]#2 × 2, con regine = [1, -1], sicura(1, 0) risponde vero",
                "d == riga - r#d == 1 || d == 2#3 × 3, con regine = [0, -1, -1], sicura(1, 2) risponde falso",
                "r < riga#r < riga + N + 1#linea",
                "int r = 0#int r = Math.max(0, riga - 1)#3 × 3, con regine = [0, 2, -1], sicura(2, 0) risponde vero",
                "r < riga#r <= riga#regine = [0, 0], sicura(0, 0) risponde falso. Ma nessuna regina delle righe precedenti",
                "return true;#if (true) {#ogni { abbia la sua }",
                "return true;#return true#punto e virgola"
            })
    void aWrongSafeGetsTheSmallestBoardOnWhichItIsWrong(String right, String wrong, String said) {
        Challenge stage = challenges(Chapter.WRITE).findFirst().orElseThrow();
        Sheet sheet = stage.sheet(Template.of(Language.JAVA), Optional.empty());
        assertThat(stage.attempt(sheet, sheet.solution().replace(right, wrong), TOOLS)
                        .feedback()
                        .words())
                .contains(said);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "1#return true;##2 × 2, con regine = [-1, -1], metti(0) risponde falso. A1 è sicura",
                "1#return false;#return true;#regine = [0, -1], metti(1) risponde vero. Ma nella riga 2 non c’è",
                "1#int colonna = 0#int colonna = 1#la regina è in B1, mentre la prima casella sicura è A1",
                "1#regine[riga] = colonna;#System.out.print(colonna + 7);#ha stampato:",
                "3#if (risolvi(riga + 1))#if (risolvi(riga + 1) && false)#stampa 92 soluzioni: doveva fermarsi"
            })
    void aWrongStageIsToldWhatThePageAskedFor(int page, String right, String wrong, String said) {
        Challenge stage = challenges(Chapter.WRITE).toList().get(page);
        Sheet sheet = stage.sheet(Template.of(Language.JAVA), Optional.empty());
        String part = sheet.solution().replace(right, Objects.toString(wrong, ""));

        assertThat(stage.attempt(sheet, part, TOOLS).feedback().words()).contains(said);
    }

    @ParameterizedTest
    @MethodSource("languages")
    void theSmallestCaseIsSteppedThroughBesideItsBoard(Language language) {
        assumeTrue(TOOLS.has(language));
        Challenge stage = challenges(Chapter.WRITE).findFirst().orElseThrow();
        Sheet sheet = stage.sheet(Template.of(language), Optional.empty());
        LineRun run = stage.attempt(sheet, sheet.solution().replace("d == 0", "d < 0"), TOOLS)
                .plain()
                .orElseThrow();

        ProgramMoment last = run.at(run.steps() - 1);
        assertThat(last.diagram().squares(Diagram.Kind.ATTACKER)).containsExactly(new Square(0, 0));
        assertThat(last.stack().get(0).variables().get())
                .extracting(variable -> variable.name() + variable.rows())
                .contains("riga[[1]]", "colonna[[0]]", "regine[[0, -1]]");
    }

    @Test
    void aHintMendsTheStudentsOwnLinesAndPassesThePage() {
        assumeTrue(TOOLS.has(Language.PYTHON));
        Challenge stage = challenges(Chapter.WRITE).toList().get(3);
        Sheet sheet = stage.sheet(Template.of(Language.PYTHON), Optional.empty());
        String part = sheet.solution().replace("range(N)", "range(N - 1)");
        Trial trial = stage.attempt(sheet, part, TOOLS).trial().orElseThrow();

        assertThat(stage.mender(sheet, part, trial, TOOLS)
                        .search(count -> {})
                        .orElseThrow()
                        .edit()
                        .source())
                .isEqualTo(sheet.with(sheet.solution()).text());
    }

    @Test
    void aPythonFunctionThatReturnsNothingIsToldSo() {
        assumeTrue(TOOLS.has(Language.PYTHON));
        Challenge stage = challenges(Chapter.WRITE).findFirst().orElseThrow();
        Sheet sheet = stage.sheet(Template.of(Language.PYTHON), Optional.empty());

        assertThat(stage.attempt(sheet, sheet.solution().replace("return True", ""), TOOLS)
                        .feedback()
                        .words())
                .contains("manca un return");
    }

    @Test
    void aTotalThatIsOnlyTypedInAndCoinsNeverPutBackDoNotPass() {
        Challenge count = challenges(Chapter.WRITE).toList().get(4);
        Sheet sheet = count.sheet(Template.of(Language.JAVA), Optional.empty());
        count.accept(count.attempt(sheet, sheet.starter().replace("return 0", "return 92"), TOOLS));
        assertThat(count.isDone()).isFalse();
        Challenge coins = challenges(Chapter.SCHEME).findFirst().orElseThrow();
        Sheet purse = coins.sheet(Template.of(Language.JAVA), Optional.empty());
        assertThat(coins.attempt(purse, purse.solution().replace("presa[i] = false;", ""), TOOLS)
                        .feedback()
                        .words())
                .contains("segnate in «presa»");
    }

    @Test
    void aRightFunctionIsNotBlamedForTheStudentsOwnSafe() {
        Template template = Template.of(Language.JAVA);
        Challenge row = challenges(Chapter.WRITE).toList().get(1);
        Sheet sheet = row.sheet(template, Optional.of(template.piece("safe").replace("r < riga", "r <= riga")));
        String writesFirst = sheet.solution().replace("if (sicura", "regine[riga] = colonna; if (sicura");

        assertThat(row.attempt(sheet, writesFirst, TOOLS).feedback().words()).contains("correggi «sicura»");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "factorial#return 1;#return 0;#fattoriale(1) risponde 0. Doveva rispondere 1.",
                "factorial#return n * fattoriale(n - 1);#int p = 1; while (n > 1) p *= n--; return p;#non chiama sé stessa",
                "allowed# || riquadro##permessa(0, 0, 2) risponde vero. Ma la cifra 2 c’è già in [1][1], nello stesso riquadro",
                "sudoku#griglia[riga][colonna] = 0;##risponde falso. Eppure una soluzione c’è",
                "sudoku#k == 16#k == 15#la cella [3][3] vale 0",
                "sudoku#!= 0#< 0#risponde falso",
                "sudoku#permessa(riga, colonna, cifra)#true#quella cifra c’è anche",
                "maze#mappa[r][c] = 0;##qualche cella che non sta sul percorso",
                "maze# || cerca(r - 1, c)##Eppure all’uscita si arriva",
                "maze#!= 0#== 1#si interrompe",
                "maze#mappa[r][c] = 0;#mappa[r][c] = 3;#lo schema è sempre lo stesso"
            })
    void otherProblemsAreJudgedByWhatTheFunctionDoes(String name, String right, String changed, String said) {
        Challenge stage = Stream.of(Chapter.PROGRAM, Chapter.SCHEME)
                .flatMap(chapter -> chapter.pages(Progress.NONE, new Random(1)).stream())
                .filter(page -> page.id().endsWith("." + name))
                .map(page -> (Challenge) page.activity())
                .findFirst()
                .orElseThrow();
        Sheet sheet = stage.sheet(Template.of(Language.JAVA), Optional.empty());
        Challenge.Attempt attempt =
                stage.attempt(sheet, sheet.solution().replace(right, Objects.toString(changed, "")), TOOLS);

        assertThat(attempt.feedback().words()).contains(said);
        assertThat(attempt.plain().orElseThrow().steps()).isGreaterThan(1);
    }

    private static Stream<Challenge> challenges(Chapter chapter) {
        return chapter.pages(Progress.NONE, new Random(1)).stream()
                .map(Page::activity)
                .filter(Challenge.class::isInstance)
                .map(Challenge.class::cast);
    }
}
