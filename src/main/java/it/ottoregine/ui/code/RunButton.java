package it.ottoregine.ui.code;

import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** The button that runs a program, and becomes the one that stops it. */
public final class RunButton {
    private RunButton() {}

    public static Node of(Commands commands, Query running) {
        BooleanExpression busy = running.runningProperty();
        return new StackPane(
                Layout.when(busy.not(), Ui.styled(commands.button(Command.RUN), "accent", "play")),
                Layout.when(busy, Ui.styled(commands.button(Command.STOP), "play")));
    }
}
