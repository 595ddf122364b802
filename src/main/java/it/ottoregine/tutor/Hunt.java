package it.ottoregine.tutor;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Fault;
import it.ottoregine.workshop.program.Tools;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A solver with one faulty line. The student watches it, points to its first wrong step, and then mends it. */
final class Hunt extends Challenge {
    private final String bug;

    private Optional<Fault> fault = Optional.empty();
    private boolean found;
    private int misses;

    Hunt(Script script, String bug, int n) {
        super(script, n);
        this.bug = bug;
    }

    @Override
    public Sheet sheet(Template template, Optional<String> ownSafe) {
        List<String> swap = template.piece("bug-" + bug).lines().toList();
        String right = template.piece("safe") + "\n" + template.piece("first");
        String mended = right.lines()
                .filter(line -> line.contains(swap.get(0)))
                .findFirst()
                .orElseThrow();
        return new Sheet(
                template, template.head(n()), right.replace(swap.get(0), swap.get(1)), mended, template.tail("first"));
    }

    @Override
    Attempt run(Sheet sheet, String part, Tools tools) {
        return solve(sheet.with(part), false, tools, trial -> trial.queensPut().orElse(0) >= n());
    }

    /** The faults are the page's, and so are not counted among the student's. */
    @Override
    public Map<String, Integer> mistakes() {
        return Map.of();
    }

    @Override
    public Feedback accept(Attempt attempt) {
        Feedback said = super.accept(attempt);
        fault = attempt.trial().flatMap(Trial::fault).filter(seen -> seen.step().isPresent());
        return isBlind() ? Feedback.plain(text("lesson.hunt.watch")) : said;
    }

    @Override
    public boolean isBlind() {
        return fault.isPresent() && !found;
    }

    @Override
    public String prompt() {
        return text(found || isDone() ? "lesson.hunt.mend" : "lesson.hunt.point");
    }

    @Override
    public Feedback point(long step) {
        Fault known = fault.orElseThrow();
        int wrong = known.step().orElseThrow();
        found = step == wrong;
        misses += found ? 0 : 1;
        return found
                ? Feedback.right(text("lesson.hunt.found", known.sentence()))
                : Feedback.wrong(text(step < wrong ? "lesson.hunt.early" : "lesson.hunt.late", step));
    }

    /** One miss is fair, since a wrong step often shows only in the next. */
    @Override
    public boolean wasHelped() {
        return super.wasHelped() || misses > 1;
    }
}
