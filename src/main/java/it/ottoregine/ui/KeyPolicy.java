package it.ottoregine.ui;

import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Overlay;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/**
 * Decides, for the whole window, who gets a key. Text fields keep theirs, and so does a control that the user has
 * reached with Tab; otherwise a key gives its {@link Command} to the current screen, whatever was clicked last, or else
 * to the window.
 */
final class KeyPolicy {
    private static final Set<Command> ZOOM = EnumSet.of(Command.ZOOM_IN, Command.ZOOM_OUT, Command.ZOOM_RESET);
    private static final Set<Command> EVEN_WHILE_TYPING = EnumSet.of(
            Command.HELP,
            Command.PRESENT,
            Command.OPEN,
            Command.SAVE,
            Command.ADD_SCENE,
            Command.NEXT_ROW,
            Command.RUN);
    /** On some layouts these have no key code of their own, so they are read as characters too. */
    private static final Map<String, Command> BY_CHARACTER =
            Map.of("+", Command.ZOOM_IN, "-", Command.ZOOM_OUT, "0", Command.ZOOM_RESET);

    private final Navigator navigator;
    private final Commands window;
    private final Overlay overlay;
    private final BooleanProperty presenting;
    /** Set by Tab, and cleared by the mouse. */
    private final BooleanProperty byKeyboard = new SimpleBooleanProperty();

    private boolean usedOnPress;

    KeyPolicy(Navigator navigator, Commands window) {
        this.navigator = navigator;
        this.window = window;
        overlay = navigator.desk().overlay();
        presenting = navigator.desk().work().presentingProperty();
    }

    void install(Scene scene) {
        byKeyboard.subscribe(
                now -> scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("by-keyboard"), now));
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> byKeyboard.set(false));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            byKeyboard.set(byKeyboard.get() || event.getCode() == KeyCode.TAB);
            usedOnPress = pressed(event, scene.getFocusOwner());
            if (usedOnPress) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!usedOnPress) {
                zoomFor(event, event.getCharacter()).ifPresent(window::run);
            }
        });
    }

    private boolean pressed(KeyEvent event, @Nullable Node focused) {
        KeyCode key = event.getCode();
        Optional<Command> asked = Command.of(event).or(() -> zoomFor(event, event.getText()));
        if (asked.filter(ZOOM::contains).isPresent()) {
            return give(asked.get());
        }
        if (key == KeyCode.TAB && focused instanceof TextArea && !event.isControlDown()) {
            // A note has no use for a tab character, and few people know that Ctrl+Tab leaves it.
            focused.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, event.isShiftDown(), true, false, false));
            return true;
        }
        if (overlay.hasDialog()) {
            if (key == KeyCode.ESCAPE) {
                overlay.close();
            }
            return key == KeyCode.ESCAPE;
        }
        boolean remote = key == KeyCode.PAGE_DOWN || key == KeyCode.PAGE_UP;
        // A remote has no other keys, so only a text of many lines keeps these, and not in a presentation.
        if (asked.filter(EVEN_WHILE_TYPING::contains).isPresent()
                || (remote && (focused instanceof TextField || presenting.get()) && asked.isPresent())) {
            return give(asked.get());
        }
        if (focused instanceof TextInputControl || focused instanceof CodeArea || isChoosing(focused)) {
            return false;
        }
        if ((key == KeyCode.UP || key == KeyCode.DOWN) && !byKeyboard.get()) {
            // JavaFX would move the focus, unseen. Only a page that scrolls, or a table, has a use for these.
            return !(focused instanceof ScrollPane || focused instanceof TableView);
        }
        return asked.isPresent() && !(byKeyboard.get() && focused != null && keeps(focused, key)) && give(asked.get());
    }

    /** A key that has a command is used up even where nothing offers it, or it would press whatever has the focus. */
    private boolean give(Command command) {
        if (!navigator.current().commands().run(command)) {
            window.run(command);
        }
        return true;
    }

    /** Windows reports AltGr as Ctrl+Alt, and that is no shortcut. */
    private static Optional<Command> zoomFor(KeyEvent event, String character) {
        return Optional.ofNullable(BY_CHARACTER.get(character))
                .filter(zoom -> event.isShortcutDown() && !event.isAltDown());
    }

    private static boolean isChoosing(@Nullable Node focused) {
        return (focused instanceof ComboBox<?> combo && combo.isShowing())
                || (focused instanceof Dropdown menu && menu.isShowing());
    }

    /** PageUp and PageDown always step, since they are all that a remote has. */
    private static boolean keeps(Node focused, KeyCode key) {
        boolean ownKeys = focused.getStyleClass().contains("own-keys");
        if (key == KeyCode.SPACE) {
            return ownKeys || focused instanceof Labeled || focused instanceof ComboBox;
        }
        return (key.isArrowKey() || key == KeyCode.HOME || key == KeyCode.END)
                && (ownKeys || focused instanceof Slider);
    }
}
