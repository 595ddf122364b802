package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.SolverModel;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** What goes between the array and the side panel when there is any: the teacher's note, a summary, a long jump. */
final class Notices extends VBox {
    private static final double TALLEST_NOTE = 84;

    Notices(SolverModel model, StringProperty note, BooleanProperty presenting) {
        BooleanProperty noteRead = new SimpleBooleanProperty();
        note.subscribe(words -> noteRead.set(false));
        BooleanBinding hasNote = note.isNotEmpty().and(noteRead.not()).and(presenting.not());
        BooleanBinding hasNotice = model.noticeProperty().isNotEmpty();
        setSpacing(Layout.GAP);
        setMinHeight(Region.USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Layout.whenNeeded(hasNote, () -> note(note, noteRead)),
                        Layout.whenNeeded(hasNotice, () -> notice(model)),
                        Layout.whenNeeded(model.jumpingProperty(), () -> jump(model)));
        Layout.when(hasNote.or(hasNotice).or(model.jumpingProperty()), this);
    }

    private static Node note(StringProperty note, BooleanProperty read) {
        Label words = Ui.withId(Ui.paragraph(""), "note");
        words.textProperty().bind(note);
        ScrollPane page =
                Layout.growing(Layout.scrolling(new VBox(Ui.label(text("watch.note"), "small-heading"), words)));
        page.prefViewportHeightProperty()
                .bind(Bindings.min(TALLEST_NOTE, words.heightProperty().add(20)));
        page.setMinHeight(Region.USE_PREF_SIZE);
        return Ui.styled(
                Layout.row(page, Ui.iconOnly(Ui.button("watch.close-note", () -> read.set(true)), Icon.CROSS)),
                "notice",
                "tools");
    }

    private static Node notice(SolverModel model) {
        Label notice = Ui.withId(Ui.paragraph("", "notice"), "notice");
        notice.textProperty().bind(model.noticeProperty());
        return notice;
    }

    private static Node jump(SolverModel model) {
        ProgressBar progress = Ui.withId(new ProgressBar(0), "jump-progress");
        progress.setPrefWidth(90);
        FittedText reached = FittedText.line(14, FontWeight.NORMAL);
        Runnable update = () -> {
            // An indeterminate bar animates for as long as it is one, even out of sight.
            progress.setProgress(model.jumpingProperty().get() ? model.jumpProgress() : 0);
            reached.set(text("watch.jumping", model.extentProperty().get().steps()));
        };
        model.extentProperty().subscribe(extent -> update.run());
        model.jumpingProperty().subscribe(jumping -> update.run());
        return Ui.styled(
                Layout.row(progress, Layout.growing(reached), Ui.button("watch.cancel-jump", model::pause)),
                "notice",
                "tools");
    }
}
