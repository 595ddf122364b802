package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;

/** The menu that picks the file to start from. It appears once a run has found that there are several. */
final class EntryChoice {
    private final Button button = Ui.named(new Dropdown(Side.BOTTOM, this::items), "lab.entry");
    private final Runnable run;
    private UnaryOperator<String> hide = name -> name;
    private List<String> entries = List.of();
    private volatile String chosen = "";

    /** {@code run} is called at each choice. */
    EntryChoice(Runnable run) {
        this.run = run;
        button.setMnemonicParsing(false);
        button.setMinWidth(90);
    }

    Node button() {
        return button;
    }

    /** Starts afresh, for another document, whose file names are shown through {@code hiding}. */
    void reset(UnaryOperator<String> hiding) {
        hide = hiding;
        chosen = "";
        offer(List.of());
    }

    /** Returns the part of a folder that the user has picked, or all of it. It is slow, and for any thread. */
    Program narrow(Program folder) {
        if (folder.code().size() == 1) {
            return folder;
        }
        Project project = new Project(folder);
        List<String> found = project.entries();
        String wanted = chosen;
        Platform.runLater(() -> offer(found));
        return found.contains(wanted) ? project.from(wanted) : folder;
    }

    private void offer(List<String> found) {
        entries = found;
        Layout.show(button, found.size() > 1);
        button.setText(
                found.contains(chosen)
                        ? text("lab.entry-chosen", hide.apply(chosen.replaceFirst(".*/", "")))
                        : text("lab.entry"));
    }

    private List<MenuItem> items() {
        List<MenuItem> items =
                new ArrayList<>(List.of(Menus.check("lab.entry-any", chosen.isEmpty(), now -> choose(""))));
        entries.forEach(entry -> items.add(
                Menus.check(hide.apply(entry), "entry-" + items.size(), entry.equals(chosen), now -> choose(entry))));
        return items;
    }

    private void choose(String entry) {
        chosen = entry;
        offer(entries);
        run.run();
    }
}
