package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Tone;
import it.ottoregine.store.Props;
import it.ottoregine.ui.code.Editor;
import it.ottoregine.ui.code.Remarks;
import it.ottoregine.ui.code.RunButton;
import it.ottoregine.ui.code.RunView;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.player.CaptionView;
import it.ottoregine.ui.player.Transport;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A program in the editor, beside its verdict and its run. */
final class ProgramPage extends Screen {
    private static final double EDITOR_SHARE = 0.44;

    private final HomeworkForm homework;
    private final ProgramFiles files;
    private final Editor editor = new Editor();
    private final RunView run;
    private final CaptionView verdict;
    private final Query running = new Query();
    private final BorderPane root = new BorderPane();
    /** The task of the run on show, and whether the text is still the one that ran. */
    private Homework asked = Homework.DEFAULT;

    private boolean inStep;
    private Optional<Execution> executed = Optional.empty();
    private long firstStep = Long.MAX_VALUE;

    ProgramPage(Desk desk, HomeworkForm homework) {
        super(desk);
        this.homework = homework;
        files = new ProgramFiles(desk, life);
        run = new RunView(desk, life, commands);
        commands.offer(Command.RUN, () -> execute(homework.task(), false));
        commands.offer(Command.STOP, running::cutShort);
        commands.offer(Command.SAVE, () -> files.save(() -> {}));
        Button toError = Ui.styled(commands.button(Command.TO_ERROR), "accent", "slim");
        verdict = new CaptionView("verdict", Layout.when(commands.enabled(Command.TO_ERROR), toError));
        verdict.setTextSize(15);
        VBox results = Layout.column(verdict, Layout.growing(run.root()));
        verdict.minHeightProperty()
                .bind(Bindings.min(132, Bindings.max(96, root.heightProperty().multiply(0.21))));
        editor.prefWidthProperty().bind(root.widthProperty().multiply(EDITOR_SHARE));
        HBox page = new HBox(Layout.GAP, editor, Layout.growing(Layout.elastic(results)));
        page.setPadding(new Insets(0, 12, 8, 12));
        root.setCenter(Layout.elastic(page));
        root.setBottom(Layout.when(desk.work().presentingProperty().not(), Ui.styled(run.transport(), "footer")));

        files.documentProperty().subscribe(document -> reset());
        editor.setOnEdit(this::edited);
        desk.work().presentingProperty().subscribe(editor::setWrapping);
        run.shownProperty().subscribe(this::follow);
    }

    ProgramFiles files() {
        return files;
    }

    /** Builds the controls that go beside the workshop's tabs. */
    List<Node> tools(Runnable openFile, Runnable openFolder) {
        Button menu =
                new Dropdown(Side.BOTTOM, () -> new FileMenu(desk, files, this::turnTo).items(openFile, openFolder));
        menu.textProperty().bind(files.titleProperty());
        menu.setMnemonicParsing(false);
        menu.setMinWidth(90);
        return List.of(Ui.named(menu, "lab.file"), Layout.spacer(), homework.button(), RunButton.of(commands, running));
    }

    /** Shows someone else's program, and runs it as far as its first wrong step. */
    void examine(Program program, Homework task) {
        files.host(Document.filesOf(program));
        execute(task, true);
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Optional<Arrangement> queens() {
        return Optional.of(run.shownProperty().get().queens()).filter(Arrangement::hasArray);
    }

    @Override
    public Optional<Diagram> picture() {
        return Optional.of(run.shownProperty().get().diagram());
    }

    @Override
    public long step() {
        return run.player().moment().number();
    }

    @Override
    public boolean isAtRest() {
        return run.isAtRest();
    }

    @Override
    public Props props() {
        return Props.program(files.document().files());
    }

    /** The program waits to be run, and then opens at the scene's step. */
    @Override
    public void enter(Props props, long step) {
        files.host(props.program());
        firstStep = step;
    }

    @Override
    public List<Node> presentationTools() {
        return List.of(RunButton.of(commands, running), Transport.playButton(run.player(), commands), run.lineSwitch());
    }

    @Override
    public void close() {
        running.cancel();
        files.close();
        run.close();
    }

    private void reset() {
        running.cancel();
        inStep = false;
        firstStep = Long.MAX_VALUE;
        run.clear(homework.task().offeredSize());
        editor.load(files.document().code(), 1);
        verdict.show(
                Tone.PLAIN,
                new Caption(
                        text(files.hasGuest() ? "lab.guest" : "lab.welcome"),
                        text(files.hasGuest() ? "lab.guest-why" : "lab.welcome-why", Command.RUN.keyName())));
    }

    private void edited(String code) {
        files.edit(code);
        if (inStep && !running.runningProperty().get()) {
            verdict.show(Tone.PLAIN, new Caption(text("lab.edited"), text("lab.edited-why", Command.RUN.keyName())));
        }
        inStep = false;
        firstStep = Long.MAX_VALUE;
    }

    private void execute(Homework task, boolean toError) {
        Map<String, String> ran = files.document().files();
        Document snapshot = new Document(ran, Optional.empty());
        Tools tools = desk.user().tools();
        asked = task;
        inStep = false;
        executed = Optional.empty();
        run.clear(homework.task().offeredSize());
        editor.remark(Map.of());
        verdict.show(
                Tone.PLAIN,
                new Caption(
                        text("lab.running"), text("lab.running-why", task.time().toSeconds())));
        running.run(
                fx -> Workshop.run(snapshot.program(), task, tools),
                trial -> {
                    inStep = ran.equals(files.document().files());
                    show(trial);
                    run.player().goTo(toError ? trial.recording().faultMove().orElse(Integer.MAX_VALUE) : firstStep);
                },
                this::refuse);
    }

    private void followVariable(String variable) {
        Homework task = asked.withVariable(variable);
        run.trial()
                .ifPresent(before ->
                        running.run(fx -> Workshop.judge(before.execution(), task), this::show, this::refuse));
    }

    private void refuse(String why) {
        verdict.show(Tone.WRONG, new Caption(text("lab.cannot-run"), why));
    }

    private void show(Trial trial) {
        Tone tone = switch (trial.outcome()) {
            case RIGHT -> Tone.SOLUTION;
            case WRONG, NOT_COMPILED -> Tone.WRONG;
            case UNKNOWN -> Tone.PLAIN;
        };
        verdict.show(
                tone,
                new Caption(
                        trial.heading(),
                        String.join(" ", trial.sentences()) + (inStep ? "" : " " + text("lab.edited-since"))));
        if (trial.compileErrors().isEmpty()) {
            run.show(trial, false, Optional.of(this::followVariable));
        } else {
            String messages = trial.compileErrors().stream()
                    .map(error ->
                            text("lab.compiler-line", error.file(), Integer.toString(error.line()), error.message()))
                    .collect(Collectors.joining("\n"));
            run.show(
                    Diagram.of(Arrangement.empty(Puzzle.CLASSIC_SIZE)),
                    text("lab.not-started"),
                    text("lab.not-started-why"),
                    messages);
            turnTo(trial.compileErrors().get(0).file());
            editor.focus();
        }
        executed = Optional.of(trial.execution());
        remark();
    }

    private void follow(Moment moment) {
        if (inStep && moment instanceof ProgramMoment shot) {
            turnTo(shot.file());
            editor.light(shot.line());
        } else {
            editor.light(0);
        }
    }

    private void turnTo(String file) {
        if (files.document().turnTo(file)) {
            editor.load(files.document().code(), 1);
            files.retitle();
            remark();
        }
    }

    private void remark() {
        executed.filter(last -> inStep)
                .ifPresent(
                        last -> editor.remark(Remarks.on(last, files.document().current())));
    }
}
