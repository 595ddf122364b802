package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Overlay;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.MenuItem;

/** The items, in any editor's menu, that reach the other drafts and give up this one. */
public final class DraftMenu {
    private DraftMenu() {}

    /** {@code discard} runs once the user has confirmed. */
    public static List<MenuItem> items(Overlay overlay, Document document, Consumer<Document> open, Runnable discard) {
        List<MenuItem> drafts = new ArrayList<>();
        document.others()
                .forEach(other ->
                        drafts.add(Menus.item(other.label(), "draft-" + drafts.size(), () -> open.accept(other))));
        MenuItem others = Menus.submenu(text("lab.drafts", drafts.size()), "lab-drafts", drafts);
        others.setVisible(!drafts.isEmpty());
        MenuItem giveUp =
                Menus.item("lab.discard", () -> overlay.confirm(text("lab.discard-question"), "app.clear", discard));
        giveUp.setDisable(!document.isUnsaved());
        return List.of(others, giveUp);
    }
}
