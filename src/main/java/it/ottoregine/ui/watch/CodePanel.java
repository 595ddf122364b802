package it.ottoregine.ui.watch;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.explain.Listing;
import it.ottoregine.run.Walk;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.player.CodeView;
import it.ottoregine.ui.player.Stepper;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;

/** The algorithm as code, in the language of the user's choice. */
final class CodePanel {
    private final CodeView view = new CodeView();
    private final Node tools;

    CodePanel(Desk desk, Life life, Stepper<?> stepper, BooleanProperty enlarged) {
        SolverModel model = desk.work().search();
        ComboBox<Listing.Language> language = Ui.choice(
                "code.choose", List.of(Listing.Language.values()), value -> text("code.language." + Texts.slug(value)));
        language.valueProperty().bindBidirectional(model.languageProperty());
        Button copy = Ui.button("code.copy", () -> {
            Ui.copy(view.source());
            desk.overlay().tell(text("code.copied"));
        });
        CheckBox byLine = Ui.toggleSwitch("code.by-line", stepper.byLineProperty());
        // The lines between two steps include the refusals.
        byLine.setOnAction(event -> model.hidesRefusalsProperty().set(false));
        life.onHiding(() -> byLine.setSelected(false));
        tools = Layout.row(
                Layout.when(model.moments().map(Walk::isPossible), byLine),
                language,
                Ui.iconOnly(copy, Icon.COPY),
                Ui.iconOnly(Ui.toggle("code.enlarge", enlarged), Icon.ENLARGE));
        life.follow(stepper.shownProperty(), moment -> moment.place().ifPresent(view::show));
    }

    Node view() {
        return view;
    }

    /** Returns the controls that go beside the tabs. */
    Node tools() {
        return tools;
    }
}
