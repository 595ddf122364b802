package it.ottoregine.ui;

import it.ottoregine.store.Lesson;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FilePicker;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.model.UserState;
import java.time.Duration;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Puts together what is in the window: the header over the current screen, under the dialogs. */
public final class MainWindow {
    private static final Duration SCOUTING_TIME = Duration.ofSeconds(3);

    private final Navigator navigator;
    private final Desk desk;
    private boolean showingError;

    /** Fills a shell, and shows a lesson in it. */
    public MainWindow(Shell shell, FilePicker picker, Lesson lesson) {
        shell.prepareForControls();
        UserState user = shell.user();
        SolverModel model = new SolverModel(lesson.problem(), SCOUTING_TIME);
        model.speedProperty().bindBidirectional(user.speedProperty());
        BorderPane frame = Ui.styled(new BorderPane(), "frame");
        frame.setMinSize(0, 0);
        Overlay overlay = new Overlay(frame);
        BooleanProperty presenting = new SimpleBooleanProperty();
        navigator = new Navigator(frame, show -> new Desk(model, user, overlay, picker, show), presenting);
        desk = navigator.desk();
        FileActions files = new FileActions(navigator);
        frame.setTop(Layout.when(
                presenting.not(), new Header(navigator, AppMenu.of(navigator, files, shell.zoom(), presenting))));

        Stage stage = shell.stage();
        new KeyPolicy(navigator, files, shell.zoom(), presenting).install(stage.getScene());
        Drops.accept(stage.getScene(), navigator, files);
        followPresentation(stage, presenting);
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            navigator.close();
            model.close();
        });
        user.warningProperty().subscribe(words -> {
            if (!words.isEmpty()) {
                overlay.tell(words);
            }
        });
        shell.fill(overlay);
        frame.requestFocus();
        files.show(lesson);
    }

    /** Returns what the screens share. */
    public Desk desk() {
        return desk;
    }

    /** Returns the screen on show. */
    public Screen screen() {
        return navigator.current();
    }

    /** Tells the user of a bug, with details to copy. One that keeps recurring is told once. */
    public void showError(Throwable error) {
        if (!showingError) {
            showingError = true;
            desk.model().pause();
            InfoDialogs.error(desk.overlay(), error, () -> showingError = false);
        }
    }

    /** The presentation is "Osserva" on the whole screen, and ends if either of those does. */
    private void followPresentation(Stage stage, BooleanProperty presenting) {
        // Presenter remotes send Esc, which must not end it.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        presenting.subscribe((before, now) -> {
            if (now) {
                navigator.show(Screen.Id.WATCH);
            }
            stage.setFullScreen(now);
        });
        stage.fullScreenProperty().subscribe((before, now) -> presenting.set(now));
        navigator.currentProperty().subscribe(id -> presenting.set(presenting.get() && id == Screen.Id.WATCH));
    }
}
