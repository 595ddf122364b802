package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** What has been found in a text so far: the boards, and what to tell the user about how it was read. */
final class Findings {
    private static final int MOST_LINES_NAMED = 8;

    final List<Found> boards = new ArrayList<>();

    private final Set<String> notes = new LinkedHashSet<>();
    private final SortedSet<Integer> skipped = new TreeSet<>();
    private boolean firstRowOnTop;

    void note(String key, Object... arguments) {
        notes.add(text(key, arguments));
    }

    /** Records a line that is left out though it might have been meant as a board. */
    void skip(int line) {
        skipped.add(line);
    }

    void markFirstRowOnTop() {
        firstRowOnTop = true;
    }

    boolean hasFirstRowOnTop() {
        return firstRowOnTop;
    }

    List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (skipped.size() > MOST_LINES_NAMED) {
            all.add(text("read.skipped-many", skipped.size(), skipped.first()));
        } else if (!skipped.isEmpty()) {
            all.add(text("read.skipped", List.copyOf(skipped)));
        }
        return all;
    }
}
