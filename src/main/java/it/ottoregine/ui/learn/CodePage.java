package it.ottoregine.ui.learn;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Puzzle;
import it.ottoregine.run.Moment;
import it.ottoregine.store.Drafts;
import it.ottoregine.tutor.Challenge;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.tutor.SafeStage;
import it.ottoregine.tutor.Sheet;
import it.ottoregine.tutor.Template;
import it.ottoregine.ui.code.Editor;
import it.ottoregine.ui.code.Remarks;
import it.ottoregine.ui.code.RunButton;
import it.ottoregine.ui.code.RunView;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Dropdown;
import it.ottoregine.ui.kit.FeedbackView;
import it.ottoregine.ui.kit.FittedText;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Menus;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** The layout of a page that is done in the editor: the text over the code, and the feedback over the run. */
final class CodePage implements AutoCloseable {
    private static final String OWN_SAFE = "sicura";
    private static final String LANGUAGE = "corso.linguaggio";

    private final Desk desk;
    private final Runnable onChange;
    private final Commands commands = new Commands();
    private final Life life = new Life();
    private final Editor editor = new Editor();
    private final RunView run;
    private final ComboBox<Language> language = Ui.choice("code.choose", List.of(Language.JAVA), Language::title);
    private final Label prompt = Ui.withId(Ui.paragraph("", "prompt"), "prompt");
    private final FeedbackView feedback = new FeedbackView("feedback");
    private final Button point = Ui.styled(Ui.button("lesson.hunt.here", this::point), "accent");
    private final VBox top = Layout.column();
    private final VBox left;
    private final VBox results;
    private final HBox root;
    private final Query running = new Query();
    private final PauseTransition draftTime = new PauseTransition(javafx.util.Duration.millis(400));
    private Optional<Job> job = Optional.empty();
    private Optional<Trial> trial = Optional.empty();
    private boolean inStep;

    /** A page, in the language chosen. */
    private record Job(String id, Challenge challenge, Sheet sheet) {
        String draftId(String name) {
            return "corso." + name + "." + sheet.template().language().id();
        }
    }

    CodePage(Desk desk, Runnable onChange, Consumer<Source> toLab) {
        this.desk = desk;
        this.onChange = onChange;
        run = new RunView(desk, life, commands);
        commands.offer(Command.RUN, () -> job.ifPresent(this::execute));
        commands.offer(Command.STOP, running::cutShort);
        Button more = new Dropdown(
                Side.BOTTOM,
                () -> List.of(
                        Menus.item("lesson.whole-program", () -> job.ifPresent(this::showWhole)),
                        Menus.item(
                                "lesson.to-lab",
                                () -> job.ifPresent(
                                        now -> toLab.accept(now.sheet().with(editor.code())))),
                        Menus.item("lesson.start-over", this::askToStartOver)));
        HBox tools = Ui.styled(
                Layout.row(
                        RunButton.of(commands, running),
                        Ui.button(
                                "play.hint-button",
                                Icon.BULB,
                                () -> job.ifPresent(
                                        now -> feedback.show(now.challenge().hint(now.sheet())))),
                        Layout.spacer(),
                        language,
                        Ui.iconOnly(Ui.labelled(more, "lesson.more"), Icon.MENU)),
                "tools");
        left = Layout.column(fitted(top, 0.36), tools, Layout.growing(editor));
        Node actions = Ui.styled(
                Layout.flow(point, Layout.when(commands.enabled(Command.TO_ERROR), commands.button(Command.TO_ERROR))),
                "tools");
        Node steps = Ui.styled(
                Layout.row(
                        commands.icon(Command.FIRST),
                        commands.icon(Command.PREVIOUS),
                        commands.icon(Command.NEXT),
                        position(),
                        run.lineSwitch()),
                "tools");
        results = Layout.growing(Layout.column(Layout.growing(run.root()), steps));
        results.setMinHeight(0);
        VBox right = Layout.column(fitted(Layout.column(prompt, feedback), 0.55), actions, results);
        root = Layout.elastic(new HBox(12, left, Layout.growing(Layout.elastic(right))));
        root.setPadding(new Insets(12));
        left.prefWidthProperty().bind(root.widthProperty().multiply(0.46));
        left.setMinWidth(Region.USE_PREF_SIZE);
        // The limits follow the page's height, which is known only once it has been laid out.
        root.heightProperty()
                .subscribe((before, now) ->
                        Platform.runLater(() -> List.of(top, prompt).forEach(Region::requestLayout)));

        editor.setOnEdit(code -> {
            inStep = false;
            draftTime.playFromStart();
        });
        draftTime.setOnFinished(event -> job.ifPresent(now -> keep(now.draftId(now.id()), editor.code())));
        run.shownProperty()
                .subscribe(moment -> editor.light(inStep && moment instanceof ProgramMoment shot ? shot.line() : 0));
        life.onHiding(this::leave);
        offerLanguages();
    }

    /** Starts a challenge, under the page's text and over the way on. */
    Region start(String id, Challenge challenge, Node reading, Node navigation) {
        leave();
        top.getChildren().setAll(reading);
        left.getChildren().remove(navigation);
        left.getChildren().add(navigation);
        Template template = Template.of(language.getValue());
        Job started = new Job(
                id,
                challenge,
                challenge.sheet(
                        template,
                        draft("corso." + OWN_SAFE + "." + template.language().id())));
        job = Optional.of(started);
        load(draft(started.draftId(id)).orElse(started.sheet().starter()));
        Layout.show(results, challenge.hasBoard());
        return root;
    }

    Commands commands() {
        return commands;
    }

    Life life() {
        return life;
    }

    Moment moment() {
        return run.shownProperty().get();
    }

    @Override
    public void close() {
        leave();
        run.close();
    }

    /** Java is there from the start; the others are added if they turn out to be installed. */
    private void offerLanguages() {
        Language last = Template.COURSE_LANGUAGES.stream()
                .filter(one -> draft(LANGUAGE).filter(one.id()::equals).isPresent())
                .findFirst()
                .orElse(Language.JAVA);
        language.setValue(last);
        Tools tools = desk.user().tools();
        new Query()
                .run(
                        () -> Template.COURSE_LANGUAGES.stream()
                                .filter(one -> one != Language.JAVA && tools.has(one))
                                .toList(),
                        language.getItems()::addAll);

        language.valueProperty().subscribe((before, now) -> {
            keep(LANGUAGE, now.id());
            job.ifPresent(old -> start(
                    old.id(),
                    old.challenge(),
                    top.getChildren().get(0),
                    left.getChildren().get(left.getChildren().size() - 1)));
        });
    }

    private void load(String code) {
        job.ifPresent(now -> editor.load(code.stripTrailing(), now.sheet().firstLine()));
        say(Feedback.Mood.PLAIN, "");
    }

    private void leave() {
        running.cancel();
        if (draftTime.getStatus() == Animation.Status.RUNNING) {
            draftTime.stop();
            job.ifPresent(now -> keep(now.draftId(now.id()), editor.code()));
        }
    }

    private void execute(Job now) {
        String part = editor.code();
        Tools tools = desk.user().tools();
        say(Feedback.Mood.PLAIN, text("lab.running"));
        running.run(
                fx -> now.challenge().attempt(now.sheet(), part, tools),
                attempt -> show(now, part, attempt),
                why -> say(Feedback.Mood.WRONG, why));
    }

    private void say(Feedback.Mood tone, String words) {
        trial = Optional.empty();
        run.clear(job.map(now -> now.challenge().diagram().n()).orElse(Puzzle.CLASSIC_SIZE));
        editor.remark(Map.of());
        feedback.show(new Feedback(tone, words));
        refresh();
    }

    private void show(Job now, String part, Challenge.Attempt attempt) {
        Feedback said = now.challenge().accept(attempt);
        feedback.show(said);
        inStep = part.equals(editor.code());
        trial = attempt.trial();
        boolean blind = now.challenge().isBlind();
        trial.ifPresent(recorded -> {
            run.show(recorded, blind, Optional.empty());
            run.player().goTo(blind ? 0 : recorded.recording().faultMove().orElse(Integer.MAX_VALUE));
        });
        attempt.board().ifPresent(board -> run.show(board, text("lesson.smallest"), text("lesson.smallest-why"), ""));
        if (inStep && !blind) {
            editor.remark(Remarks.on(attempt.execution(), now.sheet().with(part).name()));
        }
        if (now.challenge() instanceof SafeStage && said.tone() == Feedback.Mood.RIGHT) {
            keep(now.draftId(OWN_SAFE), part);
        }
        refresh();
    }

    private void point() {
        Challenge challenge = job.orElseThrow().challenge();
        long step = run.player().moment().number();
        feedback.show(challenge.point(step));
        if (!challenge.isBlind()) {
            run.show(trial.orElseThrow(), false, Optional.empty());
            run.player().goTo(step);
        }
        refresh();
    }

    private void refresh() {
        job.ifPresent(now -> {
            prompt.setText(Ui.unbroken(now.challenge().prompt()));
            Layout.show(point, trial.isPresent() && now.challenge().isBlind());
        });
        onChange.run();
    }

    private void askToStartOver() {
        desk.overlay()
                .confirm(
                        text("lesson.start-over-question"),
                        "app.clear",
                        () -> job.ifPresent(now -> {
                            leave();
                            keep(now.draftId(now.id()), now.sheet().starter());
                            load(now.sheet().starter());
                        }));
    }

    private void showWhole(Job now) {
        Editor whole = new Editor();
        whole.load(now.sheet().with(editor.code()).text(), 1);
        whole.setReadOnly();
        whole.setPrefSize(720, 400);
        desk.overlay().open(text("lesson.whole-program"), whole);
    }

    private Optional<String> draft(String id) {
        return desk.user().draft(id).map(draft -> String.join("", draft.files().values()));
    }

    private void keep(String id, String code) {
        desk.user().keep(id, new Drafts.Draft(Map.of("testo", code), "", true));
    }

    private Node position() {
        FittedText position = Ui.withId(FittedText.line(13, FontWeight.BOLD), "run-position");
        run.player()
                .frameProperty()
                .subscribe(frame -> position.set(text(
                        "watch.position", frame.moment().number(), frame.run().steps())));
        return Layout.growing(position);
    }

    /** Gives a column its own height, up to a share of the page's; past that it scrolls. */
    private Region fitted(VBox column, double share) {
        ScrollPane pane = Layout.scrollingPast(() -> root.getHeight() * share, column);
        pane.setMinHeight(Region.USE_PREF_SIZE);
        return pane;
    }
}
