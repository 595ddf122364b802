package it.ottoregine.ui.code;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.ui.kit.Desk;
import it.ottoregine.workshop.launch.UnprotectedException;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.function.Function;

/** The question that is put where no sandbox holds: whether to run someone else's code all the same. One for each job. */
public final class Consent {
    private final Desk desk;
    private final List<?> subjects;
    private final Tools tools;
    private volatile boolean wanted;

    /** The {@code subjects} stand for what is to be run, and the user is not asked twice about any of them. */
    public Consent(Desk desk, List<?> subjects, boolean typed) {
        this.desk = desk;
        this.subjects = subjects;
        boolean vouched = typed || subjects.stream().anyMatch(desk.user().vouched()::contains);
        tools = vouched ? desk.user().tools().trusting() : desk.user().tools();
    }

    /** Does a job, on any thread, with the tools that the user's word allows. */
    public <T> T run(Function<Tools, T> job) {
        try {
            return job.apply(tools);
        } catch (UnprotectedException e) {
            wanted = true;
            throw e;
        }
    }

    /** Makes the word given for a class hold for one of its programs, wherever that is run. */
    public void cover(Program program) {
        if (tools.isTrusting()) {
            desk.user().vouched().add(Document.filesOf(program));
        }
    }

    /** If something was not run for want of the user's word, asks for it. */
    public void askIfWanted(String questionKey, Runnable again) {
        if (wanted) {
            desk.overlay().confirm(text(questionKey), "shop.consent.go", () -> {
                desk.user().vouched().addAll(subjects);

                again.run();
            });
        }
    }
}
