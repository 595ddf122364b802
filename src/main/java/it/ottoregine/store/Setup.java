package it.ottoregine.store;

import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.explain.Listing;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.search.Strategy;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How the window is set: a screen, a search, a step, and what goes with them.
 *
 * @param asks whether the class is asked before each outcome is shown
 */
public record Setup(
        View view, Problem problem, long step, Stops stops, Listing.Language language, boolean asks, Props props) {
    private static final Map<Listing.Language, String> LANGUAGES = Map.of(
            Listing.Language.PSEUDOCODE,
            "pseudocodice",
            Listing.Language.LOOP,
            "ciclo",
            Listing.Language.JAVA,
            "java",
            Listing.Language.CPP,
            "cpp",
            Listing.Language.PYTHON,
            "python");

    /** In the workshop, the puzzle is the homework's. */
    public Setup {
        if (view == View.LAB) {
            problem = problem.with(props.homework().puzzle(problem.n()))
                    .withAll(props.homework().rules().all());
        }
    }

    public Setup at(long other) {
        return new Setup(view, problem, other, stops, language, asks, props);
    }

    static Setup of(Fields fields) {
        int n = fields.whole("n", Integer.MIN_VALUE, Integer.MAX_VALUE)
                .orElseThrow(() -> Fields.damage("n"))
                .intValue();
        Problem problem = new Problem(
                new Puzzle(n, squares(fields, "regine"), squares(fields, "vietate")),
                fields.string("strategia").map(Strategy::parse).orElse(Strategy.BACKTRACKING),
                fields.flag("tutte", false));
        Fields stops = fields.object("fermate");
        Set<Integer> rows = stops.wholes("righe", 1, n).stream()
                .map(row -> row.intValue() - 1)
                .collect(Collectors.toSet());
        View view = fields.choice("schermata", View.WATCH, View::id);
        Map<String, String> program = fields.object("programma").texts();
        return new Setup(
                view,
                problem,
                fields.whole("passo", 0, Long.MAX_VALUE).orElse(0L),
                new Stops(
                        Set.copyOf(onBoard(stops, "caselle", n)),
                        rows,
                        stops.flag("vicoliCiechi", false),
                        stops.flag("soluzioni", true)),
                fields.choice("linguaggio", Listing.Language.PSEUDOCODE, Setup::idOf),
                fields.flag("chiedi", false),
                new Props(
                        fields.choice("pannello", Panel.LOG, Panel::id),
                        onBoard(fields, "posizione", n),
                        fields.string("pagina").orElse(""),
                        program,
                        view == View.LAB
                                ? Props.program(program, homeworkOf(fields)).homework()
                                : Coursework.DEFAULT,
                        fields.flag("giudica", true)));
    }

    /** A window that saved its pauses but no sizes knew no homework: the board of its scene was another screen's. */
    private static Coursework homeworkOf(Fields scene) {
        return scene.has("fermate") && !scene.has("lati") ? Coursework.DEFAULT : Coursework.of(scene);
    }

    Map<String, Object> fields() {
        Map<String, Object> pauses = new LinkedHashMap<>();
        pauses.put("caselle", names(stops.squares()));
        pauses.put("righe", stops.rows().stream().sorted().map(row -> row + 1).toList());
        pauses.put("vicoliCiechi", stops.deadEnds());
        pauses.put("soluzioni", stops.solutions());
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("schermata", view.id());
        fields.put("pannello", props.panel().id());
        fields.put("linguaggio", idOf(language));
        fields.put("n", problem.n());
        fields.put("regine", names(problem.puzzle().fixed()));
        fields.put("vietate", names(problem.puzzle().barred()));
        fields.put("strategia", problem.strategy().id());
        fields.put("tutte", problem.all());
        fields.put("passo", step);
        fields.put("fermate", pauses);
        fields.put("chiedi", asks);
        switch (view) {
            case FREE -> fields.put("posizione", names(props.queens()));
            case COURSE -> fields.put("pagina", props.page());
            case LAB -> {
                fields.put("programma", props.program());
                fields.putAll(props.homework().fields());
                fields.remove("scheletro");
                fields.put("giudica", props.judged());
            }
            default -> {}
        }
        return fields;
    }

    private static String idOf(Listing.Language language) {
        return requireNonNull(LANGUAGES.get(language));
    }

    private static List<Square> onBoard(Fields fields, String name, int n) {
        List<Square> squares = squares(fields, name);
        if (!squares.stream().allMatch(square -> square.isOn(n))) {
            throw Fields.damage(name);
        }
        return squares;
    }

    static List<Square> squares(Fields fields, String name) {
        return fields.strings(name).stream().map(Square::parse).toList();
    }

    static List<String> names(Collection<Square> squares) {
        return squares.stream().sorted().map(Square::toString).toList();
    }
}
