package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.Trial;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** Names the variable that is followed as the board, and offers the others that could be. */
final class FollowedVariable extends HBox {
    FollowedVariable() {
        super(Layout.GAP);
        setAlignment(Pos.CENTER_LEFT);
        Ui.styled(this, "tools");
    }

    void show(Trial run, Optional<Consumer<String>> choose, Names names) {
        getChildren().setAll(Ui.label(text("lab.variable"), "small-heading"), picker(run, choose, names));
        Layout.show(this, run.variable().isPresent());
    }

    private static Node picker(Trial run, Optional<Consumer<String>> choose, Names names) {
        String name = names.hide(run.variable().orElse(""));
        if (run.candidates().size() < 2 || choose.isEmpty()) {
            return Ui.withId(Ui.label(name, "mono", "strong"), "variable-name");
        }
        Button menu = new Dropdown(
                Side.TOP,
                () -> run.candidates().stream()
                        .map(other -> Menus.check(
                                names.hide(other),
                                "follow-" + other,
                                run.variable().equals(Optional.of(other)),
                                chosen -> choose.get().accept(other)))
                        .toList());
        menu.setMnemonicParsing(false);
        menu.setText(name);
        return Ui.styled(Ui.withId(menu, "variable-name"), "mono");
    }
}
