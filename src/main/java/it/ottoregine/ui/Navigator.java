package it.ottoregine.ui;

import it.ottoregine.store.View;
import it.ottoregine.tutor.Chapter;
import it.ottoregine.ui.compare.CompareScreen;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.learn.CourseScreen;
import it.ottoregine.ui.learn.FreeScreen;
import it.ottoregine.ui.learn.PracticeScreen;
import it.ottoregine.ui.solutions.SolutionsScreen;
import it.ottoregine.ui.watch.WatchScreen;
import it.ottoregine.ui.workshop.LabScreen;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.BorderPane;

/** Shows one screen at a time, and builds each when it is first asked for. */
final class Navigator implements AutoCloseable {
    private final BorderPane frame;
    private final Map<View, Screen> screens = new EnumMap<>(View.class);
    private final ReadOnlyObjectWrapper<View> current = new ReadOnlyObjectWrapper<>(View.WATCH);
    private final BooleanProperty leftWatch = new SimpleBooleanProperty();
    private final Desk desk;
    private Consumer<Path> onLesson = file -> {};

    Navigator(BorderPane frame, Function<Consumer<View>, Desk> newDesk) {
        this.frame = frame;
        desk = newDesk.apply(this::show);
        enter();
    }

    Desk desk() {
        return desk;
    }

    ReadOnlyObjectProperty<View> currentProperty() {
        return current.getReadOnlyProperty();
    }

    /** Whether any screen but Osserva has been shown yet. */
    ObservableValue<Boolean> leftWatch() {
        return leftWatch;
    }

    Screen current() {
        return screen(current.get());
    }

    WatchScreen watch() {
        return (WatchScreen) screen(View.WATCH);
    }

    LabScreen showLab() {
        show(View.LAB);
        return (LabScreen) current();
    }

    /** Sets who opens a lesson file that comes in through the workshop. */
    void setOnLesson(Consumer<Path> action) {
        onLesson = action;
    }

    void showChapter(Chapter chapter) {
        show(View.COURSE);
        ((CourseScreen) current()).open(chapter);
    }

    void show(View id) {
        if (id != current.get()) {
            current().life().setShown(false);
            leftWatch.set(true);
            current.set(id);
            enter();
        }
    }

    @Override
    public void close() {
        current().life().setShown(false);
        screens.values().forEach(Screen::close);
    }

    private void enter() {
        frame.setCenter(current().root());
        current().life().setShown(true);
    }

    private Screen screen(View id) {
        return screens.computeIfAbsent(id, wanted -> switch (wanted) {
            case WATCH -> new WatchScreen(desk);
            case PRACTICE -> new PracticeScreen(desk);
            case FREE -> new FreeScreen(desk);
            case SOLUTIONS -> new SolutionsScreen(desk);
            case COMPARE -> new CompareScreen(desk);
            case LAB -> new LabScreen(desk, file -> onLesson.accept(file));
            case COURSE -> new CourseScreen(desk, (source, queens) -> showLab().adopt(source, queens));
        });
    }
}
