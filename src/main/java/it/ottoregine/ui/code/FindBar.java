package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.util.List;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.fxmisc.richtext.CodeArea;

/** Finds a text in the editor, and replaces it. Capitals count, as they do in code. */
final class FindBar extends VBox {
    private final CodeArea area;
    private final TextField wanted = field("edit.wanted");
    private final TextField replacement = field("edit.replacement");
    private final BooleanProperty wholeWord = new SimpleBooleanProperty();
    private final Label tally = Ui.withId(Ui.label("", "muted"), "edit-tally");

    FindBar(CodeArea area) {
        super(4);
        this.area = area;
        HBox replacing = Layout.row(
                replacement, Ui.button("edit.replace", this::replace), Ui.button("edit.replace-all", this::replaceAll));
        getChildren()
                .addAll(
                        Layout.row(
                                wanted,
                                tally,
                                Ui.toggle("edit.whole-word", wholeWord),
                                new HBox(
                                        2,
                                        Ui.iconOnly(Ui.button("edit.previous", () -> step(false)), Icon.UP),
                                        Ui.iconOnly(Ui.button("edit.next", () -> step(true)), Icon.DOWN),
                                        Ui.iconOnly(Ui.button("edit.close", this::close), Icon.CROSS))),
                        Layout.when(area.editableProperty(), replacing));
        Ui.styled(this, "find-bar").setMinSize(0, USE_PREF_SIZE);
        Layout.show(this, false);

        Ui.onChange(() -> selectFrom(area.getSelection().getStart()), wanted.textProperty(), wholeWord);
        Ui.onChange(this::count, area.selectionProperty(), area.textProperty(), visibleProperty());
        replacement.setOnAction(event -> replace());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
                event.consume();
            } else if (event.getCode() == KeyCode.ENTER && wanted.isFocused()) {
                step(!event.isShiftDown());
                event.consume();
            }
        });
    }

    /** Shows the bar, ready to look for what is selected. */
    void open() {
        Layout.show(this, true);
        String chosen = area.getSelectedText();
        if (!chosen.isEmpty() && !chosen.contains("\n")) {
            wanted.setText(chosen);
        }
        wanted.requestFocus();
        wanted.selectAll();
    }

    /** Selects the next match or the one before, going round the ends. */
    void step(boolean forwards) {
        List<IndexRange> all = matches();
        IndexRange now = area.getSelection();
        Layout.show(this, true);
        if (wanted.getText().isEmpty()) {
            open();
        } else if (forwards) {
            selectFrom(now.getEnd());
        } else if (!all.isEmpty()) {
            select(all.stream()
                    .filter(match -> match.getStart() < now.getStart())
                    .reduce(all.get(all.size() - 1), (earlier, later) -> later));
        }
    }

    private void close() {
        Layout.show(this, false);
        area.requestFocus();
    }

    /** Replaces only a match that the user has seen selected. */
    private void replace() {
        if (matches().contains(area.getSelection())) {
            Rewriting.atOnce(area, area.getSelection(), replacement.getText());
        }
        step(true);
    }

    private void replaceAll() {
        List<IndexRange> all = matches();
        if (all.isEmpty()) {
            return;
        }
        String text = area.getText();
        StringBuilder fresh = new StringBuilder();
        int start = all.get(0).getStart();
        int from = start;
        for (IndexRange match : all) {
            fresh.append(text, from, match.getStart()).append(replacement.getText());
            from = match.getEnd();
        }
        Rewriting.atOnce(area, new IndexRange(start, from), fresh.toString());
        area.requestFollowCaret();
        tally.setText(text("edit.replaced", all.size()));
    }

    private void selectFrom(int offset) {
        List<IndexRange> all = matches();
        all.stream()
                .filter(match -> match.getStart() >= offset)
                .findFirst()
                .or(() -> all.stream().findFirst())
                .ifPresent(this::select);
        count();
    }

    private void select(IndexRange match) {
        area.selectRange(match.getStart(), match.getEnd());
        area.requestFollowCaret();
    }

    private void count() {
        if (isVisible()) {
            List<IndexRange> all = matches();
            int at = all.indexOf(area.getSelection());
            tally.setText(
                    wanted.getText().isEmpty()
                            ? ""
                            : at < 0 ? text("edit.matches", all.size()) : text("edit.match", at + 1, all.size()));
        }
    }

    /** A stand-in is passed over: with a letter changed, it would lose what it covers. */
    private List<IndexRange> matches() {
        if (wanted.getText().isEmpty()) {
            return List.of();
        }
        String sought = "(" + Pattern.quote(wanted.getText()) + ")";
        return Pattern.compile(Veil.STAND_IN + "|" + (wholeWord.get() ? "(?U)(?<!\\w)" + sought + "(?!\\w)" : sought))
                .matcher(area.getText())
                .results()
                .filter(found -> found.start(1) >= 0)
                .map(found -> new IndexRange(found.start(), found.end()))
                .toList();
    }

    private static TextField field(String key) {
        TextField field = Layout.growing(Ui.named(new TextField(), key));
        field.setPromptText(text(key));
        field.setPrefColumnCount(4);
        return field;
    }
}
