package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.BadInputException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;

/**
 * One moment of a lesson, with the teacher's words.
 *
 * @param until the step after which a remote enters the next scene; without it, the last step there is
 */
public record LessonScene(String title, String note, Setup setup, OptionalLong until) {
    private static final int LONGEST_NOTE = 100_000;

    public static LessonScene of(Setup setup) {
        return new LessonScene("", "", setup, OptionalLong.empty());
    }

    /** Tells whether the scene only sets the window, with no words and no last step. */
    public boolean isBare() {
        return title.isEmpty() && note.isEmpty() && until.isEmpty();
    }

    /** Returns the title or, if it has none, what the scene shows. */
    public String name() {
        return title.isBlank()
                ? text("scene.unnamed", setup.view().title(), setup.problem().n())
                : title;
    }

    /** Returns the scene with the window set otherwise. A last step that would come before the first is dropped. */
    public LessonScene with(Setup other) {
        return new LessonScene(
                title,
                note,
                other,
                until.stream().filter(last -> last >= other.step()).findFirst());
    }

    static LessonScene of(Fields fields) {
        Setup setup = Setup.of(fields);
        return new LessonScene(
                fields.string("titolo").orElse(""),
                fields.string("nota").orElse(""),
                setup,
                fields.whole("fino", setup.step(), Long.MAX_VALUE)
                        .map(OptionalLong::of)
                        .orElse(OptionalLong.empty()));
    }

    Map<String, Object> fields() {
        if (note.length() > LONGEST_NOTE) {
            throw new BadInputException("file.long-note", LONGEST_NOTE);
        }
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("titolo", title);
        fields.putAll(setup.fields());
        until.ifPresent(last -> fields.put("fino", last));
        fields.put("nota", note);
        return fields;
    }
}
