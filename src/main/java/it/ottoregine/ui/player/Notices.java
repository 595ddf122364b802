package it.ottoregine.ui.player;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Player;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** What a player has to say beyond its step, when it has anything: a summary, or the progress of a long jump. */
public final class Notices extends VBox {
    public Notices(Player<?> player) {
        BooleanBinding hasNotice = player.noticeProperty().isNotEmpty();
        setMinHeight(Region.USE_PREF_SIZE);
        getChildren()
                .addAll(
                        Layout.whenNeeded(hasNotice, () -> notice(player)),
                        Layout.whenNeeded(player.jumpingProperty(), () -> jump(player)));
        Layout.when(hasNotice.or(player.jumpingProperty()), this);
    }

    private static Node notice(Player<?> player) {
        Label notice = Ui.withId(Ui.paragraph("", "notice"), "notice");
        notice.textProperty().bind(player.noticeProperty());
        return notice;
    }

    private static Node jump(Player<?> player) {
        ProgressBar progress = Ui.withId(new ProgressBar(0), "jump-progress");
        progress.setPrefWidth(90);
        FittedText reached = FittedText.line(14, FontWeight.NORMAL);
        Runnable update = () -> {
            // An indeterminate bar animates for as long as it is one, even out of sight.
            progress.setProgress(player.jumpingProperty().get() ? player.jumpProgress() : 0);
            reached.set(text("watch.jumping", player.stepsProperty().get()));
        };
        player.stepsProperty().subscribe(steps -> update.run());
        player.jumpingProperty().subscribe(jumping -> update.run());
        return Ui.styled(
                Layout.row(progress, Layout.growing(reached), Ui.button("watch.cancel-jump", player::pause)),
                "notice",
                "tools");
    }
}
