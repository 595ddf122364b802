package it.ottoregine.ui.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.classroom.Trials;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Tone;
import it.ottoregine.store.Coursework;
import it.ottoregine.store.Props;
import it.ottoregine.ui.code.Consent;
import it.ottoregine.ui.code.Document;
import it.ottoregine.ui.code.Editor;
import it.ottoregine.ui.code.Names;
import it.ottoregine.ui.code.RunView;
import it.ottoregine.ui.code.Runner;
import it.ottoregine.ui.code.TerminalView;
import it.ottoregine.ui.code.Veil;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Tips;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.player.CaptionView;
import it.ottoregine.ui.player.Transport;
import it.ottoregine.verdict.Homework;
import it.ottoregine.workshop.LineRun;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.launch.Person;
import it.ottoregine.workshop.program.Program;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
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
    private final Runner runner;
    private final RunView run;
    private final TerminalView terminal;
    private final EntryChoice entry;
    private final CaptionView verdict;
    private final BooleanProperty judged = new SimpleBooleanProperty();
    private final BorderPane root = new BorderPane();

    private long firstStep = Long.MAX_VALUE;

    ProgramPage(Desk desk, HomeworkForm homework) {
        super(desk);
        this.homework = homework;
        files = new ProgramFiles(desk, life);
        runner = new Runner(desk, life, commands, () -> execute(homework.task(), false));
        run = runner.view();
        terminal = new TerminalView(run.root());
        entry = new EntryChoice(() -> execute(homework.task(), false));
        Editor editor = runner.editor();
        commands.offer(Command.SAVE, files::save);
        Button toError = Ui.styled(commands.button(Command.TO_ERROR), "accent", "slim");
        Button onlyRun = Ui.styled(Ui.button("lab.only-run", this::dropVerdict), "slim");
        Tips.explain(onlyRun, text("lab.only-run-why"));
        verdict = new CaptionView(
                "verdict", Layout.when(judged, onlyRun), Layout.when(commands.enabled(Command.TO_ERROR), toError));
        verdict.setTextSize(14.5);
        verdict.fitToWords(() -> root.getHeight() * 0.17);
        verdict.getChildren().add(runner.causes());
        VBox results = Layout.column(verdict, Layout.growing(terminal.root()));

        editor.prefWidthProperty().bind(root.widthProperty().multiply(EDITOR_SHARE));
        HBox page = new HBox(Layout.GAP, editor, Layout.growing(Layout.elastic(results)));
        page.setPadding(new Insets(0, 12, 8, 12));
        root.setCenter(Layout.elastic(page));
        root.setBottom(Layout.when(desk.work().presentingProperty().not(), Ui.styled(run.transport(), "footer")));

        homework.taskProperty().subscribe(this::expect);
        files.documentProperty().subscribe(this::reset);
        runner.setOnEdit(this::edited);
        desk.work().presentingProperty().subscribe(editor::setWrapping);
    }

    ProgramFiles files() {
        return files;
    }

    /** Builds the controls that go beside the workshop's tabs. */
    List<Node> tools(Runnable openFile, Runnable openFolder) {
        Button menu = new Dropdown(Side.BOTTOM, () -> new FileMenu(desk, files, runner).items(openFile, openFolder));
        menu.textProperty().bind(files.documentProperty().flatMap(Document::titleProperty));
        menu.setMnemonicParsing(false);
        menu.setMinWidth(90);
        return List.of(
                Ui.named(menu, "lab.file"),
                runner.commentSwitch(),
                entry.button(),
                Layout.spacer(),
                homework.button(true),
                runner.button());
    }

    /** Shows someone else's program, and runs it as far as its first wrong step. */
    void examine(Program program, Names names, Coursework task) {
        homework.set(task);
        homework.noneProperty().set(false);
        files.show(Document.ofHandIn(desk.user().drafts(), program, names));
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
        Document document = files.document();
        return Props.program(document.isHandIn() ? Veil.scrubbed(document) : document.files(), homework.task())
                .judged(!homework.noneProperty().get());
    }

    /** The program waits to be run, and then opens at the scene's step. */
    @Override
    public void enter(Props props, long step) {
        homework.set(props.homework());
        homework.noneProperty().set(!props.judged());
        if (props.program().isEmpty()) {
            files.showOwn();
        } else {
            files.show(Document.ofScene(desk.user().drafts(), props.program()));
        }
        firstStep = step;
    }

    @Override
    public List<Node> presentationTools() {
        return List.of(
                runner.button(),
                Transport.playButton(run.player(), commands),
                run.lineSwitch(),
                runner.commentSwitch());
    }

    @Override
    public void close() {
        runner.close();
    }

    private void reset(Document document) {
        terminal.forget();
        entry.reset(document.names()::hide);
        firstStep = Long.MAX_VALUE;
        runner.open(document, 1, homework.task().runs().get(0).offeredSize());
        run.expectBoard(!homework.noneProperty().get());
        String kind = document.isOwn() ? "welcome" : document.isUnsaved() ? "guest-edited" : "guest";
        int drafts = document.isOwn() ? document.others().size() : 0;
        say(
                Tone.PLAIN,
                text("lab.start." + kind),
                text("lab.start." + kind + "-why", Command.RUN.keyName())
                        + (drafts > 0 ? " " + text("lab.more-drafts", drafts) : ""));
    }

    /** A verdict holds only for the homework that it was given under. */
    private void expect(Coursework set) {
        run.expect(set.runs().get(0).offeredSize(), set.rules().variant());
        if (judged.get()) {
            runner.cancel();
            say(Tone.PLAIN, text("lab.task-changed"), text("lab.edited-why", Command.RUN.keyName()));
        }
    }

    private void edited() {
        if (runner.isInStep() && !runner.isRunning()) {
            say(Tone.PLAIN, text("lab.edited"), text("lab.edited-why", Command.RUN.keyName()));
        }
        firstStep = Long.MAX_VALUE;
    }

    private void execute(Coursework set, boolean toError) {
        Homework task = set.runs().get(0);
        Document document = files.document();
        Map<String, String> ran = document.files();
        Consent consent = new Consent(
                desk, List.of(ran, document.home().<Object>map(home -> home).orElse(document)), document.isTyped());
        runner.setSupplied(set.supplied().keySet());
        say(Tone.PLAIN, text("lab.running"), text("lab.running-why", task.time().toSeconds()));
        // A hand-in is first shown as it was marked, and several sizes or a teacher's main need no typing.
        Optional<Person> person =
                toError || set.sizes().size() > 1 || !set.supplied().isEmpty()
                        ? Optional.empty()
                        : Optional.of(terminal.begin(
                                task.n().isPresent() ? Integer.toString(task.offeredSize()) : "",
                                document.names()::hide));
        Consumer<String> refused = why -> {
            refuse(why);
            consent.askIfWanted("shop.consent.one", () -> execute(set, toError));
        };
        run.expectBoard(!homework.noneProperty().get());
        if (homework.noneProperty().get()) {
            runner.run(
                    task.offeredSize(),
                    () -> Workshop.watch(consent.run(tools -> Workshop.execute(
                            entry.narrow(Trials.completed(Document.programOf(ran), set)),
                            task.withValues(true),
                            tools,
                            person))),
                    this::show,
                    refused);
            return;
        }
        runner.run(
                task.offeredSize(),
                () -> Trials.run(
                        Document.programOf(ran),
                        set,
                        (program, each) -> consent.run(
                                tools -> Workshop.run(entry.narrow(program), each.withValues(true), tools, person))),
                trials -> {
                    show(trials, consent.run(tools -> trials.mender(set, terminal.typed(), tools)));
                    run.player()
                            .goTo(
                                    toError || firstStep == Long.MAX_VALUE
                                            ? trials.trial()
                                                    .recording()
                                                    .faultMove()
                                                    .orElse(Integer.MAX_VALUE)
                                            : firstStep);
                },
                refused);
    }

    /** Shows the same run, and the next ones, with no homework. */
    private void dropVerdict() {
        homework.noneProperty().set(true);
        runner.cancel();
        run.recording()
                .ifPresent(before -> runner.review(() -> Workshop.watch(before.execution()), this::show, this::refuse));
    }

    private void followVariable(Trials before, Mender mender, String variable) {
        Homework task = before.homework().withVariable(variable);
        runner.review(
                () -> new Trials(Workshop.judge(before.trial().execution(), task), task, before.preface()),
                again -> show(again, mender),
                this::refuse);
    }

    private void refuse(String why) {
        say(Tone.WRONG, text("lab.cannot-run"), why);
    }

    private void say(Tone tone, String heading, String words) {
        terminal.end();
        judged.set(false);
        verdict.show(tone, new Caption(heading, files.document().names().hide(words)));
    }

    private void show(Trials trials, Mender mender) {
        Trial trial = trials.trial();
        // The cause has a row of its own, for as long as its lines are those in the editor.
        String words = trials.sentences().stream()
                .filter(sentence -> !runner.isInStep()
                        || trial.cause()
                                .filter(cause -> cause.sentence().equals(sentence))
                                .isEmpty())
                .collect(Collectors.joining(" "));
        Tone tone = switch (trial.outcome()) {
            case RIGHT -> Tone.SOLUTION;
            case WRONG, NOT_COMPILED -> Tone.WRONG;
            case UNKNOWN -> Tone.PLAIN;
        };
        say(tone, trial.heading(), words + (runner.isInStep() ? "" : " " + text("lab.edited-since")));
        judged.set(trial.compileErrors().isEmpty());
        if (judged.get()) {
            run.show(trial, false, Optional.of(variable -> followVariable(trials, mender, variable)));
            runner.explain(trial, mender);
        }
        runner.showErrors(trial.execution());
    }

    private void show(LineRun plain) {
        Execution ran = plain.recording().execution();
        Caption ending = LineRun.ending(ran);
        say(
                ran.errors().isEmpty() && ran.failure().isEmpty() ? Tone.PLAIN : Tone.WRONG,
                ending.heading(),
                ending.sentence() + (runner.isInStep() ? "" : " " + text("lab.edited-since")));
        if (ran.errors().isEmpty()) {
            run.show(plain);
            run.player().goTo(firstStep);
        }
        runner.showErrors(ran);
    }
}
