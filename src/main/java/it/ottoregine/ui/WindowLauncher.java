package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.Start;
import it.ottoregine.text.BadInputException;
import it.ottoregine.ui.kit.FilePicker;
import it.ottoregine.ui.kit.Fonts;
import it.ottoregine.ui.model.UserState;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX, shows the window, and returns when it has been closed. */
public final class WindowLauncher {
    /** Held here, because a logger that nothing refers to is collected together with its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private WindowLauncher() {}

    /** Refuses, with a message that points to the command line, if there is no display or no toolkit. */
    public static void open(Start start) {
        if (System.getProperty("os.name").startsWith("Linux")
                && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank()) {
            throw new BadInputException("cli.no-display");
        }
        // JavaFX would rather be on the module path, but works as well from one jar.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<UserState> user = CompletableFuture.supplyAsync(
                () -> new UserState(ConfigFolder::usual), work -> new Thread(work).start());
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> closed.completeExceptionally(error));
        startToolkit(() -> {
            // JavaFX would print what is thrown here, and live on with no window.
            try {
                show(user.join(), start, () -> closed.complete(true));
            } catch (RuntimeException | Error e) {
                apologise(e, () -> closed.completeExceptionally(e));
            }
        });
        // This thread has nothing else to do while the other reads the stylesheet.
        Fonts.load();
        closed.join();
        user.join().close();
    }

    private static void show(UserState user, Start start, Runnable onClose) {
        Stage stage = new Stage();
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> onClose.run());
        MainWindow window = new MainWindow(stage, user, FilePicker.system(stage), start);
        stage.show();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> Platform.runLater(() -> window.showError(error)));
    }

    /** Uses nothing of the app but its texts, since any other part may be what failed. */
    private static void apologise(Throwable error, Runnable then) {
        try {
            Application.setUserAgentStylesheet(Application.STYLESHEET_MODENA);
            Alert alert =
                    new Alert(Alert.AlertType.ERROR, text("cli.unexpected", error), new ButtonType(text("app.close")));
            alert.setTitle(text("app.name"));
            alert.setHeaderText(text("app.cannot-start"));
            alert.showAndWait();
        } finally {
            then.run();
        }
    }

    private static void startToolkit(Runnable then) {
        PrintStream errors = System.err;
        // When it cannot start, JavaFX prints stack traces of its own before it throws.
        System.setErr(new PrintStream(OutputStream.nullOutputStream(), true, UTF_8));
        try {
            Platform.startup(then);
        } catch (RuntimeException | LinkageError e) {
            throw new BadInputException(
                    String.valueOf(e.getMessage()).contains("DISPLAY") ? "cli.no-display" : "cli.no-toolkit");
        } finally {
            System.setErr(errors);
        }
    }
}
