package it.ottoregine.store;

import it.ottoregine.board.Square;
import java.util.List;
import java.util.Map;

/**
 * What one screen holds of its own in a scene.
 *
 * @param queens those on the free board
 * @param page the id of a page of the course; empty if none
 * @param program the workshop's files, by name
 * @param homework what the workshop's program is asked to do
 * @param judged whether that program is held to the homework, or only run
 */
public record Props(
        Panel panel,
        List<Square> queens,
        String page,
        Map<String, String> program,
        Coursework homework,
        boolean judged) {
    /** What a screen with nothing of its own holds. */
    public static final Props NONE = new Props(Panel.LOG, List.of(), "", Map.of(), Coursework.DEFAULT);

    public Props(Panel panel, List<Square> queens, String page, Map<String, String> program, Coursework homework) {
        this(panel, queens, page, program, homework, true);
    }

    public Props judged(boolean wanted) {
        return new Props(panel, queens, page, program, homework, wanted);
    }

    public static Props panel(Panel panel) {
        return new Props(panel, List.of(), "", Map.of(), Coursework.DEFAULT);
    }

    public static Props queens(List<Square> queens) {
        return new Props(Panel.LOG, queens, "", Map.of(), Coursework.DEFAULT);
    }

    public static Props page(String page) {
        return new Props(Panel.LOG, List.of(), page, Map.of(), Coursework.DEFAULT);
    }

    /** The files are the skeleton of the homework. */
    public static Props program(Map<String, String> files, Coursework set) {
        String skeleton = files.size() == 1 ? files.keySet().iterator().next().replaceFirst("(?s).*[/\\\\:]", "") : "";
        return new Props(
                Panel.LOG, List.of(), "", files, new Coursework(set.sizes(), set.rules(), set.supplied(), skeleton));
    }
}
