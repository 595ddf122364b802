package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Progress;
import it.ottoregine.text.Texts;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** The course, in order. The texts are in {@code lesson.properties}; the boards and figures, in the classes named here. */
public enum Chapter {
    ATTACK,
    BOARDS,
    ARRAY,
    FOUR,
    DEAD_ENDS,
    THREE,
    TREE,
    EIGHT,
    SYMMETRY,
    LOOK_AHEAD,
    REPAIR,
    PROGRAM,
    RECURSION,
    WRITE,
    HUNT,
    SCHEME,
    EXAM;

    /** Pages that saved progress may name, and that the course no longer has. */
    private static final Set<String> RETIRED = Set.of("hunt.distance", "hunt.first-row", "hunt.long");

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

    /** Returns the chapter that a page's id belongs to. */
    public static Optional<Chapter> ofPage(String page) {
        return Arrays.stream(values())
                .filter(chapter -> page.startsWith(chapter.id() + "."))
                .findFirst();
    }

    /** Returns the title, and after it whatever was not done alone. */
    public String standing(Progress progress) {
        long skipped = count(progress, Progress.Result.SKIPPED);
        long helped = count(progress, Progress.Result.HELPED);
        return title()
                + (helped == 0 ? "" : " " + text("lesson.helped", helped))
                + (skipped == 0 ? "" : " " + text("lesson.skipped", skipped));
    }

    private long count(Progress progress, Progress.Result result) {
        return progress.pages().entrySet().stream()
                .filter(page -> page.getKey().startsWith(id() + ".")
                        && page.getValue() == result
                        && !RETIRED.contains(page.getKey()))
                .count();
    }

    /** Builds the pages afresh, with nothing done yet. */
    public List<Page> pages(Progress progress, Random random) {
        Pages pages = new Pages(this, progress, random);
        switch (this) {
            case ATTACK -> FirstChapters.attack(pages);
            case BOARDS -> FirstChapters.boards(pages);
            case ARRAY -> FirstChapters.array(pages);
            case FOUR -> FirstChapters.four(pages);
            case DEAD_ENDS -> FirstChapters.deadEnds(pages);
            case THREE -> FirstChapters.three(pages);
            case TREE -> PruningChapters.tree(pages);
            case EIGHT -> PruningChapters.eight(pages);
            case SYMMETRY -> PruningChapters.symmetry(pages);
            case LOOK_AHEAD -> PruningChapters.lookAhead(pages);
            case REPAIR -> RepairChapter.pages(pages);
            case PROGRAM -> CodeChapters.program(pages);
            case RECURSION -> CodeChapters.recursion(pages);
            case WRITE -> CodeChapters.write(pages);
            case HUNT -> CodeChapters.hunt(pages);
            case SCHEME -> CodeChapters.scheme(pages);
            case EXAM -> CodeChapters.exam(pages);
        }
        return pages.all();
    }
}
