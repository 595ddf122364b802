package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.classroom.Work;
import it.ottoregine.explain.Diagram;
import it.ottoregine.notation.TextFile;
import it.ottoregine.store.Coursework;
import it.ottoregine.store.Lesson;
import it.ottoregine.store.Props;
import it.ottoregine.store.Transcript;
import it.ottoregine.text.Italian;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Saver;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Notebook;
import it.ottoregine.workshop.program.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** "Laboratorio": one of its three pages under a row of tabs, and the place where any file of a student's comes in. */
public final class LabScreen extends Screen {
    /** What is being checked. */
    private enum Page {
        PROGRAM,
        OUTPUT,
        CLASS
    }

    private final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.PROGRAM);
    private final HomeworkForm homework;
    private final ProgramPage program;
    private final VerifyScreen output;
    private final ClassPage classroom;
    private final BorderPane root = new BorderPane();
    private final Consumer<Path> openLesson;
    /** Whether a lesson has set some homework. */
    private final BooleanProperty isSet = new SimpleBooleanProperty();

    public LabScreen(Desk desk, Consumer<Path> openLesson) {
        super(desk);
        this.openLesson = openLesson;
        homework = new HomeworkForm(desk, applied -> {});
        program = new ProgramPage(desk, homework);
        Handover handover = new Handover(desk);
        homework.setOnPublish(() -> handover.publish(props(), openLesson));
        Button handIn = Ui.button(
                "lab.hand-in", () -> handover.handIn(program.files().document().files()));
        Layout.when(
                isSet.and(Bindings.createBooleanBinding(
                        () -> !program.files().document().isHandIn(),
                        program.files().documentProperty())),
                handIn);
        output = new VerifyScreen(desk);
        classroom = new ClassPage(desk, homework, this::examine);
        HBox bar = Ui.styled(
                Layout.row(Ui.styled(Ui.tabs("lab.page.", List.of(Page.values()), page, page::set), "tabs")),
                "tools",
                "lab-bar");
        HBox tools = Layout.growing(
                Layout.row(program.tools(this::chooseFile, this::chooseFolder).toArray(Node[]::new)));
        tools.getChildren().add(handIn);
        Node classTools = classroom.tools();
        bar.getChildren()
                .addAll(
                        Layout.when(page.isEqualTo(Page.PROGRAM), tools),
                        Layout.when(page.isEqualTo(Page.CLASS), classTools));
        bar.setMinWidth(0);
        root.setTop(Layout.when(desk.work().presentingProperty().not(), bar));
        desk.work().presentingProperty().subscribe(now -> root.setPadding(new Insets(now ? Layout.GAP : 0, 0, 0, 0)));
        for (Page each : Page.values()) {
            Screen screen = screenOf(each);
            screen.commands().offer(Command.OPEN, this::chooseFile);
            life.part(page.map(each::equals)).whileShown(() -> {
                root.setCenter(screen.root());
                screen.life().setShown(true);
                return () -> screen.life().setShown(false);
            });
        }
    }

    /** Takes what was copied or dropped: a file, a folder, a program's text or its output. */
    public void take(Clipboard content) {
        if (content.hasFiles() && !content.getFiles().isEmpty()) {
            open(content.getFiles().get(0).toPath());
        } else {
            page.set(Page.OUTPUT);
            String printed = Objects.requireNonNullElse(content.getString(), "");
            output.read(() -> TextFile.of(printed));
        }
    }

    /** Opens a file or a folder on the page that it belongs to. Nothing is run. */
    public void open(Path path) {
        if (Saver.hasEnding(path, Lesson.EXTENSION)) {
            openLesson.accept(path);
        } else if (Files.isDirectory(path)) {
            askAbout(path);
        } else if (Saver.hasEnding(path, ".zip")) {
            openClass(path);
        } else if (Saver.hasEnding(path, Transcript.EXTENSION)) {
            desk.overlay().warn(text("class.one-report"));
        } else if (Language.of(path.toString()).isPresent() || Notebook.isNamed(path.toString())) {
            openProgram(path);
        } else {
            page.set(Page.OUTPUT);
            output.read(() -> TextFile.read(path, TextFile.MAX_MEGABYTES));
        }
    }

    /** Makes a program the user's own, to go on with. One that is not about queens gets no homework. */
    public void adopt(Source source, boolean queens) {
        page.set(Page.PROGRAM);
        program.files().adopt(source, () -> homework.noneProperty().set(!queens));
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Commands commands() {
        return current().commands();
    }

    @Override
    public Optional<Arrangement> queens() {
        return current().queens();
    }

    @Override
    public Optional<Diagram> picture() {
        return current().picture();
    }

    @Override
    public long step() {
        return current().step();
    }

    @Override
    public boolean isAtRest() {
        return current().isAtRest();
    }

    @Override
    public Props props() {
        return program.props();
    }

    @Override
    public void enter(Props props, long step) {
        page.set(Page.PROGRAM);
        program.enter(props, step);
        isSet.set(true);
    }

    @Override
    public List<Node> presentationTools() {
        return List.of(
                Layout.when(
                        page.isEqualTo(Page.PROGRAM),
                        Layout.row(program.presentationTools().toArray(Node[]::new))),
                Layout.when(
                        page.isNotEqualTo(Page.CLASS).and(BooleanExpression.booleanExpression(classroom.hasBook())),
                        Ui.withId(Ui.button("lab.page.class", () -> page.set(Page.CLASS)), "lab-back-to-class")));
    }

    @Override
    public void close() {
        Arrays.stream(Page.values()).map(this::screenOf).forEach(Screen::close);
    }

    private Screen current() {
        return screenOf(page.get());
    }

    private Screen screenOf(Page wanted) {
        return switch (wanted) {
            case PROGRAM -> program;
            case OUTPUT -> output;
            case CLASS -> classroom;
        };
    }

    private void askAbout(Path folder) {
        Overlay overlay = desk.overlay();
        overlay.open(
                Italian.quoted(folder),
                Ui.paragraph(text("lab.which-folder")),
                Ui.button("lab.is-class", () -> {
                    overlay.close();
                    openClass(folder);
                }),
                Ui.button("lab.is-program", () -> {
                    overlay.close();
                    openProgram(folder);
                }));
    }

    private void openProgram(Path path) {
        page.set(Page.PROGRAM);
        program.files().open(path);
    }

    private void openClass(Path place) {
        page.set(Page.CLASS);
        classroom.open(place);
    }

    private void examine(Work work, Names names, Coursework task) {
        if (work instanceof Work.Code code) {
            page.set(Page.PROGRAM);
            program.examine(code.program(), names, task);
        } else if (work instanceof Work.Output printed) {
            page.set(Page.OUTPUT);
            output.read(
                    () -> TextFile.of(names.hide(printed.text())), task.runs().get(0));
        } else if (work instanceof Work.Unusable unusable) {
            desk.overlay().warn(names.hide(unusable.cause()));
        }
    }

    private void chooseFile() {
        desk.picker().toOpen(text("lab.open-title"), "").ifPresent(this::open);
    }

    private void chooseFolder() {
        desk.picker().folder(text("lab.open-folder-title")).ifPresent(program.files()::open);
    }
}
