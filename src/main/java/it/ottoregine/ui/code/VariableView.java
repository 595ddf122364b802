package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Square;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.ProgramMoment.Frame;
import it.ottoregine.workshop.ProgramMoment.Role;
import it.ottoregine.workshop.ProgramMoment.Shape;
import it.ottoregine.workshop.ProgramMoment.Variable;
import it.ottoregine.workshop.probe.Wire;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The variables of one running call, as they really are, above the stack from which that call is chosen. */
final class VariableView extends VBox {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    /** A list of solutions would push all else out of sight. */
    private static final int MOST_ROWS = 10;

    private static final int MOST_CALLS = 40;

    private final Label title = Ui.withId(Ui.paragraph("", "mono", "strong"), "frame");
    private final FlowPane values = Ui.withId(new FlowPane(12, 5), "variable");
    private final Label note = Ui.paragraph("", "muted");
    private final VBox calls = Ui.withId(new VBox(2), "calls");
    private final Label callsHeading = Ui.paragraph(text("code.stack"), "small-heading");
    private final Consumer<Frame> onChoice;

    /** What is on show, so that a variable that has not changed is not built again. */
    private Map<Variable, Node> drawn = Map.of();

    private List<Frame> stack = List.of();
    private Names names = Names.NONE;

    VariableView(Consumer<Frame> onChoice) {
        super(5);
        this.onChoice = onChoice;
        values.setRowValignment(VPos.TOP);
        // A wide variable must not widen the pane, or the scroll bar would cover the ends of the other rows.
        values.setMinWidth(0);
        setMinWidth(0);
        Ui.styled(this, "variables").getChildren().addAll(title, values, note, callsHeading, calls);
    }

    /** Shows the innermost call. {@code more} are running than the stack lists. */
    void show(List<Frame> frames, int more, Names hidden) {
        stack = frames.stream().limit(MOST_CALLS).toList();
        drawn = names.equals(hidden) ? drawn : Map.of();
        names = hidden;
        List<String> texts = new ArrayList<>(stack.stream()
                .map(frame -> names.hide(text("lab.call-at", frame.text(), Integer.toString(frame.line()))))
                .toList());
        if (more + frames.size() > stack.size()) {
            texts.add(text("lab.more-calls", more + frames.size() - stack.size()));
        }
        ObservableList<Node> buttons = calls.getChildren();
        buttons.remove(Math.min(texts.size(), buttons.size()), buttons.size());
        while (buttons.size() < texts.size()) {
            buttons.add(callButton(buttons.size()));
        }
        for (int i = 0; i < texts.size(); i++) {
            ((Button) buttons.get(i)).setText(texts.get(i));
            buttons.get(i).setDisable(i >= stack.size());
        }
        Layout.show(callsHeading, !stack.isEmpty());
        Layout.show(title, !stack.isEmpty());
        choose(0);
    }

    private Button callButton(int index) {
        Button button = Ui.styled(Ui.withId(new Button(), "call-" + index), "mono", "frame-call");
        button.setMnemonicParsing(false);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setWrapText(true);
        button.setMinHeight(USE_PREF_SIZE);
        button.setOnAction(event -> {
            choose(index);
            onChoice.accept(stack.get(index));
        });
        return button;
    }

    private void choose(int index) {
        Optional<Frame> frame = stack.stream().skip(index).findFirst();
        Map<Variable, Node> now = new LinkedHashMap<>();
        frame.ifPresent(chosen -> chosen.variables()
                .get()
                .forEach(variable ->
                        now.put(variable, drawn.containsKey(variable) ? drawn.get(variable) : draw(variable))));
        drawn = now;
        List<Node> nodes = now.keySet().stream()
                .sorted(Comparator.comparing((Variable variable) -> variable.shape() != Shape.PLAIN)
                        .thenComparing(variable -> variable.shape() == Shape.TABLE))
                .map(now::get)
                .toList();
        if (!nodes.equals(values.getChildren())) {
            values.getChildren().setAll(nodes);
        }
        title.setText(names.hide(frame.map(Frame::text).orElse("")));
        note.setText(frame.isEmpty() ? text("lab.no-call") : frame.get().recorded() ? "" : text("lab.no-values"));
        Layout.show(note, !note.getText().isEmpty());
        for (int i = 0; i < calls.getChildren().size(); i++) {
            calls.getChildren().get(i).pseudoClassStateChanged(CHOSEN, i == index);
        }
    }

    private Node draw(Variable variable) {
        String name = variable.role() != Role.RETURNED
                ? variable.name()
                : variable.name().equals(Wire.RETURNED) ? text("lab.returns") : variable.name() + " →";
        Label label = Ui.label(names.hide(name), "mono", "variable-name");
        Ui.state(label, variable.role());
        Region box = switch (variable.shape()) {
            case PLAIN -> Ui.styled(new HBox(4, label, cell(variable, 0, 0)), "plain-variable");
            case LIST -> new VBox(1, label, list(variable));
            case TABLE, BOARD -> new VBox(1, label, table(variable));
        };
        box.maxWidthProperty().bind(values.widthProperty());
        box.setAccessibleText(names.hide(name + ": " + variable.rows()));
        return Ui.withId(box, "variable-" + names.hide(variable.name()));
    }

    /** Each cell has its index under it, and a long list goes on to further lines. */
    private Node list(Variable variable) {
        FlowPane cells = new FlowPane(1, 2);
        for (int column = 0; column < variable.rows().get(0).size(); column++) {
            cells.getChildren().add(Ui.styled(new VBox(cell(variable, 0, column), index(column)), "list-cell-box"));
        }
        cells.prefWrapLengthProperty().bind(values.widthProperty().subtract(2));
        return cells;
    }

    private Node table(Variable variable) {
        GridPane cells = Ui.styled(new GridPane(), "own-table");
        boolean board = variable.shape() == Shape.BOARD;
        int most = board ? Math.max(MOST_ROWS, usedSide(variable.rows())) : MOST_ROWS;
        int rows = Math.min(most, variable.rows().size());
        int columns = board
                ? rows
                : variable.rows().stream().mapToInt(List::size).max().orElse(0);
        for (int row = 0; row < rows; row++) {
            int place = board ? rows - row : row + 1;
            cells.add(index(row), 0, place);
            for (int column = 0;
                    column < Math.min(columns, variable.rows().get(row).size());
                    column++) {
                cells.add(cell(variable, row, column), column + 1, place);
            }
        }
        IntStream.range(0, columns).forEach(column -> cells.add(index(column), column + 1, board ? rows + 1 : 0));
        if (rows < variable.rows().size()) {
            cells.add(Ui.label("…"), 1, board ? 0 : rows + 1);
        }
        return cells;
    }

    /** A matrix is often declared far larger than its board. Past this side, every cell is like the last. */
    private static int usedSide(List<List<String>> rows) {
        String blank = rows.get(rows.size() - 1).get(rows.size() - 1);
        return IntStream.range(0, rows.size())
                .flatMap(row -> IntStream.range(0, rows.size())
                        .filter(column -> !rows.get(row).get(column).equals(blank))
                        .map(column -> Math.max(row, column) + 1))
                .max()
                .orElse(0);
    }

    private Label cell(Variable variable, int row, int column) {
        String value = variable.rows().get(row).get(column);
        // In a table a flag takes one letter.
        boolean narrow = variable.shape() != Shape.PLAIN && value.matches("(?i)true|false");
        Label cell = Ui.styled(
                new Label(names.hide(narrow ? value.substring(0, 1).toUpperCase(Locale.ROOT) : value)),
                "mono",
                "own-cell");
        cell.setMaxWidth(Double.MAX_VALUE);
        cell.pseudoClassStateChanged(CHANGED, variable.changed().contains(new Square(row, column)));
        cell.pseudoClassStateChanged(STALE, variable.stale().contains(new Square(row, column)));
        return cell;
    }

    private static Label index(int index) {
        Label label = Ui.label(Integer.toString(index), "mono", "own-index");
        label.setMaxWidth(Double.MAX_VALUE);
        return label;
    }
}
