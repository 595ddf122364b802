package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Start;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.FilePicker;
import it.ottoregine.ui.kit.Fonts;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Saver;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.UserState;
import it.ottoregine.ui.model.Workspace;
import it.ottoregine.workshop.program.Language;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Puts together what is in the window: the header over the current screen, under the dialogs. */
public final class MainWindow {

    private final Navigator navigator;
    private final Desk desk;
    private boolean showingError;

    /** Fills a stage, which the caller then shows. */
    public MainWindow(Stage stage, UserState user, FilePicker picker, Start start) {
        Themes.prepare();
        Workspace work = new Workspace(start.lesson().scenes().get(0).setup().problem());
        work.search().speedProperty().bindBidirectional(user.speedProperty());
        Fonts.load();
        BorderPane frame = Ui.styled(new BorderPane(), "frame");
        frame.setMinSize(0, 0);
        Overlay overlay = new Overlay(frame);
        Zoom zoom = new Zoom(overlay, user.zoomProperty());
        Saver saver = new Saver(picker, overlay);
        navigator = new Navigator(frame, show -> new Desk(work, user, overlay, picker, saver, show));
        desk = navigator.desk();

        Presenter presenter = new Presenter(navigator);
        LessonFiles lessons = new LessonFiles(desk, presenter);
        Commands commands = commands(zoom);
        presenter.offer(commands);
        lessons.offer(commands);
        new FileActions(navigator).offer(commands);
        navigator.setOnLesson(lessons::open);
        presenter.open(start.lesson());
        start.file().ifPresent(file -> {
            if (Language.of(file.toString()).isPresent()) {
                navigator.showLab().open(file);
            } else {
                lessons.keepIn(file);
            }
        });
        addBars(frame, zoom, commands, AppMenu.of(navigator, commands, lessons));
        // Last, because in a scene each new node is styled on its own, which is slow.
        Shell.wrap(stage, user, zoom, navigator.leftWatch());
        new KeyPolicy(navigator, commands).install(stage.getScene());
        Drops.accept(stage.getScene(), navigator, lessons);
        followPresentation(stage, work.presentingProperty());
        stage.setOnCloseRequest(event -> {
            event.consume();
            lessons.giveUp(() -> new Farewell(desk, stage::hide).ask());
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            navigator.close();
            work.close();
            user.setOnWarning(tooLate -> {});
        });
        frame.requestFocus();

        user.setOnWarning(overlay::warn);
        start.trouble().ifPresent(overlay::warn);
    }

    private void addBars(BorderPane frame, Zoom zoom, Commands commands, Button menu) {
        Workspace work = desk.work();
        BooleanProperty presenting = work.presentingProperty();
        ObservableValue<Boolean> hasLesson = work.lesson().stateProperty().map(state -> state.size() > 0);
        frame.setTop(new VBox(
                Layout.when(presenting.not(), new Header(navigator, menu)),
                Layout.whenNeeded(hasLesson, () -> new SceneBar(work.lesson(), commands))));
        frame.setBottom(Layout.whenNeeded(presenting, () -> new RemoteBar(navigator, commands)));
        Runnable makeRoom = () -> zoom.setNeeds(presenting.get(), hasLesson.getValue() ? SceneBar.HEIGHT : 0);
        Ui.onChange(makeRoom, presenting, hasLesson);
        makeRoom.run();
        presenting.subscribe(now -> frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("presenting"), now));
        desk.user()
                .easyProperty()
                .subscribe(now -> frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("easy"), now));
    }

    private Commands commands(Zoom zoom) {
        Overlay overlay = desk.overlay();
        BooleanProperty presenting = desk.work().presentingProperty();
        Commands commands = new Commands();
        commands.offer(Command.ZOOM_IN, () -> overlay.tell(zoom.change(1)));
        commands.offer(Command.ZOOM_OUT, () -> overlay.tell(zoom.change(-1)));
        commands.offer(Command.ZOOM_RESET, () -> overlay.tell(zoom.change(0)));
        commands.offer(Command.PRESENT, () -> presenting.set(!presenting.get()));
        commands.offer(Command.HELP, () -> InfoDialogs.help(overlay));
        commands.offer(Command.ABOUT, () -> InfoDialogs.about(overlay));
        return commands;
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
            System.getLogger("otto-regine").log(System.Logger.Level.ERROR, text("app.error-title"), error);
            desk.work().search().pause();
            InfoDialogs.error(desk.overlay(), error, () -> showingError = false);
        }
    }

    /** A presentation fills the screen, and ends when the window stops doing so. */
    private static void followPresentation(Stage stage, BooleanProperty presenting) {
        // Presenter remotes send Esc, which must not end it.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreenExitHint("");
        presenting.subscribe((before, now) -> stage.setFullScreen(now));
        // A Mac's green button fills the screen too, and asks for no presentation.
        stage.fullScreenProperty().subscribe((before, now) -> presenting.set(presenting.get() && now));
    }
}
