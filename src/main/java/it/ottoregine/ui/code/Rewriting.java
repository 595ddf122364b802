package it.ottoregine.ui.code;

import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.TwoDimensional.Bias;

/** Changes to many lines, each of which is undone in one step. */
final class Rewriting {
    private Rewriting() {}

    static void atOnce(CodeArea area, IndexRange range, String text) {
        area.getUndoManager().preventMerge();
        area.replaceText(range, text);
        area.getUndoManager().preventMerge();
    }

    /** Rewrites the lines that the selection touches. They are then selected, or the caret keeps its place. */
    static void lines(CodeArea area, UnaryOperator<List<String>> change) {
        IndexRange chosen = area.getSelection();
        int first = area.offsetToPosition(chosen.getStart(), Bias.Forward).getMajor();
        int last = area.offsetToPosition(Math.max(chosen.getStart(), chosen.getEnd() - 1), Bias.Forward)
                .getMajor();
        IndexRange whole = new IndexRange(
                area.getAbsolutePosition(first, 0), area.getAbsolutePosition(last, area.getParagraphLength(last)));
        String old = area.getText(whole);
        String fresh = String.join("\n", change.apply(List.of(old.split("\n", -1))));
        if (!area.isEditable() || fresh.equals(old)) {
            return;
        }
        atOnce(area, whole, fresh);
        if (chosen.getLength() > 0) {
            area.selectRange(whole.getStart(), whole.getStart() + fresh.length());
        } else {
            area.moveTo(Math.max(whole.getStart(), chosen.getStart() + fresh.length() - old.length()));
        }
    }

    /** Puts a comment's mark before some lines, in one column; or takes it away, if they all have it. */
    static List<String> commented(List<String> lines, String mark) {
        List<String> written = lines.stream().filter(line -> !line.isBlank()).toList();
        if (written.stream().allMatch(line -> line.stripLeading().startsWith(mark))) {
            return lines.stream()
                    .map(line -> line.replaceFirst(mark + " ?", ""))
                    .toList();
        }
        int column = written.stream()
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return lines.stream()
                .map(line -> line.isBlank() ? line : line.substring(0, column) + mark + " " + line.substring(column))
                .toList();
    }
}
