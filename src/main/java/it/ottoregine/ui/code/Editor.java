package it.ottoregine.ui.code;

import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.player.Syntax;
import it.ottoregine.workshop.program.Language;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.BoundingBox;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The code editor: colours, line numbers, the line that is running, and each error explained under its line. */
public final class Editor extends StackPane {
    private static final double NUMBERS_WIDTH = 38;
    /** As much as the style class "remarked" leaves free under its line. */
    private static final double REMARK_HEIGHT = 58;

    private final CodeArea area = Ui.styled(Ui.named(new SpokenArea(), "lab.editor"), "mono");
    private final FindBar finder = new FindBar(area);
    private final Query colouring = new Query();
    private final Map<Integer, String> remarks = new HashMap<>();
    private Consumer<String> onEdit = typed -> {};
    private IntConsumer onNumber = line -> {};

    /** The style class of each line that a verdict speaks of. */
    private Map<Integer, String> marks = Map.of();

    private Language language = Language.JAVA;
    private boolean loading;
    private int firstLine = 1;
    private int lit = -1;

    public Editor() {
        getChildren().add(new VBox(finder, Layout.growing(new VirtualizedScrollPane<>(area))));
        Layout.elastic(Ui.styled(this, "editor"));
        Editing.install(area, finder, () -> language);

        area.setParagraphGraphicFactory(this::margin);
        area.layoutBoundsProperty()
                .subscribe((before, now) -> Platform.runLater(() -> {
                    redrawMargins();
                    reveal(lit);
                }));
        area.plainTextChanges().subscribe(change -> {
            boolean linesMoved = (change.getInserted() + change.getRemoved()).contains("\n");
            // Later, because the area must not be restyled while it is telling of a change.
            if (!loading) {
                Platform.runLater(() -> forget(linesMoved));
                onEdit.accept(area.getText());
            }
            colour();
        });
        // Tab indents, so Esc is the keyboard's way out.
        area.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                requestFocus();
            }
        });
    }

    /** Replaces the text, which can then not be undone. Its lines are numbered from {@code first}. */
    public void load(String code, int first) {
        firstLine = first;
        loading = true;
        area.replaceText(code);
        loading = false;
        // The same text again is no change, but has lost its colours.
        colour();
        forget(true);
        redrawMargins();
        area.getUndoManager().forgetHistory();
        area.moveTo(0);
        area.showParagraphAtTop(0);
    }

    /** Sets who is given the whole text each time the user changes it. */
    public void setOnEdit(Consumer<String> listener) {
        onEdit = listener;
    }

    /** Sets who is given the number of a line when the user clicks on it. */
    void setOnNumber(IntConsumer listener) {
        onNumber = listener;
    }

    /** Gives some lines, by number, a style class until the text changes. */
    void mark(Map<Integer, String> byLine) {
        marks = byLine;
        IntStream.range(0, area.getParagraphs().size()).forEach(this::restyle);
    }

    /** Puts the caret on a line, by its number, and brings it into view. */
    void point(int line) {
        int index = (int) Layout.clamp(line - firstLine, 0, area.getParagraphs().size() - 1);
        area.selectRange(
                index,
                area.getText(index).length()
                        - area.getText(index).stripLeading().length(),
                index,
                area.getParagraphLength(index));
        reveal(index);
    }

    /** Says how comments and strings are written. */
    public void setLanguage(Language written) {
        language = written;
        colour();
    }

    void find() {
        finder.open();
    }

    public void setReadOnly() {
        area.setEditable(false);
    }

    public void setWrapping(boolean wraps) {
        area.setWrapText(wraps);
    }

    public void focus() {
        area.requestFocus();
    }

    /** Lights a line by its number, and brings it into view; a number that it does not have lights none. */
    public void light(int line) {
        int before = lit;
        lit = line - firstLine;
        if (lit != before) {
            restyle(before);
            restyle(lit);
        }
        reveal(lit);
    }

    /** Writes words under lines, by number. Those for a line outside the text go under the nearest. */
    public void remark(Map<Integer, String> byLine) {
        remarks.clear();
        int last = area.getParagraphs().size() - 1;
        byLine.forEach((line, words) -> remarks.putIfAbsent((int) Layout.clamp(line - firstLine, 0, last), words));
        IntStream.rangeClosed(0, last).forEach(this::restyle);
        redrawMargins();
        remarks.keySet().stream().min(Integer::compare).ifPresent(this::reveal);
    }

    /** An edit ends the run's hold on the text. A remark stays while it is being acted on, until its line may move. */
    private void forget(boolean remarksToo) {
        lit = -1;
        marks = Map.of();
        if (remarksToo && !remarks.isEmpty()) {
            remark(Map.of());
        }
        IntStream.range(0, area.getParagraphs().size()).forEach(this::restyle);
    }

    private void redrawMargins() {
        area.setParagraphGraphicFactory(null);
        area.setParagraphGraphicFactory(this::margin);
    }

    private void restyle(int index) {
        if (index >= 0 && index < area.getParagraphs().size()) {
            List<String> style = remarks.containsKey(index)
                    ? List.of("remarked")
                    : Stream.concat(
                                    Stream.ofNullable(marks.get(firstLine + index)),
                                    Stream.of("lit").filter(any -> index == lit))
                            .toList();
            if (!style.equals(List.copyOf(area.getParagraph(index).getParagraphStyle()))) {
                area.setParagraphStyle(index, style);
            }
        }
    }

    private void reveal(int index) {
        if (index >= 0 && index < area.getParagraphs().size()) {
            area.showParagraphRegion(index, new BoundingBox(0, -30, 1, 30 + REMARK_HEIGHT + 30));
        }
    }

    private void colour() {
        String code = area.getText();
        boolean python = language == Language.PYTHON;
        colouring.run(() -> styles(code, python), styles -> area.setStyleSpans(0, styles));
    }

    private static StyleSpans<Collection<String>> styles(String code, boolean python) {
        StyleSpansBuilder<Collection<String>> styles = new StyleSpansBuilder<>();
        int from = 0;
        for (Syntax.Span span : Syntax.spans(code, python)) {
            styles.add(List.of(span.style()), span.end() - from);
            from = span.end();
        }
        return styles.create();
    }

    private Node margin(int index) {
        Text number = Ui.styled(new Text(Integer.toString(firstLine + index)), "line-number");
        number.setWrappingWidth(NUMBERS_WIDTH - 9);
        number.setTextAlignment(TextAlignment.RIGHT);
        number.setTextOrigin(VPos.TOP);
        Pane margin = Ui.styled(new Pane(number), "margin");
        margin.setPrefWidth(NUMBERS_WIDTH);
        margin.setOnMousePressed(event -> {
            event.consume();
            onNumber.accept(firstLine + index);
        });
        String words = remarks.get(index);
        if (words != null) {
            FittedText explanation = Ui.styled(FittedText.paragraph(14), "remark");
            explanation.set(words);
            explanation.setManaged(false);
            Runnable place = () -> explanation.resizeRelocate(
                    NUMBERS_WIDTH + 6,
                    margin.getHeight() - REMARK_HEIGHT + 3,
                    area.getWidth() - NUMBERS_WIDTH - 14,
                    REMARK_HEIGHT - 5);
            margin.heightProperty().subscribe(place);

            margin.getChildren().add(explanation);
        }
        return margin;
    }
}
