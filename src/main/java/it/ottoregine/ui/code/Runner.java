package it.ottoregine.ui.code;

import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.explain.Diagram;
import it.ottoregine.run.Moment;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import it.ottoregine.ui.kit.Command;
import it.ottoregine.ui.kit.Commands;
import it.ottoregine.ui.kit.Desk;
import it.ottoregine.ui.kit.Layout;
import it.ottoregine.ui.kit.Life;
import it.ottoregine.ui.kit.Overlay;
import it.ottoregine.ui.kit.Ui;
import it.ottoregine.ui.model.Query;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.ProgramMoment;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.program.Language;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/**
 * A document in its editor, and its run: runs it in the background, lights the line of the moment on show, and writes
 * the errors under their lines. All of that holds only for as long as the text is the one that ran.
 */
public final class Runner implements AutoCloseable {
    private final Editor editor = new Editor();
    private final RunView view;
    private final CauseView causes = new CauseView(this);
    private final Commands commands;
    private final Query running = new Query();
    private final Overlay overlay;
    private final BooleanProperty presenting;
    private final BooleanProperty projected = new SimpleBooleanProperty();
    private final BooleanProperty showsComments = new SimpleBooleanProperty();
    private @Nullable Document document;
    private Veil veil = new Veil(Names.NONE);
    private Optional<Execution> executed = Optional.empty();
    private Runnable onEdit = () -> {};
    private Set<String> supplied = Set.of();
    private int firstLine = 1;
    private boolean inStep;

    /** {@code start} answers the command to run, by calling {@link #run}. */
    public Runner(Desk desk, Life life, Commands commands, Runnable start) {
        this.commands = commands;
        view = new RunView(desk, life, commands);
        presenting = desk.work().presentingProperty();
        commands.offer(Command.RUN, start);
        commands.offer(Command.STOP, running::cutShort);
        commands.offer(Command.FIND, editor::find);
        editor.setOnEdit(shown -> change(() -> document().edit(veil.uncover(shown))));
        editor.setOnNumber(this::runTo);
        overlay = desk.overlay();
        view.shownProperty().subscribe(this::follow);
        view.setOnFrame(frame -> light(frame.file(), frame.line()));
        Ui.onChange(this::load, showsComments);
        presenting.subscribe((before, now) -> {
            if (document != null && isProjected() != projected.get()) {
                load();
            }
        });
    }

    public Editor editor() {
        return editor;
    }

    public RunView view() {
        return view;
    }

    /** Returns the rows that go under a verdict. */
    public CauseView causes() {
        return causes;
    }

    public Document document() {
        return requireNonNull(document);
    }

    /** Builds the button that runs the program, and becomes the one that stops it. */
    public Node button() {
        BooleanExpression busy = running.runningProperty();
        return new StackPane(
                Layout.when(busy.not(), Ui.styled(commands.button(Command.RUN), "accent", "play")),
                Layout.when(busy, Ui.styled(commands.button(Command.STOP), "play")));
    }

    /** Builds the switch that shows the comments of a projected program. */
    public Node commentSwitch() {
        return Layout.when(projected, Ui.toggleSwitch("lab.show-comments", showsComments));
    }

    /** Sets who is told of each edit, while {@link #isInStep} still speaks of the text before it. */
    public void setOnEdit(Runnable listener) {
        onEdit = listener;
    }

    /** Names the files that may run beside the document's own, and have no lines in the editor. */
    public void setSupplied(Set<String> files) {
        supplied = files;
    }

    public boolean isRunning() {
        return running.runningProperty().get();
    }

    /** Tells whether the text has been run, and has not changed since. */
    public boolean isInStep() {
        return inStep;
    }

    /** Shows a document, its lines numbered from {@code first}, beside an empty board of side {@code n}. */
    public void open(Document next, int first, int n) {
        document = next;
        firstLine = first;
        clear(n);
        showsComments.set(false);
        load();
    }

    /** Runs a job on the text as it is now, beside an empty board of side {@code n}. */
    public <T> void run(int n, Supplier<T> job, Consumer<T> done, Consumer<String> refused) {
        clear(n);
        inStep = true;
        review(job, done, why -> {
            inStep = false;
            refused.accept(why);
        });
    }

    /** Runs a job on the run that is on show. */
    public <T> void review(Supplier<T> job, Consumer<T> done, Consumer<String> refused) {
        running.run(fx -> job.get(), done, refused);
    }

    /** Writes a run's compiler errors, or its exception, under their lines. */
    public void remark(Execution run) {
        executed = Optional.of(run);
        if (!inStep) {
            return;
        }

        Map<Integer, String> remarks = new TreeMap<>();
        run.errors().stream()
                .filter(error -> isShown(error.file()) && error.line() > 0)
                .forEach(error -> remarks.putIfAbsent(error.line(), error.explanation()));
        run.failure()
                .filter(failure -> isShown(failure.file()) && failure.line() > 0)
                .ifPresent(failure -> remarks.put(failure.line(), failure.explanation()));
        remarks.replaceAll((line, words) -> document().names().hide(Italian.capitalized(words)));
        editor.remark(remarks);
    }

    /** Tells the cause of the run on show, marks its line and the symptom's, and offers a hint. */
    public void explain(Trial trial, Mender mender) {
        if (inStep) {
            causes.show(trial, mender);
            mark();
        }
    }

    /** Shows the compiler's own words in place of a run, if it refused the program. */
    public void showErrors(Execution ran) {
        if (!ran.errors().isEmpty()) {
            String messages = ran.errors().stream()
                    .map(error -> Texts.text(
                            "lab.compiler-line", error.file(), Integer.toString(error.line()), error.message()))
                    .collect(Collectors.joining("\n"));
            view.show(
                    Diagram.of(Arrangement.empty(Puzzle.CLASSIC_SIZE)),
                    Texts.text("lab.not-started"),
                    Texts.text("lab.not-started-why"),
                    messages);
            turnTo(ran.errors().get(0).file());
            editor.focus();
            remark(ran);
        }
    }

    public void turnTo(String file) {
        if (document().turnTo(file)) {
            fill();
        }
    }

    /** Adds a file to the document or takes one away, and shows the file that is then current. */
    public void changeFiles(Runnable change) {
        change(change);
        executed = Optional.empty();
        fill();
    }

    /** Gives up the run under way, if there is one. */
    public void cancel() {
        running.cancel();
        causes.clear();
        editor.mark(Map.of());
    }

    @Override
    public void close() {
        cancel();
        view.close();
    }

    private void change(Runnable edit) {
        edit.run();
        onEdit.run();
        inStep = false;
        causes.edited();
    }

    private void clear(int n) {
        cancel();
        inStep = false;
        executed = Optional.empty();
        view.clear(n, document().names());
        editor.remark(Map.of());
    }

    /** A comment may hold a nickname, which no rule can find. A file may be a student's too. */
    private boolean isProjected() {
        return document().isHandIn()
                || (presenting.get() && document().isOwn() && !document().isTyped());
    }

    /** A lone file may have run under another name. */
    private boolean isShown(String file) {
        return file.equals(document().current()) || (document().files().size() == 1 && !supplied.contains(file));
    }

    private void load() {
        fill();
        follow(view.shownProperty().get());
    }

    private void fill() {
        projected.set(isProjected());
        veil = new Veil(document().names());
        document().files().keySet().forEach(name -> Language.of(name).ifPresent(editor::setLanguage));
        editor.load(
                veil.cover(document().current(), document().code(), projected.get() && !showsComments.get()),
                firstLine);
        executed.ifPresent(this::remark);
        mark();
    }

    private void mark() {
        Map<Integer, String> marks = new HashMap<>();
        Optional<Trial> trial = view.trial().filter(any -> inStep);
        trial.flatMap(Trial::fault)
                .filter(fault -> isShown(fault.file()))
                .ifPresent(fault -> marks.put(fault.line(), "symptom"));
        // Of a wrong delivery only the call is known, so no line of it is marked.
        trial.flatMap(Trial::cause)
                .filter(cause -> isShown(cause.file()) && cause.kind() != Cause.Kind.DELIVERY)
                .ifPresent(cause -> marks.put(cause.line(), "decided"));
        editor.mark(marks);
    }

    private void runTo(int line) {
        if (inStep) {
            view.goToLine(this::isShown, line, () -> overlay.tell(Texts.text("lab.never-run", Integer.toString(line))));
        }
    }

    private void follow(Moment moment) {
        if (moment instanceof ProgramMoment at) {
            light(at.file(), at.line());
        } else {
            editor.light(0);
        }
    }

    private void light(String file, int line) {
        if (inStep) {
            turnTo(file);
        }
        editor.light(inStep && isShown(file) ? line : 0);
    }
}
