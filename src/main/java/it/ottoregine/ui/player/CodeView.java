package it.ottoregine.ui.player;

import it.ottoregine.run.Place;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/** A place in a program: the code with its line lit, the variables and the call stack. */
public final class CodeView extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final VBox lines = Ui.withId(new VBox(), "listing");
    private final ScrollPane scroll = Layout.scrolling(lines);
    private final FittedText variables = Ui.withId(FittedText.line(15, FontWeight.BOLD), "variables");
    private final StackView stack = new StackView();
    private Place place = new Place(List.of(), -1, "", Optional.empty());

    public CodeView() {
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.AS_NEEDED);
        lines.setMinWidth(Region.USE_PREF_SIZE);
        Layout.elastic(scroll);
        Ui.claimKeys(Ui.named(scroll, "watch.panel.code")).setId("listing-pane");
        Ui.styled(stack, "stack", "calls").setMinHeight(0);
        setSpacing(4);
        getChildren().addAll(variables, Layout.growing(new HBox(Layout.GAP, Layout.growing(scroll), stack)));
        scroll.viewportBoundsProperty()
                .map(Bounds::getHeight)
                .subscribe((before, now) -> Platform.runLater(this::reveal));
        lines.heightProperty().subscribe((before, now) -> Platform.runLater(this::reveal));
    }

    public void show(Place next) {
        boolean another = !next.source().equals(place.source());
        place = next;
        if (another) {
            lines.getChildren()
                    .setAll(next.source().stream().map(CodeView::coloured).toList());
            lines.applyCss();
            scroll.layout();
        }
        for (int i = 0; i < lines.getChildren().size(); i++) {
            lines.getChildren().get(i).pseudoClassStateChanged(CURRENT, i == next.line());
        }
        variables.set(next.variables());
        next.calls().ifPresent(stack::show);
        Layout.show(stack, next.calls().isPresent());
        reveal();
    }

    /** Returns the whole text, as it is shown. */
    public String source() {
        return String.join("\n", place.source()) + "\n";
    }

    /** Scrolls only if the line is at the edge or beyond, so that the code holds still while the light moves. */
    private void reveal() {
        if (place.line() < 0) {
            return;
        }
        Bounds line = lines.getChildren().get(place.line()).getBoundsInParent();
        double window = scroll.getViewportBounds().getHeight();
        double hidden = lines.getHeight() - window;
        double top = scroll.getVvalue() * hidden;
        if (hidden > 0
                && (line.getMinY() - line.getHeight() < top || line.getMaxY() + line.getHeight() > top + window)) {
            // A function is shown from its first line, where its base case is, if the lit line then fits too.
            int first = place.line();
            while (first > 0 && !place.source().get(first - 1).isBlank()) {
                first--;
            }
            double start = lines.getChildren().get(first).getBoundsInParent().getMinY();
            boolean fits = line.getMaxY() + line.getHeight() <= start + window;
            scroll.setVvalue(Layout.clamp((fits ? start : line.getCenterY() - window / 2) / hidden, 0, 1));
        }
    }

    private static Node coloured(String line) {
        HBox row = Ui.styled(new HBox(), "code-line", "mono");
        int from = 0;
        for (Syntax.Span span : Syntax.spans(line, false)) {
            row.getChildren().add(Ui.styled(new Text(line.substring(from, span.end())), span.style()));
            from = span.end();
        }
        return row;
    }
}
