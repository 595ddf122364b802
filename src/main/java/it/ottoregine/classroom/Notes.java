package it.ottoregine.classroom;

import it.ottoregine.store.Fields;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The teacher's own work on a row. An empty text means none.
 *
 * @param verdict the id of the verdict that overrules ours
 * @param input what this student's program reads, in place of the homework's
 * @param chosen the paths of the files to mark, in place of those that we would
 * @param seen the digest of the hand-in as it was when the teacher last looked
 */
public record Notes(
        String student, String verdict, String grade, String comment, String input, List<String> chosen, String seen) {
    public static final Notes NONE = new Notes("", "", "", "", "", List.of(), "");

    public Notes withStudent(String other) {
        return new Notes(other, verdict, grade, comment, input, chosen, seen);
    }

    public Notes withVerdict(String other) {
        return new Notes(student, other, grade, comment, input, chosen, seen);
    }

    public Notes withGrade(String other) {
        return new Notes(student, verdict, other, comment, input, chosen, seen);
    }

    public Notes withComment(String other) {
        return new Notes(student, verdict, grade, other, input, chosen, seen);
    }

    public Notes withInput(String other) {
        return new Notes(student, verdict, grade, comment, other, chosen, seen);
    }

    public Notes withChosen(List<String> other) {
        return new Notes(student, verdict, grade, comment, input, other, seen);
    }

    public Notes withSeen(String other) {
        return new Notes(student, verdict, grade, comment, input, chosen, other);
    }

    /** Tells whether the teacher has written a judgement. */
    public boolean judges() {
        return !(verdict + grade + comment).isEmpty();
    }

    /** Applies one window's change to what is stored, which another may have changed. No typed word is lost. */
    Notes changed(Notes before, Notes after) {
        return new Notes(
                latest(student, before.student, after.student),
                latest(verdict, before.verdict, after.verdict),
                both(grade, before.grade, after.grade, " | "),
                both(comment, before.comment, after.comment, "\n"),
                latest(input, before.input, after.input),
                latest(chosen, before.chosen, after.chosen),
                latest(seen, before.seen, after.seen));
    }

    static Notes of(Fields fields) {
        Function<String, String> text = key -> fields.string(key).orElse("");
        return new Notes(
                text.apply("studente"),
                text.apply("esito"),
                text.apply("voto"),
                text.apply("commento"),
                text.apply("ingresso"),
                fields.strings("scelti"),
                text.apply("impronta"));
    }

    Map<String, Object> fields() {
        return new TreeMap<>(Map.of(
                "studente",
                student,
                "esito",
                verdict,
                "voto",
                grade,
                "commento",
                comment,
                "ingresso",
                input,
                "scelti",
                chosen,
                "impronta",
                seen));
    }

    private static <T> T latest(T stored, T before, T after) {
        return before.equals(after) ? stored : after;
    }

    /** The other window's words stay in front, and this one's go on after them. */
    private static String both(String stored, String before, String after, String gap) {
        if (stored.isEmpty() || stored.equals(before) || stored.equals(after) || before.equals(after)) {
            return latest(stored, before, after);
        }
        return (stored.endsWith(gap + before) ? stored.substring(0, stored.length() - before.length()) : stored + gap)
                + after;
    }
}
