package it.ottoregine.ui.compare;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Combinatorics;
import it.ottoregine.board.Puzzle;
import it.ottoregine.count.Effort;
import it.ottoregine.explain.Phrases;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Strategy;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** The table of the five strategies on the current puzzle, and the funnel from all boards down to backtracking. */
final class Figures {
    private static final Duration TIME_FOR_EACH = Duration.ofSeconds(2);
    private static final String PENDING = "…";

    private final BarTable table =
            new BarTable("table", List.of(text("compare.table.columns").split(";")));
    private final Funnel funnel = new Funnel(4);
    private final Label tableTitle = Ui.paragraph("", "subheading");
    private final Label funnelTitle = Ui.paragraph("", "subheading", "funnel-title");
    private final Query query = new Query();

    Region tableCard() {
        return Layout.card(tableTitle, table, Ui.paragraph(text("compare.table.note"), "muted", "small"));
    }

    Region funnelCard() {
        return Layout.card(funnelTitle, Layout.growing(funnel));
    }

    /** Fills in the figures as they come, the quickest strategies first, and then runs {@code then}. */
    void measure(Problem problem, Runnable then) {
        int n = problem.n();
        tableTitle.setText(
                text(problem.all() ? "compare.table.all" : "compare.table.first", Phrases.puzzle(problem.puzzle())));
        funnelTitle.setText(text("compare.funnel.title", n));
        table.rescale();

        for (Strategy strategy : Strategy.values()) {
            table.set(strategy.ordinal(), List.of(strategy.title(), PENDING, PENDING, PENDING), BigInteger.ZERO, false);
        }
        stage(0, "choose", n, Combinatorics.choose(n * n, n));
        stage(1, "rows", n, Puzzle.plain(n).arrangements());
        stage(2, "lines", n, Combinatorics.ordered(n, n));
        funnel.set(3, text("compare.funnel.search"), "", PENDING, BigInteger.ZERO, false);
        query.run(
                fx -> {
                    for (int i = Strategy.values().length - 1; i >= 0; i--) {
                        Effort work = Effort.measure(problem.with(Strategy.values()[i]), TIME_FOR_EACH);
                        fx.execute(() -> show(work));
                    }
                    return Effort.measure(Problem.classic(n).withAll(true), TIME_FOR_EACH);
                },
                work -> {
                    funnel.set(
                            3,
                            text("compare.funnel.search"),
                            text("compare.funnel.partial"),
                            figure(work, work.placed()),
                            work.placed(),
                            work.source() == Effort.Source.TOO_LONG);
                    then.run();
                },
                tableTitle::setText);
    }

    void cancel() {
        query.cancel();
    }

    private void stage(int row, String name, int n, BigInteger count) {
        funnel.set(
                row,
                text("compare.funnel." + name),
                text("compare.funnel.kind." + name, n, n * n, Italian.superscript(n)),
                Italian.number(count),
                count,
                false);
    }

    private void show(Effort work) {
        Strategy strategy = work.problem().strategy();

        table.set(
                strategy.ordinal(),
                List.of(strategy.title(), figure(work, work.placed()), figure(work, work.attempts()), source(work)),
                work.placed(),
                work.source() == Effort.Source.TOO_LONG);
    }

    private static String figure(Effort work, BigInteger count) {
        return work.source() == Effort.Source.TOO_LONG ? text("compare.at-least", count) : Italian.number(count);
    }

    private static String source(Effort work) {
        return text("compare.source." + Texts.slug(work.source()));
    }
}
