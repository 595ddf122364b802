package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Texts;
import it.ottoregine.workshop.diagnose.Fault;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The ids under which mistakes of every sort are counted in a student's progress, and their names. */
public final class Mistakes {
    private Mistakes() {}

    static String id(Mistake mistake) {
        return "esercizio." + Texts.slug(mistake);
    }

    static String id(Drill drill) {
        return "prova." + Texts.slug(drill);
    }

    static String id(Fault.Kind fault) {
        return "programma." + fault.id();
    }

    /** An id from a later release stands for itself. */
    public static String name(String id) {
        Map<String, String> names = new HashMap<>();
        Arrays.stream(Mistake.values())
                .forEach(kind ->
                        names.put(id(kind), text("lesson.in-exercise", text("play.kind." + Texts.slug(kind)))));
        Arrays.stream(Drill.values()).forEach(kind -> names.put(id(kind), text("lesson.in-exam", kind.title())));
        Arrays.stream(Fault.Kind.values())
                .forEach(kind -> names.put(id(kind), text("lesson.in-program", kind.title())));
        return names.getOrDefault(id, id);
    }
}
