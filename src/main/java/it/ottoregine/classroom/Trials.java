package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Coursework;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.workshop.Mender;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.Workshop;
import it.ottoregine.workshop.program.Language;
import it.ottoregine.workshop.program.Program;
import it.ottoregine.workshop.program.Project;
import it.ottoregine.workshop.program.Source;
import it.ottoregine.workshop.program.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A program tried on each size of its homework, in order. The first that is not right gives the result.
 *
 * @param trial that one or, if all are right, the last
 * @param homework what that trial was asked to do
 * @param preface which sizes were tried, ending with a space; empty if there was only one
 */
public record Trials(Trial trial, Homework homework, String preface) {
    public static Trials run(Program handedIn, Coursework set, BiFunction<Program, Homework, Trial> runner) {
        Program program = completed(handedIn, set);
        List<Homework> runs = set.runs();
        for (int passed = 0; ; passed++) {
            Homework homework = runs.get(passed);
            Trial trial = runner.apply(program, homework);
            if (trial.outcome() != Outcome.RIGHT || passed + 1 == runs.size()) {
                return new Trials(trial, homework, preface(trial.outcome(), set.sizes(), passed));
            }
        }
    }

    /** Adds the teacher's files that a program lacks. A lone file takes the skeleton's name, by which they may call it. */
    public static Program completed(Program program, Coursework set) {
        List<Item> files = program.code().stream()
                .map(file -> itemOf(file.name(), file.text()))
                .toList();
        // An editor puts a student's classes in a package, where the teacher's must be too.
        List<String> packages = files.stream().map(Links::packageOf).distinct().toList();
        String opening = program.language() == Language.JAVA && packages.size() == 1 && !packages.contains("")
                ? "package " + packages.get(0) + "; "
                : "";
        List<Source> lacking = set.supplied().entrySet().stream()
                .map(file -> itemOf(file.getKey(), file.getValue()))
                .filter(file -> Links.familyOf(file) == Links.familyOf(files.get(0)) && !has(program, file.source()))
                // C takes only one main.
                .filter(file -> Links.familyOf(file) != Language.CPP
                        || !Project.starts(file.source())
                        || program.code().stream().noneMatch(Project::starts))
                .map(file -> new Source(
                        file.name(),
                        (Links.packageOf(file).isEmpty() ? opening : "")
                                + file.source().text()))
                .toList();
        if (lacking.isEmpty()) {
            return program;
        }
        boolean renamed = program.code().size() == 1
                && Language.of(set.skeleton()).equals(Optional.of(program.language()))
                && !set.supplied().containsKey(set.skeleton());
        Stream<Source> own = renamed
                ? Stream.of(new Source(set.skeleton(), program.sources().get(0).text()))
                : program.code().stream();
        Program whole = Program.of(Stream.of(own, lacking.stream(), program.data().stream())
                .flatMap(some -> some)
                .toList());
        // The teacher's main, if it calls the student's code, comes before any that the student has kept for trials.
        Project project = new Project(whole);
        return lacking.stream()
                .filter(file -> Project.starts(file) && !project.isPart(file.name()))
                .map(file -> project.from(file.name()))
                .filter(called -> !lacking.containsAll(called.code()))
                .findFirst()
                .orElse(whole);
    }

    /** Returns what can look for a mend among the student's own files, right at every size, given what a person has typed. */
    public Mender mender(Coursework asked, String typed, Tools tools) {
        Coursework set = typed.isEmpty()
                ? asked
                : asked.withRules(asked.rules()
                        .withInput(asked.rules()
                                        .input()
                                        .map(any -> asked.rules().standardInput())
                                        .orElse("")
                                + typed));
        Set<Source> supplied = set.supplied().entrySet().stream()
                .map(file -> new Source(file.getKey(), file.getValue()))
                .collect(Collectors.toSet());
        Set<String> own = trial.execution().program().sources().stream()
                .filter(file -> !supplied.contains(file))
                .map(Source::name)
                .collect(Collectors.toSet());
        return new Mender(
                trial,
                set.rules().input().map(homework::withInput).orElse(homework),
                tools,
                (file, line) -> own.contains(file),
                copy -> run(copy, set, (program, each) -> Workshop.run(program, each, tools))
                        .trial());
    }

    /** Returns the verdict in full. */
    public List<String> sentences() {
        List<String> sentences = new ArrayList<>(trial.sentences());
        sentences.set(0, preface + sentences.get(0));
        return sentences;
    }

    private static Item itemOf(String name, String text) {
        return Item.unread(name, 0).holding(text);
    }

    private static boolean has(Program program, Source file) {
        String type = Pattern.quote(file.name().replaceFirst("\\.java$", ""));
        return program.sources().stream()
                        .anyMatch(own -> own.name().replaceFirst(".*/", "").equalsIgnoreCase(file.name()))
                || program.mentions(Pattern.compile("\\b(class|interface|enum|record)\\s+" + type + "\\b"));
    }

    private static String preface(Outcome outcome, List<Integer> sizes, int passed) {
        if (sizes.size() < 2 || outcome == Outcome.NOT_COMPILED) {
            return "";
        }
        List<Integer> right = sizes.subList(0, outcome == Outcome.RIGHT ? sizes.size() : passed);
        return (right.isEmpty() ? "" : text("class.sizes-right", right) + " ")
                + text("class.size-shown", sizes.get(passed)) + " ";
    }
}
