package it.ottoregine.ui.kit;

import it.ottoregine.ui.model.SolverModel;
import it.ottoregine.ui.model.UserState;
import java.util.function.Consumer;

/** What the screens share: the search, the user's state, the dialogs, and the way to another screen. */
public record Desk(
        SolverModel model, UserState user, Overlay overlay, FilePicker picker, Consumer<Screen.Id> navigator) {
    public void show(Screen.Id screen) {
        navigator.accept(screen);
    }
}
