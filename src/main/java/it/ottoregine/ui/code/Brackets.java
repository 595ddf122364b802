package it.ottoregine.ui.code;

import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.Selection;
import org.fxmisc.richtext.SelectionImpl;

/** Closes a bracket as it is opened, and shows the partner of the one at the caret. Strings and comments do not count. */
final class Brackets {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";

    private final CodeArea area;
    private final Supplier<Language> language;
    private final Query matching = new Query();
    private final List<Selection<Collection<String>, String, Collection<String>>> frames = new ArrayList<>();
    /** The brackets that were added and not yet typed over, each by its distance from the end, which typing keeps. */
    private final Deque<Integer> added = new ArrayDeque<>();

    private Brackets(CodeArea area, Supplier<Language> language) {
        this.area = area;
        this.language = language;
        for (String name : List.of("bracket", "partner")) {
            Selection<Collection<String>, String, Collection<String>> frame =
                    new SelectionImpl<>(name, area, path -> Ui.styled(path, "bracket"));
            frames.add(frame);
            area.addSelection(frame);
        }
        area.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.BACK_SPACE && area.isEditable() && isInEmptyPair(area)) {
                area.deleteText(area.getCaretPosition() - 1, area.getCaretPosition() + 1);
                event.consume();
            }
        });
    }

    static void install(CodeArea area, Supplier<Language> language) {
        Brackets brackets = new Brackets(area, language);
        Ui.onChange(brackets::match, area.caretPositionProperty(), area.textProperty());
    }

    /** Tells whether the caret is between two brackets that belong together, and hold nothing. */
    static boolean isInEmptyPair(CodeArea area) {
        String line = area.getText(area.getCurrentParagraph());
        return area.getSelection().getLength() == 0
                && Stream.of("()", "[]", "{}").anyMatch(pair -> line.startsWith(pair, area.getCaretColumn() - 1));
    }

    private void typed(KeyEvent event) {
        String key = event.getCharacter();
        // With Alt it may be AltGr, which an Italian keyboard needs for a brace.
        boolean shortcut = event.isShortcutDown() && !event.isAltDown();
        if (key.length() == 1
                && !shortcut
                && area.isEditable()
                && area.getSelection().getLength() == 0
                && (OPENING.contains(key) ? open(key.charAt(0)) : CLOSING.contains(key) && typeOver(key))) {
            area.requestFollowCaret();
            event.consume();
        }
    }

    /** Nothing is added in front of a word, or when the bracket is the one that the text lacks. */
    private boolean open(char opening) {
        char closing = CLOSING.charAt(OPENING.indexOf(opening));
        int caret = area.getCaretPosition();
        String text = area.getText();
        String code = bare(language.get(), text);
        // A string that is being typed has no end yet, so it is given one.
        boolean closes =
                bare(language.get(), text.substring(0, caret) + opening + "\"'").charAt(caret) == opening
                        && (caret == text.length() || (CLOSING + " \t\n;:,").indexOf(text.charAt(caret)) >= 0)
                        && count(code, opening) >= count(code, closing);
        if (closes) {
            area.insertText(caret, "" + opening + closing);
            area.moveTo(caret + 1);
            added.push(area.getLength() - area.getCaretPosition());
        }
        return closes;
    }

    /** Whoever types a bracket that was added for them gets just the one, even if Enter has moved it down. */
    private boolean typeOver(String closing) {
        int caret = area.getCaretPosition();
        added.removeIf(distance -> area.getLength() - distance < caret);
        int end = added.isEmpty() ? caret : area.getLength() - added.getFirst() + 1;
        String ahead = area.getText(caret, end);
        if (!ahead.strip().equals(closing)) {
            return false;
        }
        int line = area.getCurrentParagraph();
        if (ahead.startsWith("\n") && area.getText(line).isBlank()) {
            area.deleteText(line, 0, line + 1, 0);
        }
        area.moveTo(area.getLength() - added.pop() + 1);
        return true;
    }

    private void match() {
        Language now = language.get();
        String text = area.getText();
        int caret = area.getCaretPosition();
        matching.run(() -> pairAt(bare(now, text), caret), pair -> {
            frames.forEach(Selection::deselect);
            for (int i = 0; i < pair.size(); i++) {
                frames.get(i).selectRange(pair.get(i), pair.get(i) + 1);
            }
        });
    }

    /** Returns the places of the bracket before the caret, or else after it, and of its partner; or nothing. */
    static List<Integer> pairAt(String code, int caret) {
        for (int from : new int[] {caret - 1, caret}) {
            int kind = from >= 0 && from < code.length() ? (OPENING + CLOSING).indexOf(code.charAt(from)) : -1;
            int way = kind < OPENING.length() ? 1 : -1;
            int depth = 0;
            for (int at = from; kind >= 0 && at >= 0 && at < code.length(); at += way) {
                depth += code.charAt(at) == code.charAt(from) ? 1 : 0;
                depth -= (CLOSING + OPENING).indexOf(code.charAt(at)) == kind ? 1 : 0;
                if (depth == 0) {
                    return List.of(from, at);
                }
            }
        }
        return List.of();
    }

    /** Every character must keep its place, and a {@link Source} would drop or join some. */
    private static String bare(Language language, String text) {
        char[] plain = text.toCharArray();
        for (int i = 0; i < plain.length; i++) {
            plain[i] = plain[i] > '~' || plain[i] == '\r' ? ' ' : plain[i];
        }
        return new Source(language.extension(), new String(plain)).bare();
    }

    private static long count(String code, char bracket) {
        return code.chars().filter(letter -> letter == bracket).count();
    }
}
