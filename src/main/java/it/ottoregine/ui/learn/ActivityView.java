package it.ottoregine.ui.learn;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.tutor.Activity;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.ui.board.ArrayView;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.FeedbackView;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** Runs one {@link Activity}: its board and array, its prompt, the controls for answering, and the feedback. */
final class ActivityView {
    private final BoardView board;
    private final ArrayView array;
    private final Label prompt;
    private final FeedbackView feedback;
    private final TextField words = Ui.named(new TextField(), "play.answer");
    private final FlowPane controls = Layout.flow();
    private final Button hint = Ui.button("play.hint-button", Icon.BULB, this::hint);
    private final List<Node> forDecision =
            List.of(Ui.button("play.back", Icon.BACK, () -> act(Activity::goBack)), hint);
    private final List<Node> forWords =
            List.of(words, Ui.styled(Ui.button("play.check", this::submit), "accent"), hint);
    private final Button previous = Ui.button("watch.previous", Icon.PREVIOUS, () -> step(-1));
    private final Button next = Ui.styled(Ui.button("watch.next", Icon.NEXT, () -> step(1)), "accent");
    private final Button onward = Ui.styled(Ui.button("lesson.next-question", () -> step(1)), "accent");
    private final Runnable onChange;
    private @Nullable Activity activity;
    private BooleanSupplier projected = () -> false;

    ActivityView(String id, UserState user, Runnable onChange) {
        this.onChange = onChange;
        board = new BoardView(id + "-board", user, true);
        array = new ArrayView(board);
        prompt = Ui.withId(Ui.paragraph("", "prompt"), "prompt");
        feedback = new FeedbackView("feedback");
        board.setOnChoose(square -> act(current -> current.click(square)));
        words.setOnAction(event -> submit());
        words.setPromptText(text("play.answer"));
    }

    /** Says when the keys are a teacher's, so that a question must not take them. */
    void setProjected(BooleanSupplier test) {
        projected = test;
    }

    BoardView board() {
        return board;
    }

    ArrayView array() {
        return array;
    }

    /** Returns the prompt, the controls and the feedback, from the top. */
    List<Node> dialogue() {
        return List.of(prompt, controls, feedback);
    }

    Optional<Arrangement> queens() {
        return Optional.ofNullable(activity).flatMap(Activity::array);
    }

    void start(Activity started) {
        activity = started;
        words.clear();
        feedback.show(Feedback.NONE);
        act(current -> Feedback.NONE);
        if (started.input() != Activity.Input.WORDS) {
            rest(started);
        }
    }

    void step(int direction) {
        if (activity != null && activity.canStep(direction)) {
            act(current -> current.step(direction));
        }
    }

    /** Does something to the activity, and shows what came of it. */
    void act(Function<Activity, Feedback> action) {
        Activity current = activity;
        if (current == null) {
            return;
        }
        Feedback said = action.apply(current);
        // A click that means nothing now leaves the last words on show.
        if (!said.equals(Feedback.NONE)) {
            feedback.show(said);
        }
        board.show(current.diagram());
        Layout.show(array, current.array().isPresent() && current.tree().isEmpty());
        current.watched().ifPresentOrElse(array::show, () -> current.array().ifPresent(array::show));
        prompt.setText(Ui.unbroken(current.prompt()));
        showControls(current);
        onChange.run();
    }

    /** The answer that was being typed keeps the keyboard. */
    private void hint() {
        act(Activity::hint);
        if (words.getScene() != null) {
            words.requestFocus();
            words.end();
        }
    }

    private void submit() {
        act(current -> current.answer(words.getText()));
    }

    private void showControls(Activity current) {
        List<Node> wanted = switch (current.input()) {
            case SQUARE -> List.of(hint);
            case DECISION -> forDecision;
            case WORDS -> forWords;
            case STEPS -> List.of(previous, next, hint);
            case CHOICE ->
                Stream.concat(current.choices().stream().map(this::choice), Stream.of(hint))
                        .toList();
            case ONWARD -> List.of(onward);
            case NONE, CODE -> List.of();
        };
        if (current.input() != Activity.Input.STEPS && current.canStep(-1)) {
            wanted = Stream.concat(wanted.stream(), Stream.of(previous)).toList();
        }
        Layout.show(hint, current.hasHints());
        previous.setDisable(!current.canStep(-1));
        next.setDisable(!current.canStep(1));
        Layout.show(controls, !wanted.isEmpty());
        if (!ids(controls.getChildren()).equals(ids(wanted))) {
            boolean focused = controls.isFocusWithin();
            controls.getChildren().setAll(wanted);
            words.clear();
            if (current.input() == Activity.Input.WORDS && !projected.getAsBoolean()) {
                words.requestFocus();
            } else if (current.input() == Activity.Input.ONWARD) {
                onward.requestFocus();
            } else if (focused) {
                rest(current);
            }
        }
    }

    /** Puts the keyboard where the arrows step. */
    private void rest(Activity current) {
        (current.hasBoard() ? board : prompt).requestFocus();
    }

    private Node choice(String answer) {
        Button button = new Button(answer);
        button.setWrapText(true);
        if (answer.matches(".*[(\\[].*")) {
            Ui.styled(button, "mono");
        }
        button.setId("choice-" + Integer.toHexString(answer.hashCode()));
        button.setOnAction(event -> act(current -> current.answer(answer)));
        return button;
    }

    private static List<String> ids(List<Node> nodes) {
        return nodes.stream().map(Node::getId).toList();
    }
}
