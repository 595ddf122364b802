package it.ottoregine.ui.learn;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.run.Moment;
import it.ottoregine.store.DraftKeeper;
import it.ottoregine.tutor.Challenge;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.tutor.SafeStage;
import it.ottoregine.tutor.Sheet;
import it.ottoregine.tutor.Template;
import it.ottoregine.ui.code.Document;
import it.ottoregine.ui.code.DraftMenu;
import it.ottoregine.ui.code.Editor;
import it.ottoregine.ui.code.RunView;
import it.ottoregine.ui.code.Runner;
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
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;

/** The layout of a page that is done in the editor: the text over the code, and the feedback over the run. */
final class CodePage implements AutoCloseable {
    private static final String OWN_SAFE = "corso.sicura.";
    private static final String LANGUAGE = "corso.linguaggio";

    /** What the row of buttons over the editor needs. */
    private static final double TOOLS_WIDTH = 410;

    private final Desk desk;
    private final Runnable onChange;
    private final Commands commands = new Commands();
    private final Life life = new Life();
    private final Query toolSearch = new Query();
    private final DraftKeeper drafts;
    private final Runner runner;
    private final RunView run;
    private final ComboBox<Language> language = Ui.choice("code.choose", Template.COURSE_LANGUAGES, Language::title);
    private final Label prompt = Ui.withId(Ui.paragraph("", "prompt"), "prompt");
    private final FeedbackView feedback = new FeedbackView("feedback");
    private final FeedbackView hint = new FeedbackView("hint");
    private final Button point = Ui.styled(Ui.button("lesson.hunt.here", this::point), "accent");
    private final VBox top = Layout.column();
    private final VBox left;
    private final VBox results;
    private final HBox root;
    private Optional<Job> job = Optional.empty();
    private Optional<Trial> trial = Optional.empty();
    /** Tells the cause of that trial, if it has failed the page, and offers a hint. */
    private Runnable explain = () -> {};

    /** A page, in the language chosen. */
    private record Job(String id, Challenge challenge, Sheet sheet) {}

    CodePage(Desk desk, Runnable onChange, BiConsumer<Source, Boolean> toLab) {
        this.desk = desk;
        this.onChange = onChange;
        drafts = desk.user().drafts();
        runner = new Runner(desk, life, commands, () -> job.ifPresent(this::execute));
        run = runner.view();
        runner.causes().setOnHelp(() -> job.ifPresent(now -> now.challenge().noteHelp()));
        Button more = new Dropdown(Side.BOTTOM, () -> menu(job.orElseThrow(), toLab));
        HBox tools = Ui.styled(
                Layout.row(
                        runner.button(),
                        Ui.button(
                                "play.hint-button",
                                Icon.BULB,
                                () -> job.ifPresent(
                                        now -> hint.show(now.challenge().hint(now.sheet())))),
                        Layout.spacer(),
                        language,
                        Ui.iconOnly(Ui.labelled(more, "lesson.more"), Icon.MENU)),
                "tools");
        left = Layout.column(fitted(top, 0.36), tools, Layout.growing(runner.editor()));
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
        VBox right =
                Layout.column(fitted(Layout.column(prompt, feedback, runner.causes(), hint), 0.55), actions, results);
        root = Layout.elastic(new HBox(12, left, Layout.growing(Layout.elastic(right))));
        root.setPadding(new Insets(12));
        left.prefWidthProperty()
                .bind(Bindings.max(TOOLS_WIDTH, root.widthProperty().multiply(0.46)));
        left.setMinWidth(Region.USE_PREF_SIZE);
        // The limits follow the page's height, which is known only once it has been laid out.
        root.heightProperty()
                .subscribe((before, now) ->
                        Platform.runLater(() -> List.of(top, prompt).forEach(Region::requestLayout)));

        life.onHiding(runner::cancel);
        offerLanguages();
    }

    /** Starts a challenge, under the page's text and over the way on. */
    Region start(String id, Challenge challenge, Node reading, Node navigation) {
        top.getChildren().setAll(reading);
        left.getChildren().remove(navigation);
        left.getChildren().add(navigation);
        Template template = Template.of(language.getValue());
        Sheet sheet = challenge.sheet(
                template, drafts.note(OWN_SAFE + template.language().id()));
        job = Optional.of(new Job(id, challenge, sheet));
        open(Document.ofPage(
                drafts, id + "." + template.language().id(), sheet.starter().stripTrailing()));
        run.expectBoard(challenge.hasBoard());
        runner.editor().setLanguage(template.language());
        hint.show(Feedback.NONE);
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
        toolSearch.cancel();
        runner.close();
    }

    /** A tool is looked for only once its language is chosen, since on some systems looking raises a dialog. */
    private void offerLanguages() {
        Language last = Template.COURSE_LANGUAGES.stream()
                .filter(one -> drafts.note(LANGUAGE).filter(one.id()::equals).isPresent())
                .findFirst()
                .orElse(Language.JAVA);
        language.setValue(last);

        language.valueProperty().subscribe((before, now) -> {
            drafts.note(LANGUAGE, now.id());
            job.ifPresent(old -> start(
                    old.id(),
                    old.challenge(),
                    top.getChildren().get(0),
                    left.getChildren().get(left.getChildren().size() - 1)));
            Tools tools = desk.user().tools();
            toolSearch.run(fx -> tools.require(now), found -> {}, why -> say(Feedback.Mood.WRONG, why));
        });
    }

    private void open(Document document) {
        job.ifPresent(now -> runner.open(
                document, now.sheet().firstLine(), now.challenge().diagram().n()));
        say(Feedback.Mood.PLAIN, "");
    }

    private void execute(Job now) {
        String part = runner.document().code();
        Tools tools = desk.user().tools().trusting();
        say(Feedback.Mood.PLAIN, text("lab.running"));
        runner.run(
                now.challenge().diagram().n(),
                () -> now.challenge().attempt(now.sheet(), part, tools),
                attempt -> show(now, part, attempt),
                why -> say(Feedback.Mood.WRONG, why));
    }

    private void say(Feedback.Mood tone, String words) {
        trial = Optional.empty();
        feedback.show(new Feedback(tone, words));
        refresh();
    }

    private void show(Job now, String part, Challenge.Attempt attempt) {
        Feedback said = now.challenge().accept(attempt);
        trial = attempt.trial();
        Optional<Trial> failed = trial.filter(any -> said.tone() != Feedback.Mood.RIGHT && runner.isInStep());
        // The cause has a row of its own.
        feedback.show(failed.flatMap(Trial::cause)
                .map(cause -> new Feedback(said.tone(), said.words().replace(" " + cause.sentence(), "")))
                .orElse(said));
        Tools tools = desk.user().tools().trusting();
        explain = () -> failed.ifPresent(
                wrong -> runner.explain(wrong, now.challenge().mender(now.sheet(), part, wrong, tools)));
        boolean blind = now.challenge().isBlind();
        trial.ifPresent(recorded -> {
            run.show(recorded, blind, Optional.empty());
            run.player().goTo(blind ? 0 : recorded.recording().faultMove().orElse(Integer.MAX_VALUE));
        });

        attempt.plain().ifPresent(plain -> {
            run.show(plain);
            run.player().goTo(plain.hasBoard() ? 0 : Integer.MAX_VALUE);
        });
        if (said.tone() == Feedback.Mood.RIGHT) {
            hint.show(Feedback.NONE);
        }
        if (!blind) {
            runner.remark(attempt.execution());
            explain.run();
        }
        if (now.challenge() instanceof SafeStage && said.tone() == Feedback.Mood.RIGHT) {
            drafts.note(OWN_SAFE + now.sheet().template().language().id(), part);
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
            explain.run();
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

    private List<MenuItem> menu(Job now, BiConsumer<Source, Boolean> toLab) {
        Document document = runner.document();
        List<MenuItem> items = new ArrayList<>(List.of(
                Menus.item("lesson.whole-program", () -> showWhole(now)),
                Menus.item(
                        "lesson.to-lab",
                        () -> toLab.accept(
                                now.sheet().with(document.code()),
                                now.challenge().hasBoard()))));
        items.addAll(DraftMenu.items(
                desk.overlay(), document, this::open, () -> document.discard().ifPresent(this::open)));
        return items;
    }

    private void showWhole(Job now) {
        Editor whole = new Editor();
        whole.load(now.sheet().with(runner.document().code()).text(), 1);
        whole.setLanguage(now.sheet().template().language());
        whole.setReadOnly();
        whole.setPrefSize(720, 400);
        desk.overlay().open(text("lesson.whole-program"), whole);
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
