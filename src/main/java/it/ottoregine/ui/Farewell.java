package it.ottoregine.ui;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Drafts;
import it.ottoregine.store.Seal;
import it.ottoregine.store.SourceFiles;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import java.nio.file.Files;
import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.scene.control.Label;
import javafx.util.Subscription;

/** Stands between the request to close the window and its closing, so that no work is lost. */
final class Farewell {
    private final Desk desk;
    private final Runnable quit;

    Farewell(Desk desk, Runnable quit) {
        this.desk = desk;
        this.quit = quit;
    }

    /** Quits at once, or as soon as what is being saved is saved. A save that fails keeps the window open. */
    void ask() {
        ReadOnlyIntegerProperty writing = desk.saver().writingProperty();
        if (writing.get() == 0) {
            checkDrafts();
            return;
        }
        Label words = Ui.paragraph(text("app.still-saving"));
        desk.overlay().open(text("app.saving"), words, Ui.button("app.quit-now", this::checkDrafts));
        Subscription waiting = writing.subscribe(left -> {
            if (left.intValue() == 0) {
                // The message of a failure has come on top, and disabled what is under it.
                boolean failed = words.isDisabled();
                desk.overlay().closeAround(words);
                if (!failed) {
                    checkDrafts();
                }
            }
        });
        words.sceneProperty().subscribe((before, now) -> waiting.unsubscribe());
    }

    /** Typed code that the settings folder would not take exists only in this window. */
    private void checkDrafts() {
        new Query().run(desk.user().drafts()::sync, unkept -> {
            if (unkept.isEmpty()) {
                checkBooks();
            } else {
                desk.overlay().askToSave(text("app.drafts-unkept"), then -> rescue(unkept, then), this::checkBooks);
            }
        });
    }

    private void checkBooks() {
        new Query().run(desk.user()::unkeptBooks, unkept -> {
            if (unkept.isEmpty()) {
                quit.run();
            } else {
                desk.overlay().confirm(text("class.unkept"), "app.quit-now", quit);
            }
        });
    }

    private void rescue(List<Drafts.Draft> drafts, Runnable then) {
        desk.picker().folder(text("app.drafts-folder")).ifPresent(folder -> {
            Runnable write = () -> drafts.forEach(draft -> SourceFiles.write(
                    folder.resolve(Seal.firstName(text("app.name.draft"), name -> !Files.exists(folder.resolve(name)))),
                    draft.files()));
            desk.saver().write(List.of(folder), write, then);
        });
    }
}
