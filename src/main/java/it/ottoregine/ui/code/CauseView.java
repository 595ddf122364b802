package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.mend.Edit;
import it.ottoregine.workshop.mend.Suspects.Suspect;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Under a verdict: the decision behind its wrong step, and a proved hint that is given away in three stages. */
public final class CauseView extends VBox {
    private final Runner runner;
    private final Query search = new Query();
    private final Label cause = Ui.withId(Ui.paragraph(""), "cause");
    private final Label hint = Ui.withId(Ui.paragraph(""), "mend");
    private final Button inside = Ui.styled(Ui.labelled(new Button(), "lab.look-inside"), "slim");
    private final Button ask = Ui.styled(Ui.labelled(new Button(), "mend.ask"), "slim");
    private final Button next = Ui.styled(Ui.withId(Ui.labelled(new Button(), "mend.stop"), "mend-next"), "slim");
    private final HBox causeRow = Layout.row(Layout.growing(cause), inside, ask);
    private final HBox hintRow = Layout.row(Layout.growing(hint), next);
    private Runnable onHelp = () -> {};
    private int failed;

    CauseView(Runner runner) {
        super(3);
        this.runner = runner;
        Ui.styled(this, "reasons").getChildren().addAll(causeRow, hintRow);
        setMinHeight(USE_PREF_SIZE);
        Layout.when(causeRow.visibleProperty().or(hintRow.visibleProperty()), this);
        clear();
    }

    /** Sets who is told when a hint is given. */
    public void setOnHelp(Runnable listener) {
        onHelp = listener;
    }

    void show(Trial trial, Mender mender) {
        clear();
        cause.setText(runner.document()
                .names()
                .hide(trial.cause().map(Cause::sentence).orElse(text("mend.offer"))));
        inside.setOnAction(
                event -> trial.cause().ifPresent(found -> runner.view().goInto(found.call())));
        ask.setOnAction(event -> seek(mender));
        Layout.show(inside, trial.cause().isPresent());
        Layout.show(ask, true);
        Layout.show(causeRow, Mender.applies(trial));
    }

    void clear() {
        search.cancel();
        Layout.show(causeRow, false);
        Layout.show(hintRow, false);
    }

    /** A hint's line numbers, and the place of a cause, hold only for the text that ran. A hint being copied stays. */
    void edited() {
        boolean revealed = hintRow.isVisible() && !next.isVisible();
        clear();
        Layout.show(hintRow, revealed);
    }

    private void seek(Mender mender) {
        IntConsumer progress = count -> {
            failed = count;
            say(text("mend.searching", count), "mend.stop", () -> {
                search.cancel();
                Layout.show(hintRow, false);
                Layout.show(ask, true);
            });
        };
        progress.accept(0);
        Layout.show(hintRow, true);
        Layout.show(ask, false);
        search.run(
                fx -> mender.search(count -> fx.execute(() -> progress.accept(count))),
                found -> found.ifPresentOrElse(this::reveal, () -> conclude(text("mend.none", failed))),
                this::conclude);
    }

    private void reveal(Suspect mend) {
        onHelp.run();
        Edit edit = mend.edit();
        UnaryOperator<String> placed = words -> runner.document().files().size() > 1
                ? text("mend.in-file", words, mend.file().name())
                : words;
        say(placed.apply(text("mend.function", mend.function())), "mend.which-line", () -> {
            runner.turnTo(mend.file().name());
            runner.editor().point(edit.line());
            say(
                    text(edit.kind() == Edit.Kind.ADD ? "mend.line-added" : "mend.line", Integer.toString(edit.line())),
                    "mend.show",
                    () -> conclude(edit.sentence()));
        });
    }

    private void say(String words, String key, Runnable action) {
        hint.setText(runner.document().names().hide(words));
        next.setText(text(key));
        next.setOnAction(event -> action.run());
        Layout.show(next, true);
    }

    private void conclude(String words) {
        hint.setText(runner.document().names().hide(words));
        Layout.show(next, false);
    }
}
