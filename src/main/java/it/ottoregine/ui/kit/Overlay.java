package it.ottoregine.ui.kit;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.BadInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Dialogs and short notices, drawn inside the window so that they share its zoom and its theme. */
public final class Overlay extends StackPane {
    private static final double WIDTH = 560;
    private static final int NOTICE_SECONDS = 5;

    private static final double ABOVE_THE_CONTROLS = 116;

    private final Node content;
    private final Deque<Node> dialogs = new ArrayDeque<>();
    private final Label notice = Ui.withId(Ui.paragraph("", "toast"), "toast");
    private String work = "";
    private final PauseTransition noticeTime = new PauseTransition(Duration.seconds(NOTICE_SECONDS));

    public Overlay(Node content) {
        this.content = content;
        notice.setVisible(false);
        notice.setMaxWidth(WIDTH);
        notice.setMouseTransparent(true);
        notice.setViewOrder(-1);
        setAlignment(notice, Pos.BOTTOM_CENTER);
        setMargin(notice, new Insets(0, 0, ABOVE_THE_CONTROLS, 0));
        noticeTime.setOnFinished(event -> showWork(work));
        getChildren().addAll(content, notice);
    }

    /** Shows a few words for a few seconds. */
    public void tell(String words) {
        notice.setText(words);
        notice.setVisible(true);
        noticeTime.playFromStart();
    }

    /** Shows a few words until further notice; no words take them away, unless something else is being told. */
    public void showWork(String words) {
        boolean telling = noticeTime.getStatus() == Animation.Status.RUNNING;
        work = words;
        if (!words.isEmpty() || !telling) {
            noticeTime.stop();
            notice.setText(words);
            notice.setVisible(!words.isEmpty());
        }
    }

    /** Closes the menus and the pop-overs. Each is a window of its own, which would cover a dialog and take its keys. */
    public static void closePopups() {
        List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide);
    }

    /** Shows a message that waits to be read. */
    public void warn(String words) {
        open(text("app.attention"), Ui.withId(Ui.paragraph(words), "message"));
    }

    /** Asks before doing something that cannot be undone. */
    public void confirm(String question, String actionKey, Runnable action) {
        open(text("app.confirm"), Ui.paragraph(question), Ui.button(actionKey, () -> {
            close();
            action.run();
        }));
    }

    /** Asks what to do with work that is not saved. {@code save} is given what to run once it is. */
    public void askToSave(String question, Consumer<Runnable> save, Runnable then) {
        Button keep = Ui.button("app.save", () -> {
            close();
            save.accept(then);
        });
        open(
                text("app.unsaved-title"),
                Ui.paragraph(question),
                Ui.styled(keep, "accent"),
                Ui.button("app.discard", () -> {
                    close();
                    then.run();
                }));
    }

    /** Shows a form. If the action refuses what was typed, the form stays, with the reason. */
    public void form(String title, Region fields, String actionKey, Runnable action) {
        Label problem = Ui.withId(Ui.paragraph("", "bad"), "form-problem");
        Button submit = Ui.styled(Ui.labelled(new Button(), actionKey), "accent");
        submit.setOnAction(event -> {
            Node dialog = dialogs.peek();
            try {
                action.run();
                close(dialog);
            } catch (BadInputException e) {
                problem.setText(e.getMessage());
            }
        });
        submit.setDefaultButton(true);
        open(title, Layout.column(fields, Layout.when(problem.textProperty().isNotEmpty(), problem)), submit);
    }

    /** Shows a dialog, with a button that closes it after those given. */
    public void open(String title, Region body, Button... actions) {
        closePopups();
        Button close = Ui.button(actions.length == 0 ? "app.close" : "app.cancel", this::close);
        HBox buttons = Layout.row(Layout.spacer());
        buttons.getChildren().addAll(actions);
        buttons.getChildren().add(close);
        body.setPadding(new Insets(2, 4, 2, 2));
        ScrollPane scrolling = Layout.scrollingPast(() -> Double.MAX_VALUE, body);
        double width = Math.max(WIDTH, body.getPrefWidth());
        VBox card = Ui.styled(Layout.card(Ui.paragraph(title, "heading"), scrolling, buttons), "dialog");
        card.setMaxSize(width, Region.USE_PREF_SIZE);

        card.setMinHeight(0);
        card.setAccessibleRole(AccessibleRole.DIALOG);
        card.setAccessibleText(title);
        StackPane dialog = Ui.styled(new StackPane(card), "scrim");
        top().setDisable(true);
        dialogs.push(dialog);
        getChildren().add(dialog);
        // A warning can come just after the window has closed, and taken its colours with it.
        if (getScene() != null
                && getScene().getWindow() != null
                && getScene().getWindow().isShowing()) {
            dialog.applyCss();
        }
        Objects.requireNonNullElse(body.lookup(".text-input"), close).requestFocus();
    }

    public boolean hasDialog() {
        return !dialogs.isEmpty();
    }

    /** Closes the topmost dialog. */
    public void close() {
        close(dialogs.peek());
    }

    /** Closes the dialog that holds a node, even from under another. */
    public void closeAround(Node part) {
        List.copyOf(dialogs).stream()
                .filter(dialog ->
                        Stream.iterate(part, Objects::nonNull, Node::getParent).anyMatch(dialog::equals))
                .forEach(this::close);
    }

    private void close(@Nullable Node dialog) {
        dialogs.remove(dialog);
        getChildren().remove(dialog);
        top().setDisable(false);
        top().requestFocus();
    }

    private Node top() {
        return Objects.requireNonNullElse(dialogs.peek(), content);
    }
}
