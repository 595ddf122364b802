package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Italian;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Tries a folder from each of its entry points. One that gives no result is set aside, and the others must agree. */
final class Entries {
    private static final int MOST_TRIED = 12;

    private Entries() {}

    static Trial tried(Program folder, Function<Program, Trial> runner) {
        if (folder.code().size() == 1) {
            return runner.apply(folder);
        }
        Project project = new Project(folder);
        List<String> entries = project.entries();
        // Only one trial is kept, since each holds a whole recording.
        Trial best = null;
        Map<String, Outcome> results = new LinkedHashMap<>();
        List<String> aside = new ArrayList<>();
        for (String entry : entries.subList(0, Math.min(MOST_TRIED, entries.size()))) {
            if (project.isPart(entry) && best != null && (best.hasResult() || best.outcome() != Outcome.UNKNOWN)) {
                break;
            }
            Trial trial = runner.apply(project.from(entry));
            if (trial.execution().ending() == Ending.STOPPED) {
                return trial;
            }
            best = best == null || (trial.hasResult() && !best.hasResult()) ? trial : best;
            if (trial.hasResult()) {
                results.put(entry, trial.outcome());
            } else if (!project.isPart(entry)) {
                aside.add(entry);
            }
        }
        if (best == null) {
            return runner.apply(folder);
        }
        String ran = best.execution().program().fileName(0);
        aside.remove(ran);
        String remark = text("trial.ran", shown(ran, entries))
                + (aside.isEmpty()
                        ? ""
                        : " "
                                + text(
                                        "trial.set-aside",
                                        aside.stream()
                                                .map(name -> shown(name, entries))
                                                .toList()));
        if (results.values().stream().distinct().count() < 2) {
            return best.remarked(remark);
        }
        List<String> each = new ArrayList<>();
        results.forEach((entry, outcome) -> each.add(text("trial.one-of." + outcome.id(), shown(entry, entries))));
        return best.contested(text("trial.entries", each)).remarked(remark);
    }

    /** A file is named without its folders, unless two share the name. */
    static String shown(String entry, List<String> all) {
        String name = entry.replaceFirst(".*/", "");
        return Italian.quoted(
                all.stream()
                                        .filter(other ->
                                                other.replaceFirst(".*/", "").equals(name))
                                        .count()
                                > 1
                        ? entry
                        : name);
    }
}
