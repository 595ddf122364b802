package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.workshop.launch.Person;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What a running program has printed and, under it, the line on which its user answers. It shows once the program asks. */
public final class TerminalView {
    private static final int CHARACTERS_SHOWN = 4000;

    private final Label printed = Ui.withId(Ui.label("", "mono"), "terminal-text");
    private final TextField field = Ui.styled(Ui.named(new TextField(), "lab.answer"), "mono");
    private final HBox line;
    private final ScrollPane scrolling;
    private final VBox card;
    private final Node behind;
    private final List<String> answers = new ArrayList<>();
    private @Nullable Session session;

    /** While it shows, it takes the place of {@code behind}. */
    public TerminalView(Node behind) {
        this.behind = behind;
        field.setOnAction(event -> reply(Optional.of(field.getText())));
        line = Layout.row(
                Layout.growing(field),
                Ui.styled(Ui.button("lab.answer-send", () -> reply(Optional.of(field.getText()))), "accent"),
                Ui.button("lab.answer-none", () -> reply(Optional.empty())));
        printed.setWrapText(true);
        printed.setMinHeight(Region.USE_PREF_SIZE);
        VBox page = Layout.column(printed, line);
        scrolling = Layout.scrolling(page);
        page.heightProperty().subscribe(height -> scrolling.setVvalue(1));
        Label title = Ui.paragraph("", "heading");
        title.textProperty().bind(line.disabledProperty().map(sent -> text(sent ? "lab.running" : "lab.answer-title")));
        Label how = Ui.paragraph(text("lab.answer-why"), "muted");
        how.visibleProperty().bind(line.disabledProperty().not());
        card = Layout.card(title, how, Layout.growing(Layout.elastic(scrolling)));
        // A question that waits while the user is on another screen gets the keys back. A hidden field takes no focus.
        field.sceneProperty().subscribe((left, shown) -> Platform.runLater(field::requestFocus));
        end();
    }

    public Region root() {
        return Layout.elastic(new StackPane(behind, card));
    }

    /** Returns the person for one run. They are offered their last answers, and else {@code first} to begin with. */
    public Person begin(String first, UnaryOperator<String> hide) {
        session = new Session(answers.isEmpty() ? List.of(first) : List.copyOf(answers), hide);
        return session;
    }

    /** Puts it away, since the run is over. */
    public void end() {
        session = null;
        card.setVisible(false);
        behind.setVisible(true);
    }

    /** Returns the last answers, as the input of a run with nobody to ask. */
    public String typed() {
        return answers.stream().map(answer -> answer + "\n").collect(Collectors.joining());
    }

    /** Drops the last answers, which were another program's. */
    public void forget() {
        answers.clear();
    }

    private void reply(Optional<String> answer) {
        if (session != null && !line.isDisabled()) {
            answers.subList(Math.min(session.given, answers.size()), answers.size())
                    .clear();
            answer.ifPresent(answers::add);
            session.given++;
            // A disabled field would pass the focus, and the next keys, to the editor.
            scrolling.requestFocus();
            line.setDisable(true);
            session.replies.add(answer);
        }
    }

    /** One run's questions. */
    private final class Session implements Person {
        private final BlockingQueue<Optional<String>> replies = new LinkedBlockingQueue<>();
        private final List<String> offered;
        private final UnaryOperator<String> hide;
        private int given;

        Session(List<String> offered, UnaryOperator<String> hide) {
            this.offered = offered;
            this.hide = hide;
        }

        @Override
        public Optional<String> answer(String transcript) throws InterruptedException {
            int cut = transcript.length() - CHARACTERS_SHOWN;
            // From the start of a word, because half a name would not be hidden.
            String shown = cut > 0 ? transcript.substring(cut).replaceFirst("^\\S*", "…") : transcript;
            Platform.runLater(() -> ask(shown.stripTrailing()));
            return replies.take();
        }

        private void ask(String shown) {
            if (equals(session)) {
                printed.setText(hide.apply(shown));
                behind.setVisible(false);
                card.setVisible(true);
                line.setDisable(false);
                field.setText(given < offered.size() ? offered.get(given) : "");
                field.requestFocus();
                field.selectAll();
            }
        }
    }
}
