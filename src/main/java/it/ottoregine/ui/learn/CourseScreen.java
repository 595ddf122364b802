package it.ottoregine.ui.learn;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.explain.Diagram;
import it.ottoregine.store.Progress;
import it.ottoregine.store.Props;
import it.ottoregine.tutor.Activity;
import it.ottoregine.tutor.Challenge;
import it.ottoregine.tutor.Chapter;
import it.ottoregine.tutor.Exam;
import it.ottoregine.tutor.Feedback;
import it.ottoregine.tutor.Page;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Icon;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Screen;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.program.Source;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** The course: one page of one chapter at a time, and the note of how each was done. */
public final class CourseScreen extends Screen {
    private final BiConsumer<Source, Boolean> toLab;
    private final BoardPage boardPage;
    private final StackPane root = new StackPane();
    private final Label title = Ui.withId(Ui.paragraph("", "heading"), "chapter-title");
    private final Label words = Ui.withId(Ui.paragraph("", "reading"), "reading");
    private final Label code = Ui.paragraph("", "mono", "snippet");
    private final Node reading = Layout.card(title, words, code);
    private final Label position = Ui.label("", "muted");
    private final Button onward = Ui.styled(Ui.button("lesson.continue", this::goOn), "accent");
    private final Button skip = Ui.button("lesson.skip", this::skip);
    private final Button backward =
            Ui.iconOnly(Ui.button("lesson.previous", () -> turnTo(this.index - 1)), Icon.PREVIOUS);
    private final Node navigation = Layout.row(backward, position, Layout.spacer(), skip, onward);
    private final BooleanProperty coding = new SimpleBooleanProperty();
    private final BooleanProperty canStep = new SimpleBooleanProperty();
    private final Set<String> noted = new HashSet<>();
    private final Query query = new Query();
    private @Nullable CodePage codePage;
    private Chapter chapter = Chapter.ATTACK;
    private List<Page> pages = List.of();
    private int index;

    public CourseScreen(Desk desk, BiConsumer<Source, Boolean> toLab) {
        super(desk);
        this.toLab = toLab;
        boardPage = new BoardPage(desk, this::refresh);
        commands.offer(
                Command.NEXT,
                () -> boardPage.view().act(activity -> canStep.get() ? activity.step(1) : Feedback.NONE),
                canStep);
        commands.offer(Command.PREVIOUS, () -> boardPage.view().step(-1), new SimpleBooleanProperty());
        life.follow(desk.work().presentingProperty(), now -> {
            if (!pages.isEmpty()) {
                refresh();
            }
        });
        life.whileShown(() -> {
            if (pages.isEmpty()) {
                resume();
            }
            return Subscription.EMPTY;
        });
    }

    /** Opens a chapter at its first page. */
    public void open(Chapter next) {
        open(next, "");
    }

    /** Opens the page that was left or, failing that, the first chapter that is not finished. */
    public void resume() {
        Progress progress = desk.user().progressProperty().get();
        open(
                Chapter.ofPage(progress.resume())
                        .or(() -> Arrays.stream(Chapter.values())
                                .filter(next -> !progress.finished().contains(next.id()))
                                .findFirst())
                        .orElse(Chapter.ATTACK),
                progress.resume());
    }

    @Override
    public Region root() {
        return root;
    }

    @Override
    public Commands commands() {
        return coding.get() ? codePage().commands() : commands;
    }

    @Override
    public Optional<Arrangement> queens() {
        return coding.get()
                ? Optional.of(codePage().moment().queens()).filter(Arrangement::hasArray)
                : boardPage.view().queens();
    }

    @Override
    public Optional<Diagram> picture() {
        return Optional.of(
                coding.get()
                        ? codePage().moment().diagram()
                        : boardPage.view().board().diagram());
    }

    @Override
    public Props props() {
        return Props.page(pages.isEmpty() ? "" : page().id());
    }

    @Override
    public void enter(Props props, long step) {
        Chapter.ofPage(props.page()).ifPresent(wanted -> open(wanted, props.page()));
    }

    @Override
    public void close() {
        Optional.ofNullable(codePage).ifPresent(CodePage::close);
    }

    private void open(Chapter next, String pageId) {
        Progress progress = desk.user().progressProperty().get();
        query.run(() -> next.pages(progress, new Random()), built -> {
            chapter = next;
            pages = built;
            noted.clear();
            // Saved progress may lack only pages that the chapter no longer has.
            desk.user().record(finishing());
            turnTo(Math.max(0, built.stream().map(Page::id).toList().indexOf(pageId)));
        });
    }

    private CodePage codePage() {
        if (codePage == null) {
            CodePage built = new CodePage(desk, this::refresh, toLab);
            life.part(coding).whileShown(() -> {
                built.life().setShown(true);
                return () -> built.life().setShown(false);
            });
            codePage = built;
        }
        return codePage;
    }

    private Page page() {
        return pages.get(index);
    }

    private void turnTo(int wanted) {
        index = wanted;
        String id = page().id();
        title.setText(chapter.title());
        position.setText(text("lesson.page", index + 1, pages.size()));
        onward.setText(text(
                !isLastPage()
                        ? "lesson.continue"
                        : chapter.next().isPresent() ? "lesson.next-chapter" : "lesson.finish"));
        backward.setDisable(index == 0);
        coding.set(page().activity() instanceof Challenge);
        Region layout = page().activity() instanceof Challenge challenge
                ? codePage().start(id, challenge, reading, navigation)
                : boardPage.start(page().activity(), reading, navigation);
        if (!root.getChildren().contains(layout)) {
            root.getChildren().setAll(layout);
            Optional.ofNullable(layout.lookup("#play-answer")).ifPresent(Node::requestFocus);
        }
        if (desk.work().presentingProperty().get()) {
            // The keys are the teacher's, until a field is clicked.
            root.requestFocus();
        }
        desk.user().record(progress -> progress.at(id));
    }

    private void refresh() {
        Activity activity = page().activity();
        words.setText(activity.isAside() ? text("lesson.aside") : Ui.unbroken(page().reading()));
        code.setText(activity.completed(page().code()));
        Layout.show(code, !code.getText().isEmpty());
        // Before a class, the answer to a prediction is the next step.
        canStep.set(activity.canStep(1)
                || (desk.work().presentingProperty().get() && activity.watched().isPresent() && !activity.isDone()));
        boolean doneBefore = desk.user().progressProperty().get().hasDone(page().id())
                || desk.user().progressProperty().get().finished().contains(chapter.id());
        onward.setDisable(!activity.isDone() && !doneBefore);
        Layout.show(skip, onward.isDisable() && !(activity instanceof Exam));
        if (activity.isDone() && noted.add(page().id())) {
            note(activity.wasHelped() ? Progress.Result.HELPED : Progress.Result.ALONE);
            if (!coding.get()) {
                onward.requestFocus();
            }
        }
    }

    /** A chapter is finished when none of the pages that it needs is left undone or skipped. */
    private UnaryOperator<Progress> finishing() {
        String id = chapter.id();
        List<String> needed =
                pages.stream().filter(page -> !page.optional()).map(Page::id).toList();
        return progress -> needed.stream().allMatch(progress::hasDone) ? progress.finishing(id) : progress;
    }

    private void note(Progress.Result result) {
        String id = page().id();
        UnaryOperator<Progress> finishing = finishing();
        Map<String, Integer> mistakes = page().activity().mistakes();
        OptionalInt score = page().activity() instanceof Exam exam && exam.isDone()
                ? OptionalInt.of(exam.score())
                : OptionalInt.empty();
        desk.user().record(before -> {
            Progress after = before.with(id, result).withMistakes(mistakes);
            after = score.isPresent() ? after.withExam(score.getAsInt()) : after;
            return finishing.apply(after);
        });
    }

    private void skip() {
        note(Progress.Result.SKIPPED);
        goOn();
    }

    private void goOn() {
        if (!isLastPage()) {
            turnTo(index + 1);
        } else {
            chapter.next().ifPresentOrElse(this::open, this::conclude);
        }
    }

    private void conclude() {
        desk.user().record(progress -> progress.at(""));
        Standing.show(desk);
    }

    private boolean isLastPage() {
        return index == pages.size() - 1;
    }
}
