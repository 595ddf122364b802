package it.ottoregine.ui.kit;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * The table of commands: each one's text, icon and keys, declared once for the keyboard, the menus, the buttons and the
 * help. What a command does is said by whoever offers it, in a {@link Commands}.
 *
 * <p>Presenter remotes also send F5, Esc, "." and B, which must mean nothing. Ctrl+Alt is AltGr on Windows.
 */
public enum Command {
    NEXT("watch.next", Icon.NEXT, key(KeyCode.RIGHT)),
    PREVIOUS("watch.previous", Icon.PREVIOUS, key(KeyCode.LEFT)),
    FORWARD("scene.forward", Icon.NEXT, key(KeyCode.PAGE_DOWN)),
    BACKWARD("scene.backward", Icon.PREVIOUS, key(KeyCode.PAGE_UP)),
    PLAY("watch.start", Icon.PLAY, key(KeyCode.SPACE)),
    FIRST("watch.restart", Icon.RESTART, key(KeyCode.HOME)),
    LAST("watch.to-last", null, key(KeyCode.END)),
    GO_TO("watch.go-to", null, key(KeyCode.G)),
    SKIP("watch.skip", null, key(KeyCode.S)),
    TREE("watch.present.tree", null, key(KeyCode.A)),
    CODE("watch.present.code", null, key(KeyCode.C)),
    NEXT_SCENE("scene.next", Icon.SKIP, key(KeyCode.N)),
    PREVIOUS_SCENE("scene.previous", Icon.RESTART, key(KeyCode.P)),
    ASK("scene.ask", null, key(KeyCode.D)),
    ADD_SCENE("scene.add", null, shortcut(KeyCode.L)),
    BAR("free.bar-mode", null, key(KeyCode.V)),
    LIFT("free.lift", null, key(KeyCode.M)),
    RUN("lab.run", Icon.PLAY, shortcut(KeyCode.ENTER)),
    TO_ERROR("lab.to-error", Icon.WARNING, key(KeyCode.E)),
    NEXT_ROW("class.next-row", null, key(KeyCode.F8)),
    OVER("lab.over", Icon.NEXT, key(KeyCode.K)),
    OVER_BACK("lab.over-back", Icon.PREVIOUS, key(KeyCode.J)),
    OUT("lab.out", Icon.NEXT, key(KeyCode.I)),
    OUT_BACK("lab.out-back", Icon.PREVIOUS, key(KeyCode.U)),
    FIND("edit.find", null, shortcut(KeyCode.F), shortcut(KeyCode.H)),
    FIND_NEXT("edit.find-next", null, key(KeyCode.F3)),
    /** On an Italian keyboard the slash is Shift+7. */
    COMMENT(
            "edit.comment",
            null,
            shortcut(KeyCode.DIGIT7),
            shifted(KeyCode.DIGIT7),
            shortcut(KeyCode.SLASH),
            shifted(KeyCode.SLASH),
            shortcut(KeyCode.DIVIDE)),
    UNDO("free.undo", Icon.BACK, shortcut(KeyCode.Z)),
    REDO("free.redo", Icon.REDO, shortcut(KeyCode.Y), shifted(KeyCode.Z)),
    COPY_ARRAY("app.copy-array", null, shortcut(KeyCode.C)),
    PASTE("verify.paste", null, shortcut(KeyCode.V)),
    OPEN("app.open-lesson", null, shortcut(KeyCode.O)),
    SAVE("app.save-lesson", null, shortcut(KeyCode.S)),
    ZOOM_IN(
            "app.zoom-in",
            null,
            shortcut(KeyCode.PLUS),
            shortcut(KeyCode.ADD),
            shortcut(KeyCode.EQUALS),
            shifted(KeyCode.EQUALS)),
    ZOOM_OUT("app.zoom-out", null, shortcut(KeyCode.MINUS), shortcut(KeyCode.SUBTRACT)),
    ZOOM_RESET("app.zoom-reset", null, shortcut(KeyCode.DIGIT0), shortcut(KeyCode.NUMPAD0)),
    PRESENT("app.present", null, key(KeyCode.F11)),
    HELP("app.help", null, key(KeyCode.F1)),
    EDIT_SCENES("scene.edit", null),
    SAVE_LESSON_AS("scene.save-as", null),
    CLOSE_LESSON("scene.close", null),
    WORKSHEET("app.worksheet", null),
    COPY_BOARD("app.copy-board", null),
    SAVE_BOARD("app.save-board", null),
    COPY_TREE("app.copy-tree", null),
    SAVE_TREE("app.save-tree", null),
    SAVE_LOG("app.save-log", null),
    SAVE_CSV("app.save-csv", null),
    STOP("lab.stop", Icon.STOP),
    ABOUT("app.about", null);

    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final Set<KeyCode> RENAMED = EnumSet.of(
            KeyCode.RIGHT,
            KeyCode.LEFT,
            KeyCode.PAGE_DOWN,
            KeyCode.PAGE_UP,
            KeyCode.SPACE,
            KeyCode.END,
            KeyCode.PLUS,
            KeyCode.MINUS,
            KeyCode.ENTER);

    private final String textKey;
    private final @Nullable Icon icon;

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<KeyCodeCombination> keys;

    Command(String textKey, @Nullable Icon icon, KeyCodeCombination... keys) {
        this.textKey = textKey;
        this.icon = icon;
        this.keys = List.of(keys);
    }

    /** Returns the command that a key asks for. */
    public static Optional<Command> of(KeyEvent pressed) {
        return Arrays.stream(values())
                .filter(command -> command.keys.stream().anyMatch(key -> key.match(pressed)))
                .findFirst();
    }

    /** Returns a line of the form "keys: what they do" for each command that has keys. */
    public static List<String> help() {
        return Arrays.stream(values())
                .filter(command -> !command.keys.isEmpty())
                .map(command -> command.keyName() + ": " + text("key.does." + Texts.slug(command)))
                .toList();
    }

    String textKey() {
        return textKey;
    }

    Optional<Icon> icon() {
        return Optional.ofNullable(icon);
    }

    public String label() {
        return text(textKey);
    }

    /** Returns the text with the first key after it, as a menu or a tip shows it. */
    public String title() {
        return keys.isEmpty() ? label() : label() + " (" + keyName() + ")";
    }

    /** Returns the name of the first key. */
    public String keyName() {
        return name(keys.get(0));
    }

    private static String name(KeyCodeCombination key) {
        KeyCode code = key.getCode();
        String name = RENAMED.contains(code) ? text("key.name." + Texts.slug(code)) : code.getName();
        return key.getShortcut() == KeyCombination.ModifierValue.UP ? name : shortcutName(name);
    }

    /** Returns the name of a key that is pressed with Ctrl, or with Command on a Mac. */
    public static String shortcutName(String key) {
        return text(MAC ? "key.command" : "key.control", key);
    }

    private static KeyCodeCombination key(KeyCode code) {
        return new KeyCodeCombination(code, KeyCombination.SHIFT_ANY);
    }

    private static KeyCodeCombination shortcut(KeyCode code) {
        return new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN);
    }

    private static KeyCodeCombination shifted(KeyCode code) {
        return new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN, KeyCombination.SHIFT_DOWN);
    }
}
