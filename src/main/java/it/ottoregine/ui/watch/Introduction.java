package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.search.Problem;
import it.ottoregine.store.Progress;
import it.ottoregine.store.View;
import it.ottoregine.text.Italian;
import it.ottoregine.tutor.Chapter;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** What stands in the log's place at step 0: the puzzle, what to press and the way into the course, or back to the page that was left. */
final class Introduction extends VBox {
    private final BooleanProperty declined = new SimpleBooleanProperty();

    Introduction(Desk desk) {
        super(Layout.GAP);
        Label words = Ui.withId(Ui.paragraph("", "reading"), "introduction");
        words.setAlignment(Pos.TOP_LEFT);
        desk.work().problemProperty().map(Problem::n).subscribe(n -> {
            words.setText(text("watch.introduction", Italian.spelled(n), n));
        });
        ObservableValue<Boolean> invites = desk.user()
                .progressProperty()
                .flatMap(progress -> declined.map(no -> !progress.welcomed()
                        || (!no && Chapter.ofPage(progress.resume()).isPresent())));
        Ui.styled(this, "introduction");
        getChildren().addAll(Layout.growing(new Page(words)), Layout.whenNeeded(invites, () -> invitation(desk)));
    }

    private Node invitation(Desk desk) {
        Runnable answered = () -> {
            declined.set(true);
            desk.user().record(Progress::welcoming);
        };
        Button begin = Ui.button("watch.begin", () -> {
            answered.run();
            desk.show(View.COURSE);
        });
        Button notNow = Ui.iconOnly(Ui.button("watch.not-now", answered), Icon.CROSS);
        FittedText words = FittedText.line(14, FontWeight.NORMAL);
        desk.user().progressProperty().subscribe(progress -> {
            Optional<Chapter> left = Chapter.ofPage(progress.resume());
            words.set(
                    left.map(chapter -> text("watch.left-off", chapter.title())).orElse(text("watch.invitation")));
            begin.setText(text(left.isPresent() ? "lesson.resume" : "watch.begin"));
        });
        return Ui.styled(Layout.row(Layout.growing(words), Ui.styled(begin, "accent"), notNow), "welcome");
    }

    /** Shows the words, in a scroll pane from the moment they do not fit: one is slow to build, and seldom needed. */
    private static final class Page extends Region {
        private final Label words;

        Page(Label words) {
            this.words = words;
            getChildren().add(words);
            Layout.elastic(this);
        }

        @Override
        protected void layoutChildren() {
            if (equals(words.getParent()) && words.prefHeight(getWidth()) > getHeight()) {
                getChildren().clear();
                getChildren().add(Layout.scrolling(words));
            }
            getChildren().get(0).resize(getWidth(), getHeight());
        }
    }
}
