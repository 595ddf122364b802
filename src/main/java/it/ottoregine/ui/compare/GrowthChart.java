package it.ottoregine.ui.compare;

import static it.ottoregine.text.Texts.text;
import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Puzzle;
import it.ottoregine.count.Effort;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Tips;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Side;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** How the queens put for all solutions grow with n, on a log scale. Points appear as they are worked out. */
final class GrowthChart extends VBox {
    private static final int SMALLEST = 4;
    private static final int LARGEST = 16;
    private static final int TOP_POWER = 20;
    private static final Duration TIME_FOR_EACH = Duration.ofSeconds(2);

    private final Map<Strategy, XYChart.Series<Number, Number>> lines = new EnumMap<>(Strategy.class);
    private final Map<Strategy, Integer> gaveUpAt = new EnumMap<>(Strategy.class);
    private final Label note = Ui.withId(Ui.paragraph(text("compare.growth.working"), "muted", "small"), "growth-note");
    private final Query query = new Query();
    private final Deque<Problem> toDo = new ArrayDeque<>();

    GrowthChart() {
        NumberAxis sizes = new NumberAxis(text("compare.growth.x"), SMALLEST, LARGEST, 1);
        NumberAxis powers = new NumberAxis(0, TOP_POWER, 4);
        sizes.setMinorTickVisible(false);
        powers.setMinorTickVisible(false);
        powers.setTickLabelFormatter(new NumberAxis.DefaultFormatter(powers) {
            @Override
            public String toString(Number power) {
                return power.intValue() == 0 ? "1" : "10" + Italian.superscript(power.intValue());
            }
        });
        LineChart<Number, Number> chart = Ui.named(new LineChart<>(sizes, powers), "compare.growth.title");
        chart.setAnimated(false);
        chart.setAlternativeRowFillVisible(false);
        chart.setHorizontalZeroLineVisible(false);
        chart.setLegendSide(Side.RIGHT);
        Layout.growing(chart);
        chart.setMinHeight(200);
        for (Strategy strategy : Strategy.values()) {
            XYChart.Series<Number, Number> line = new XYChart.Series<>();
            line.setName(strategy.title());
            lines.put(strategy, line);
            chart.getData().add(line);
        }
        IntStream.rangeClosed(SMALLEST, LARGEST)
                .forEach(n -> Arrays.stream(Strategy.values())
                        .forEach(strategy -> toDo.add(new Problem(Puzzle.plain(n), strategy, true))));
        Ui.styled(this, "card-box");
        getChildren().addAll(Ui.paragraph(text("compare.growth.title"), "subheading"), chart, note);
    }

    /** Goes on from where it was stopped. */
    void resume() {
        toDo.removeIf(problem -> gaveUpAt.containsKey(problem.strategy()));
        Problem next = toDo.peek();
        if (next == null) {
            List<String> limits = gaveUpAt.entrySet().stream()
                    .map(limit -> text("compare.growth.limit", limit.getKey().title(), limit.getValue()))
                    .toList();
            note.setText(text("compare.growth.note")
                    + (limits.isEmpty() ? "" : " " + Ui.unbroken(text("compare.growth.too-long", limits))));
            return;
        }
        query.run(() -> Effort.byFormula(next).orElseGet(() -> Effort.measure(next, TIME_FOR_EACH)), work -> {
            toDo.remove();
            plot(work);
            resume();
        });
    }

    void cancel() {
        query.cancel();
    }

    private void plot(Effort work) {
        Problem problem = work.problem();
        if (work.source() == Effort.Source.TOO_LONG) {
            gaveUpAt.put(problem.strategy(), problem.n());
            return;
        }
        XYChart.Data<Number, Number> point =
                new XYChart.Data<>(problem.n(), Math.log10(work.placed().doubleValue()));
        requireNonNull(lines.get(problem.strategy())).getData().add(point);
        String words = text("compare.growth.point", problem.strategy().title(), problem.n(), work.placed());
        point.getNode().accessibleTextProperty().bind(new SimpleStringProperty(words));
        Tips.explain(point.getNode(), words);
    }
}
