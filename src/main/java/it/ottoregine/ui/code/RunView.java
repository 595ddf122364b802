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
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Player;
import it.ottoregine.ui.model.Query;
import it.ottoregine.ui.player.CaptionView;
import it.ottoregine.ui.player.LogView;
import it.ottoregine.ui.player.StackView;
import it.ottoregine.ui.player.Stepper;
import it.ottoregine.ui.player.TransportBar;
import it.ottoregine.workshop.BlindRun;
import it.ottoregine.workshop.CallTree;
import it.ottoregine.workshop.LineRun;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Recording;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A recorded run, to step through by move or by line: the board, the variable, the calls, the output and the log. */
public final class RunView implements AutoCloseable {
    /** The end of a long output is what matters, and all that fits. */
    private static final int OUTPUT_SHOWN = 4000;

    private static final double FAINT = 0.3;

    /** What the card under the calls shows. */
    private enum Tab {
        OUTPUT,
        LOG
    }

    private final Player<Moment> player = new Player<>(
            blank(Diagram.of(Arrangement.empty(Puzzle.CLASSIC_SIZE)), text("lab.idle"), text("lab.idle-why")));
    private final Stepper<Moment> stepper = new Stepper<>(player, moment -> List.of());
    private final ObjectProperty<Optional<Trial>> trial = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.OUTPUT);
    private final BoardView board;
    private final RunPicture picture;
    private final BooleanProperty hasBoard = new SimpleBooleanProperty(true);
    private final CaptionView caption = new CaptionView("run-caption");
    private final VariableView variable = new VariableView();
    private final StackView stack = new StackView();
    private final TextArea output = Ui.styled(Ui.named(new TextArea(), "lab.tab.output"), "mono", "output");
    private final HBox variableHeader = Ui.styled(Layout.row(), "tools");
    private final VBox variableCard = Ui.styled(Layout.card(variableHeader, variable), "snug");
    private final Commands commands;
    private final Region root;
    private Optional<Recording> recording = Optional.empty();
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
                () -> errorStep().ifPresent(stepper::goTo),
                trial.map(run -> errorStep().isPresent()));

        output.setEditable(false);
        output.setId("output");
        StackPane pages = new StackPane(
                Layout.when(tab.isEqualTo(Tab.OUTPUT), output),
                Layout.whenNeeded(
                        tab.isEqualTo(Tab.LOG),
                        () -> new LogView(player, life.part(tab.map(Tab.LOG::equals)), words -> names.hide(words))));
        VBox lower = Layout.card(
                Ui.styled(Ui.tabs("lab.tab.", List.of(Tab.values()), tab, tab::set), "tabs"),
                Layout.growing(Layout.elastic(pages)));
        caption.setTextSize(14.5);
        caption.setMinHeight(118);
        VBox right = Layout.column(caption, sharing(Layout.card(Layout.growing(stack)), 90), sharing(lower, 130));
        root = Layout.elastic(new HBox(
                Layout.GAP,
                half(Layout.column(Layout.growing(picture), variableCard)),
                Layout.when(picture.enlargedProperty().not(), half(right))));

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
        return Layout.when(hasBoard, Ui.toggleSwitch("code.by-line", stepper.byLineProperty()));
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
        variableHeader.getChildren().setAll(Ui.label(text("lab.variable"), "small-heading"), picker(run, choose));
        player.load(blind ? new BlindRun(run.recording()) : run.recording());
        stepper.reset();
        trial.set(blind ? Optional.empty() : Optional.of(run));
        board.requestFocus();
    }

    /** Shows from its start a run that has no board, a line at each step. */
    public void show(LineRun run) {
        printed = run.recording().execution().output();
        take(Optional.of(run.recording()), false);
        hasBoard.set(false);
        variableHeader.getChildren().clear();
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

    /** Shows an empty board, faint because there is nothing to see yet. The next run must not show these names. */
    void clear(int n, Names hidden) {
        names = hidden;
        show(Diagram.of(Arrangement.empty(n)), text("lab.idle"), text("lab.idle-why"), "");
    }

    @Override
    public void close() {
        player.close();
    }

    private void take(Optional<Recording> next, boolean blind) {
        recording = next;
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

    private Node picker(Trial run, Optional<Consumer<String>> choose) {
        String name = names.hide(run.variable().orElse(""));
        if (run.candidates().size() < 2 || choose.isEmpty()) {
            return Ui.withId(Ui.label(name, "mono", "strong"), "variable-name");
        }
        Button menu = new Dropdown(
                Side.TOP,
                () -> run.candidates().stream()
                        .map(other -> Menus.check(
                                names.hide(other),
                                "follow-" + other,
                                run.variable().equals(Optional.of(other)),
                                chosen -> choose.get().accept(other)))
                        .toList());
        menu.setMnemonicParsing(false);
        menu.setText(name);
        return Ui.styled(Ui.withId(menu, "variable-name"), "mono");
    }

    private OptionalInt errorStep() {
        return trial.get().map(run -> run.recording().faultMove()).orElse(OptionalInt.empty());
    }

    private void draw() {
        Moment moment = shownProperty().get();
        Optional<ProgramMoment> shot = moment instanceof ProgramMoment seen ? Optional.of(seen) : Optional.empty();
        board.show(moment.diagram());
        shot.ifPresent(seen -> picture.show(seen.position(), names));
        board.setOpacity(
                shot.isEmpty()
                                && moment.diagram()
                                        .equals(Diagram.of(Arrangement.empty(
                                                moment.diagram().n())))
                        ? FAINT
                        : 1);
        caption.show(
                moment.tone(),
                new Caption(
                        names.hide(moment.caption().heading()),
                        names.hide(moment.caption().sentence())));
        stack.show(shot.map(this::calls).orElse(List.of()));
        shot.flatMap(ProgramMoment::variable).ifPresent(seen -> variable.show(seen, names));
        variable.setVisible(shot.flatMap(ProgramMoment::variable).isPresent());
        Layout.show(
                variableCard,
                shot.isPresent()
                        && variableHeader.lookup("#variable-name") instanceof Labeled name
                        && !name.getText().isEmpty());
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

    /** Returns the open calls, the innermost first, and how many more there are. */
    private List<String> calls(ProgramMoment moment) {
        int more = moment.depth() - moment.stack().size();
        return Stream.concat(
                        moment.stack().stream().map(call -> names.hide(call.text())),
                        more > 0 ? Stream.of(text("lab.more-calls", more)) : Stream.empty())
                .toList();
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

    private static Region sharing(Region card, double height) {
        card.setMinHeight(0);
        card.setPrefHeight(height);
        return Ui.styled(Layout.growing(card), "snug");
    }
}
