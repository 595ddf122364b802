package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Caption;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Album;
import it.ottoregine.run.Moment;
import it.ottoregine.run.Run;
import it.ottoregine.run.Still;
import it.ottoregine.run.Tone;
import it.ottoregine.ui.board.BoardView;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Player;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.player.CaptionView;
import it.ottoregine.ui.player.LogView;
import it.ottoregine.ui.player.Stepper;
import it.ottoregine.ui.player.TransportBar;
import it.ottoregine.verdict.Variant;
import it.ottoregine.workshop.BlindRun;
import it.ottoregine.workshop.CallTree;
import it.ottoregine.workshop.LineRun;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Recording;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.tape.Call;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A recorded run, to step through by move or by line: the board or the tree, the variables, the output and the log. */
public final class RunView implements AutoCloseable {
    /** The end of a long output is what matters, and all that fits. */
    private static final int OUTPUT_SHOWN = 4000;

    private static final double FAINT = 0.3;
    private static final double CAPTION_HEIGHT = 84;

    /** What the card beside the board shows. */
    private enum Tab {
        VARIABLES,
        OUTPUT,
        LOG
    }

    private final Player<Moment> player = new Player<>(
            blank(Diagram.of(Arrangement.empty(Puzzle.CLASSIC_SIZE)), text("lab.idle"), text("lab.idle-why")));
    private final Stepper<Moment> stepper = new Stepper<>(player, moment -> List.of());
    private final ObjectProperty<Optional<Trial>> trial = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.VARIABLES);
    private final BoardView board;
    private final RunPicture picture;
    private final BooleanProperty hasBoard = new SimpleBooleanProperty(true);
    private final CaptionView caption = new CaptionView("run-caption");
    private Consumer<ProgramMoment.Frame> onFrame = frame -> {};
    private final VariableView variables = new VariableView(frame -> onFrame.accept(frame));
    private final Strides strides =
            new Strides(stepper, this::recording, point -> goTo(new CallTree.Target(false, point)));
    private final TextArea output = Ui.styled(Ui.named(new TextArea(), "lab.tab.output"), "mono", "output");
    private final FollowedVariable followed = new FollowedVariable();
    private final Commands commands;
    private final Region root;
    private Optional<Recording> recording = Optional.empty();
    /** Whether the user has chosen a tab during this run. */
    private boolean pickedTab;

    private Variant variant = Variant.PLAIN;
    private String printed = "";
    private Names names = Names.NONE;

    public RunView(Desk desk, Life life, Commands commands) {
        this.commands = commands;
        board = new BoardView("run-board", desk.user(), true);
        board.setFocusTraversable(true);
        picture = new RunPicture(desk, life, board, this::goTo);
        hasBoard.subscribe(picture::setHasBoard);
        player.speedProperty().bindBidirectional(desk.user().speedProperty());
        stepper.offer(commands, desk.overlay());
        commands.offer(
                Command.TO_ERROR,
                this::goToError,
                trial.map(run -> run.filter(judged ->
                                judged.fault().isPresent() || judged.cause().isPresent())
                        .isPresent()));

        output.setEditable(false);
        output.setId("output");
        StackPane pages = new StackPane(
                Layout.when(tab.isEqualTo(Tab.VARIABLES), Layout.scrolling(new VBox(6, variables, followed))),
                Layout.when(tab.isEqualTo(Tab.OUTPUT), output),
                Layout.whenNeeded(
                        tab.isEqualTo(Tab.LOG),
                        () -> new LogView(player, life.part(tab.map(Tab.LOG::equals)), words -> names.hide(words))));
        VBox lower = Layout.card(
                Ui.styled(
                        Layout.flow(Ui.styled(
                                Ui.tabs("lab.tab.", List.of(Tab.values()), tab, picked -> {
                                    pickedTab = true;
                                    tab.set(picked);
                                }),
                                "tabs")),
                        "picture-header",
                        "narrow"),
                Layout.growing(Layout.elastic(pages)),
                strides.offer(commands));
        lower.setMinHeight(0);
        caption.setTextSize(13.5);
        caption.setMinHeight(CAPTION_HEIGHT);
        VBox right = Layout.column(Ui.styled(caption, "thin"), Ui.styled(Layout.growing(lower), "snug"));
        root = Layout.elastic(new HBox(
                Layout.GAP,
                half(picture),
                Layout.when(picture.enlargedProperty().not(), half(right))));
        // A run opens on its result, but whoever steps back from there is after the variables.
        shownProperty().subscribe((before, now) -> {
            if (before instanceof ProgramMoment end
                    && (end.isLast() || (end.number() == 0 && !hasBoard.get()))
                    && now instanceof ProgramMoment
                    && !now.isLast()
                    && tab.get() == Tab.OUTPUT
                    && !pickedTab) {
                tab.set(Tab.VARIABLES);
            }
        });

        shownProperty().subscribe(moment -> draw());
        life.onHiding(player::pause);
        // Once the screen is drawn, so that loading the compiler does not hold it up.
        PauseTransition drawn = new PauseTransition(javafx.util.Duration.seconds(1));
        drawn.setOnFinished(
                event -> Query.daemons("warm-up").newThread(Workshop::warmUp).start());
        drawn.play();
    }

    public Region root() {
        return root;
    }

    /** Builds the bar that steps through the run. */
    public Region transport() {
        return new TransportBar(player, commands, lineSwitch());
    }

    public Node lineSwitch() {
        return Layout.when(
                hasBoard.and(Bindings.createBooleanBinding(
                        () -> !(player.frame().run() instanceof LineRun), player.frameProperty())),
                Ui.toggleSwitch("code.by-line", stepper.byLineProperty()));
    }

    public Player<Moment> player() {
        return player;
    }

    public ReadOnlyObjectProperty<Moment> shownProperty() {
        return stepper.shownProperty();
    }

    public Optional<Trial> trial() {
        return trial.get();
    }

    /** Tells whether a move itself is on show, and no other is on its way. */
    public boolean isAtRest() {
        return stepper.isOnStep();
    }

    /** Shows a run from its start. If its board could be more than one variable, {@code choose} takes the user's pick. */
    public void show(Trial run, boolean blind, Optional<Consumer<String>> choose) {
        printed = run.output();
        take(Optional.of(run.recording()), blind);
        hasBoard.set(true);
        stepper.byLineProperty().set(run.variable().isEmpty());
        followed.show(run, choose, names);
        tab.set(
                tab.get() == Tab.LOG
                        ? Tab.LOG
                        : run.fault().isPresent() || printed.isEmpty() ? Tab.VARIABLES : Tab.OUTPUT);
        player.load(blind ? new BlindRun(run.recording()) : run.recording());
        stepper.reset();
        trial.set(blind ? Optional.empty() : Optional.of(run));
        board.requestFocus();
    }

    /** Shows from its start a run that has no moves, a line at each step. */
    public void show(LineRun run) {
        printed = run.recording().execution().output();
        take(Optional.of(run.recording()), false);
        hasBoard.set(run.hasBoard());
        tab.set(printed.isEmpty() || run.hasBoard() ? Tab.VARIABLES : Tab.OUTPUT);

        player.load(run);
        trial.set(Optional.empty());
        picture.requestFocus();
    }

    /** Says whether the next run is expected to have a board. */
    public void expectBoard(boolean expected) {
        hasBoard.set(expected);
    }

    /** Returns the run on show, with or without a verdict. */
    public Optional<Recording> recording() {
        return recording;
    }

    /** Lets go of the run, and shows a board with a few words and an output instead. */
    public void show(Diagram diagram, String heading, String words, String text) {
        printed = text;
        take(Optional.empty(), false);
        tab.set(text.isEmpty() ? tab.get() : Tab.OUTPUT);
        player.load(blank(diagram, heading, words));
        trial.set(Optional.empty());
        draw();
    }

    /** Goes to the decision behind the wrong step or, if that is not known, to the step. */
    public void goToError() {
        tab.set(Tab.VARIABLES);
        trial.get()
                .ifPresent(run -> run.cause()
                        .ifPresentOrElse(
                                cause -> strides.toPosition(cause.position(), false),
                                () -> run.recording().faultMove().ifPresent(stepper::goTo)));
        picture.requestFocus();
    }

    /** Goes to the first line of a call. */
    void goInto(Call call) {
        tab.set(Tab.VARIABLES);
        strides.toPosition(call.start(), true);
        picture.requestFocus();
    }

    void goToLine(Predicate<String> file, int line, Runnable never) {
        recording.ifPresent(run ->
                strides.toLine(number -> file.test(run.execution().program().fileName(number)), line, never));
        picture.requestFocus();
    }

    /** Sets who is told of the call that the user chooses from the stack. */
    void setOnFrame(Consumer<ProgramMoment.Frame> listener) {
        onFrame = listener;
    }

    /** Shows an empty board, faint because there is nothing to see yet. The next run must not show these names. */
    void clear(int n, Names hidden) {
        names = hidden;
        show(variant.start(n), text("lab.idle"), text("lab.idle-why"), "");
    }

    /** Takes the board of the next run, and shows it if there is nothing else to see. */
    public void expect(int n, Variant next) {
        variant = next;
        if (recording.isEmpty() && printed.isEmpty()) {
            clear(n, names);
        }
    }

    @Override
    public void close() {
        player.close();
    }

    private void take(Optional<Recording> next, boolean blind) {
        recording = next;
        pickedTab = false;
        strides.cancel();
        Layout.show(followed, false);
        picture.setCalls(next.map(run -> run.calls(blind)));
    }

    private void goTo(CallTree.Target target) {
        Recording run = recording.orElseThrow();
        if (player.frame().run() instanceof LineRun lines) {
            stepper.goTo(lines.stepAt(target.number()));
        } else if (target.isMove()) {
            stepper.goTo(target.number());
        } else {
            stepper.goTo(run.moveAt(target.number()), run.linesInto(target.number()));
        }
    }

    private void draw() {
        Moment moment = shownProperty().get();
        Optional<ProgramMoment> shot = moment instanceof ProgramMoment seen ? Optional.of(seen) : Optional.empty();
        board.show(moment.diagram());
        shot.ifPresent(seen -> picture.show(seen.position(), names));
        board.setOpacity(shot.isEmpty() && moment.diagram().marks().isEmpty() ? FAINT : 1);
        caption.show(
                moment.tone(),
                new Caption(
                        names.hide(moment.caption().heading()),
                        names.hide(moment.caption().sentence())));
        variables.show(
                shot.map(ProgramMoment::stack).orElse(List.of()),
                shot.map(seen -> seen.depth() - seen.stack().size()).orElse(0),
                names);
        int end = Math.min(printed.length(), shot.map(ProgramMoment::printed).orElse(printed.length()));
        String tail = printed.substring(Math.max(0, end - OUTPUT_SHOWN), end);
        // Half a name would not be recognised.
        String soFar = names.hide(end > OUTPUT_SHOWN ? tail.replaceFirst("^\\p{L}{0,60}", "…") : tail);
        if (!soFar.equals(output.getText())) {
            output.setText(soFar);
            // Only a text that has been laid out can be scrolled to its end.
            output.layout();
            output.setScrollTop(shot.isPresent() ? Double.MAX_VALUE : 0);
        }
    }

    private static Run<Moment> blank(Diagram diagram, String heading, String words) {
        Arrangement queens = new Arrangement(diagram.n(), diagram.squares(Diagram.Kind.QUEEN));
        return new Album(List.of(new Still(
                0,
                true,
                Tone.PLAIN,
                new Caption(heading, words),
                diagram,
                queens,
                Optional.empty(),
                Optional.empty())));
    }

    private static Region half(Region column) {
        return Layout.growing(Layout.elastic(column));
    }
}
