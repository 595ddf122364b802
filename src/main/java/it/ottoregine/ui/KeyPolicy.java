package it.ottoregine.ui;

import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Screen;
import java.util.List;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Decides, for the whole window, what a key does. Text fields keep their keys, and so does a control that the user has
 * reached with Tab; otherwise the keys drive the current screen, whatever was clicked last.
 */
final class KeyPolicy {
    private static final Map<KeyCode, Screen.Request> REQUESTS = Map.ofEntries(
            Map.entry(KeyCode.RIGHT, Screen.Request.NEXT),
            Map.entry(KeyCode.PAGE_DOWN, Screen.Request.NEXT),
            Map.entry(KeyCode.LEFT, Screen.Request.PREVIOUS),
            Map.entry(KeyCode.PAGE_UP, Screen.Request.PREVIOUS),
            Map.entry(KeyCode.SPACE, Screen.Request.PLAY),
            Map.entry(KeyCode.HOME, Screen.Request.FIRST),
            Map.entry(KeyCode.END, Screen.Request.LAST));

    private final Navigator navigator;
    private final FileActions files;
    private final Zoom zoom;
    private final BooleanProperty presenting;
    private final Overlay overlay;
    /** Set by Tab, and cleared by the mouse. */
    private final BooleanProperty byKeyboard = new SimpleBooleanProperty();

    private boolean zoomedOnPress;

    KeyPolicy(Navigator navigator, FileActions files, Zoom zoom, BooleanProperty presenting) {
        this.navigator = navigator;
        this.files = files;
        this.zoom = zoom;
        this.presenting = presenting;
        overlay = navigator.desk().overlay();
    }

    void install(Scene scene) {
        byKeyboard.subscribe(
                now -> scene.getRoot().pseudoClassStateChanged(PseudoClass.getPseudoClass("by-keyboard"), now));
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> byKeyboard.set(false));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            byKeyboard.set(byKeyboard.get() || event.getCode() == KeyCode.TAB);
            if (pressed(event, scene.getFocusOwner())) {
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            // On some layouts + and − have no key code of their own, so they are read as characters too.
            if (isShortcut(event) && !zoomedOnPress) {
                zoomBy(event.getCharacter());
            }
        });
    }

    private boolean pressed(KeyEvent event, @Nullable Node focused) {
        KeyCode key = event.getCode();
        zoomedOnPress = isShortcut(event) && zoomBy(characterOf(event));
        if (zoomedOnPress) {
            return true;
        }
        if (overlay.hasDialog()) {
            return key == KeyCode.ESCAPE && done(overlay::close);
        }
        if (key == KeyCode.F1 || key == KeyCode.F11) {
            return done(key == KeyCode.F1 ? () -> InfoDialogs.help(overlay) : () -> presenting.set(!presenting.get()));
        }
        if (focused instanceof TextInputControl || isChoosing(focused) || event.isAltDown()) {
            return false;
        }
        if (event.isShortcutDown()) {
            return shortcut(event);
        }
        if ((key == KeyCode.UP || key == KeyCode.DOWN) && !byKeyboard.get()) {
            // JavaFX would move the focus, unseen. Only a page that scrolls has a use for these.
            return !(navigator.current().root() instanceof ScrollPane);
        }
        Screen.Request request = REQUESTS.get(key);
        if (request == null) {
            return navigator.current().handleLetter(key);
        }
        return !(byKeyboard.get() && focused != null && keeps(focused, key))
                && done(() -> navigator.current().handle(request));
    }

    private boolean shortcut(KeyEvent event) {
        Screen screen = navigator.current();
        return switch (event.getCode()) {
            case C -> done(files::copyArray);
            case V -> done(() -> navigator.showVerify().read(Clipboard.getSystemClipboard()));
            case O -> done(files::openLesson);
            case S -> done(files::saveLesson);
            case Z -> done(() -> screen.handle(event.isShiftDown() ? Screen.Request.REDO : Screen.Request.UNDO));
            case Y -> done(() -> screen.handle(Screen.Request.REDO));
            default -> false;
        };
    }

    private boolean zoomBy(String character) {
        int direction = List.of("-", "0", "+").indexOf(character) - 1;
        return direction >= -1 && done(() -> overlay.tell(zoom.change(direction)));
    }

    private static String characterOf(KeyEvent pressed) {
        return switch (pressed.getCode()) {
            case PLUS, ADD, EQUALS -> "+";
            case MINUS, SUBTRACT -> "-";
            case DIGIT0, NUMPAD0 -> "0";
            default -> pressed.getText();
        };
    }

    /** Windows reports AltGr as Ctrl+Alt, and that is no shortcut. */
    private static boolean isShortcut(KeyEvent event) {
        return event.isShortcutDown() && !event.isAltDown();
    }

    private static boolean isChoosing(@Nullable Node focused) {
        return (focused instanceof ComboBox<?> combo && combo.isShowing())
                || (focused instanceof MenuButton menu && menu.isShowing());
    }

    /** PageUp and PageDown always step, since they are all that a remote has. */
    private static boolean keeps(Node focused, KeyCode key) {
        boolean ownKeys = focused.getStyleClass().contains("own-keys");
        if (key == KeyCode.SPACE) {
            return ownKeys || focused instanceof Labeled || focused instanceof ComboBox;
        }
        return key != KeyCode.PAGE_UP && key != KeyCode.PAGE_DOWN && (ownKeys || focused instanceof Slider);
    }

    private static boolean done(Runnable action) {
        action.run();
        return true;
    }
}
