package it.ottoregine.ui.code;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;

/** Makes Enter, Tab and a closing brace keep code indented. */
final class Indenting {
    private static final String STEP = "    ";

    private final CodeArea area;

    /** {@link Brackets} must see the keys first. */
    Indenting(CodeArea area) {
        this.area = area;
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (!event.isConsumed()
                    && event.getCharacter().equals("}")
                    && area.getSelectedText().isEmpty()
                    && beforeCaret().isBlank()) {
                shift(false);
            }
        });
    }

    /** Moves the selected lines one step. */
    void shift(boolean inward) {
        Rewriting.lines(
                area,
                lines -> lines.stream()
                        .map(line -> inward ? unit(line) + line : line.replaceFirst("^(\t| {1,4})", ""))
                        .toList());
    }

    private void pressed(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown() || !area.isEditable()) {
            return;
        }
        if (event.getCode() == KeyCode.ENTER) {
            enter();
            event.consume();
        } else if (event.getCode() == KeyCode.TAB) {
            if (event.isShiftDown() || area.getSelectedText().contains("\n")) {
                shift(!event.isShiftDown());
            } else {
                area.replaceSelection(unit(area.getText(area.getCurrentParagraph())));
            }
            event.consume();
        }
    }

    /** Between two brackets it opens a block, with the second on a line of its own. */
    private void enter() {
        String line = beforeCaret();
        String margin = line.substring(0, line.length() - line.stripLeading().length());
        boolean block = Brackets.isInEmptyPair(area);
        String below = block ? "\n" + margin : "";
        area.replaceSelection("\n" + margin + (block || line.strip().matches(".*[{:]") ? unit(margin) : "") + below);
        area.moveTo(area.getCaretPosition() - below.length());
        area.requestFollowCaret();
    }

    private String beforeCaret() {
        return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
    }

    /** Python refuses a mixture, so a line that is indented with tabs goes on that way. */
    private static String unit(String line) {
        return line.startsWith("\t") ? "\t" : STEP;
    }
}
