package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.SolverModel;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** What goes between the array and the side panel when there is any: the teacher's note, a long jump, a summary. */
final class Notices extends VBox {
    private static final double TALLEST_NOTE = 84;

    Notices(Desk desk, StringProperty note, BooleanProperty presenting) {
        SolverModel model = desk.model();
        Label noteText = Ui.withId(Ui.paragraph(""), "note");
        noteText.textProperty().bind(note);
        ScrollPane noteScroll =
                Ui.growing(Ui.scrolling(new VBox(Ui.label(text("watch.note"), "small-heading"), noteText)));
        noteScroll
                .prefViewportHeightProperty()
                .bind(Bindings.min(TALLEST_NOTE, noteText.heightProperty().add(20)));
        noteScroll.setMinHeight(Region.USE_PREF_SIZE);
        BooleanProperty noteRead = new SimpleBooleanProperty();
        note.subscribe(words -> noteRead.set(false));
        HBox noteCard = Ui.styled(
                Ui.row(noteScroll, Ui.iconOnly(Ui.button("watch.close-note", () -> noteRead.set(true)), Icon.CROSS)),
                "notice",
                "tools");

        Label notice = Ui.withId(Ui.paragraph("", "notice"), "notice");
        notice.textProperty().bind(model.noticeProperty());

        ProgressBar progress = Ui.withId(new ProgressBar(0), "jump-progress");
        progress.setPrefWidth(90);
        FittedText reached = FittedText.line(14, FontWeight.NORMAL);
        Runnable showProgress = () -> {
            // An indeterminate bar animates for as long as it is one, even out of sight.
            progress.setProgress(model.jumpingProperty().get() ? model.jumpProgress() : 0);
            reached.set(text("watch.jumping", model.extentProperty().get().steps()));
        };
        model.extentProperty().when(model.jumpingProperty()).subscribe(extent -> showProgress.run());
        model.jumpingProperty().subscribe(jumping -> showProgress.run());
        HBox jump = Ui.styled(
                Ui.row(progress, Ui.growing(reached), Ui.button("watch.cancel-jump", model::pause)), "notice", "tools");

        BooleanBinding hasNote = note.isNotEmpty().and(noteRead.not()).and(presenting.not());
        BooleanBinding hasNotice = model.noticeProperty().isNotEmpty();
        setSpacing(Ui.GAP);
        setMinHeight(Region.USE_PREF_SIZE);
        getChildren()
                .addAll(Ui.when(hasNote, noteCard), Ui.when(hasNotice, notice), Ui.when(model.jumpingProperty(), jump));
        Ui.when(hasNote.or(hasNotice).or(model.jumpingProperty()), this);
    }
}
