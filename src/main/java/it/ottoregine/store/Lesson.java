package it.ottoregine.store;

import static it.ottoregine.text.Texts.text;
import static java.util.Objects.requireNonNull;

import it.ottoregine.explain.Listing;
import it.ottoregine.notation.TextFile;
import it.ottoregine.search.Problem;
import it.ottoregine.search.Stops;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** What a teacher prepares: scenes, in order. A file holds at least one. */
public record Lesson(List<LessonScene> scenes) {
    /** The ending of a lesson file's name. */
    public static final String EXTENSION = ".regine";

    private static final int FORMAT = 2;
    private static final int MAX_MEGABYTES = 4;
    private static final int MOST_SCENES = 200;

    public Lesson {
        scenes = List.copyOf(scenes);
        if (scenes.size() > MOST_SCENES) {
            throw new BadInputException("scene.too-many", MOST_SCENES);
        }
    }

    /** Returns one scene: a search at a step, with the usual stops and no note. */
    public static Lesson of(Problem problem, long step) {
        return new Lesson(List.of(LessonScene.of(new Setup(
                View.WATCH, problem, step, Stops.SOLUTIONS, Listing.Language.PSEUDOCODE, false, Props.NONE))));
    }

    /** Opens a lesson file, or refuses it with the cause. */
    public static Lesson read(Path file) {
        try {
            return of(Fields.parse(TextFile.read(file, MAX_MEGABYTES), FORMAT));
        } catch (Fields.DamageException | Fields.NewerException e) {
            throw new BadInputException("file.damaged-lesson", Italian.quoted(file), requireNonNull(e.getMessage()));
        }
    }

    /** Opens a lesson that comes with the app. */
    public static Lesson shipped(String name) {
        return of(Fields.parse(TextFile.of(Texts.resource("lessons/" + name + EXTENSION)), FORMAT));
    }

    /** A file of version 1 is one scene, with nothing around it. */
    private static Lesson of(Fields fields) {
        if (fields.version() == 1) {
            return new Lesson(List.of(LessonScene.of(
                    fields.only("n", "regine", "vietate", "strategia", "tutte", "passo", "fermate", "nota"))));
        }
        List<LessonScene> scenes = new ArrayList<>();
        for (Fields scene : fields.objects("scene")) {
            try {
                scenes.add(LessonScene.of(scene));
            } catch (Fields.DamageException | BadInputException e) {
                String cause = requireNonNull(e.getMessage()).replaceFirst("\\.$", "");
                throw new Fields.DamageException(text("scene.damaged", scenes.size() + 1, cause));
            }
        }
        if (scenes.isEmpty()) {
            throw Fields.damage("scene");
        }
        return new Lesson(scenes);
    }

    /** Returns the homework of the first scene in the workshop, if there is one. */
    public Optional<Coursework> homework() {
        return scenes.stream()
                .map(LessonScene::setup)
                .filter(setup -> setup.view() == View.LAB)
                .map(setup -> setup.props().homework())
                .findFirst();
    }

    /** Returns the lesson with its list of scenes edited. */
    public Lesson edited(Consumer<List<LessonScene>> edit) {
        List<LessonScene> copy = new ArrayList<>(scenes);
        edit.accept(copy);
        return new Lesson(copy);
    }

    /** Refuses a lesson that would be too large to open again. */
    public void write(Path file) {
        byte[] json = Fields.json(
                FORMAT, Map.of("scene", scenes.stream().map(LessonScene::fields).toList()));
        if (json.length > MAX_MEGABYTES << 20) {
            throw new BadInputException("scene.too-large", MAX_MEGABYTES);
        }
        AtomicFile.write(file, out -> out.write(json));
    }
}
