package it.ottoregine.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.ottoregine.store.ConfigFolder;
import it.ottoregine.store.Lesson;
import it.ottoregine.text.BadInputException;
import it.ottoregine.ui.kit.FilePicker;
import it.ottoregine.ui.model.UserState;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX, shows the window, and returns when it has been closed. */
public final class Launcher {
    /** Held here, because a logger that nothing refers to is collected together with its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Refuses, with a message that points to the command line, if there is no display or no toolkit. */
    public static void open(Lesson lesson) {
        if (System.getProperty("os.name").startsWith("Linux")
                && Objects.requireNonNullElse(System.getenv("DISPLAY"), "").isBlank()) {
            throw new BadInputException("cli.no-display");
        }
        // JavaFX would rather be on the module path, but works as well from one jar.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        CompletableFuture<UserState> user = CompletableFuture.supplyAsync(
                () -> new UserState(ConfigFolder.usualPlace()), work -> new Thread(work).start());
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> closed.completeExceptionally(error));
        startToolkit(() -> {
            Stage stage = new Stage();
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(true));
            Shell shell = new Shell(stage, user.join());
            Opening.show(shell, lesson.problem().puzzle(), () -> {
                MainWindow window = new MainWindow(shell, FilePicker.system(stage), lesson);
                Thread.setDefaultUncaughtExceptionHandler(
                        (thread, error) -> Platform.runLater(() -> window.showError(error)));
            });
        });
        closed.join();
        user.join().close();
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
