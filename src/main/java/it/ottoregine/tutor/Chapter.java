package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The guided path, in order. The texts are in {@code lesson.properties}; the boards and figures, in {@link Pages}. */
public enum Chapter {
    ATTACK,
    BOARDS,
    ARRAY,
    FOUR,
    DEAD_ENDS,
    THREE,
    EIGHT,
    PROGRAM,
    SYMMETRY,
    LOOK_AHEAD;

    /** Returns the name under which progress is stored: renaming a chapter needs a migration. */
    public String id() {
        return Texts.slug(this);
    }

    /** Returns the chapter's number and title. */
    public String title() {
        return text("lesson.numbered", ordinal() + 1, text("lesson." + id() + ".title"));
    }

    public Optional<Chapter> next() {
        return Arrays.stream(values())
                .filter(chapter -> chapter.compareTo(this) > 0)
                .findFirst();
    }

    /** Builds the pages afresh, with nothing done yet. */
    public List<Page> pages() {
        return new Pages(this).build();
    }
}
