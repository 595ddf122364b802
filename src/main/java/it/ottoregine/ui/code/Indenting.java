package it.ottoregine.ui.code;

import it.ottoregine.ui.kit.Layout;
import java.util.stream.IntStream;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/** Makes Enter, Tab and a closing brace keep code indented. */
final class Indenting {
    private static final String STEP = "    ";

    private final CodeArea area;

    private Indenting(CodeArea area) {
        this.area = area;
    }

    static void install(CodeArea area) {
        Indenting indenting = new Indenting(area);
        area.addEventFilter(KeyEvent.KEY_PRESSED, indenting::pressed);
        area.addEventFilter(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().equals("}")
                    && area.getSelectedText().isEmpty()
                    && indenting.beforeCaret().isBlank()) {
                indenting.shift(area.getCurrentParagraph(), false);
            }
        });
    }

    private void pressed(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        if (event.getCode() == KeyCode.ENTER) {
            String line = beforeCaret();
            String margin =
                    line.substring(0, line.length() - line.stripLeading().length());
            area.replaceSelection("\n" + margin + (line.strip().matches(".*[{:]") ? unit(margin) : ""));
            area.requestFollowCaret();
            event.consume();
        } else if (event.getCode() == KeyCode.TAB) {
            tab(!event.isShiftDown());
            event.consume();
        }
    }

    private void tab(boolean inward) {
        IndexRange chosen = area.getSelection();
        int first = area.offsetToPosition(chosen.getStart(), Bias.Forward).getMajor();
        int last = area.offsetToPosition(Math.max(chosen.getStart(), chosen.getEnd() - 1), Bias.Forward)
                .getMajor();
        if (inward && first == last) {
            area.replaceSelection(unit(area.getText(first)));
            return;
        }
        IntStream.rangeClosed(first, last).forEach(line -> shift(line, inward));
        if (first < last) {
            area.selectRange(first, 0, last, area.getParagraphLength(last));
        }
    }

    private void shift(int line, boolean inward) {
        String code = area.getText(line);
        int caret = area.getCaretColumn();
        int spaces = code.length() - code.stripLeading().length();
        int removed = inward ? 0 : Math.min(spaces, unit(code).length());
        area.replaceText(line, 0, line, removed, inward ? unit(code) : "");
        area.moveTo(line, (int) Layout.clamp(caret - removed, 0, area.getParagraphLength(line)));
    }

    private String beforeCaret() {
        return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
    }

    /** Python refuses a mixture, so a line that is indented with tabs goes on that way. */
    private static String unit(String line) {
        return line.startsWith("\t") ? "\t" : STEP;
    }
}
