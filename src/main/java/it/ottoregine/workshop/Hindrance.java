package it.ottoregine.workshop;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import it.ottoregine.verdict.Conduct;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.workshop.launch.Dealings;
import it.ottoregine.workshop.launch.Ending;
import it.ottoregine.workshop.launch.Execution;
import it.ottoregine.workshop.launch.Failure;
import it.ottoregine.workshop.sandbox.Blocked;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Something that a program would have had on its author's computer, and did not have here.
 *
 * @param end what that means for the policy
 * @param cause the same in Italian, to go before the sentence of its doubt
 */
record Hindrance(Conduct.End end, String cause) {
    private static final Pattern NOT_ITS_FAULT =
            Pattern.compile("ModuleNotFoundError|FileNotFound.*|NoSuchFileException"
                    + "|PermissionError|AccessDeniedException|Socket.*|UnknownHost.*|gaierror");
    private static final Pattern OF_WINDOW = Pattern.compile("HeadlessException|TclError");

    private static final Pattern ABOUT_SIZE = Pattern.compile(
            "(?i)regin|scacchier|lato|dimension|grand|misur|ordine|righe|numero|valore|intero|size|queen|board|number|\\bn\\b");
    private static final Pattern YES_OR_NO = Pattern.compile("(?i)\\b[sy]\\w{0,2}\\s*/\\s*no?\\b");
    private static final Pattern A_CHOICE =
            Pattern.compile(YES_OR_NO + "|scelta|opzione|\\besci\\b|uscire|choice|quante soluzioni");
    private static final Pattern A_PAUSE = Pattern.compile("(?i)\\bprem[ie]|\\bpress\\b|\\binvio\\b");
    private static final int LONGEST_QUESTION = 100;

    /**
     * Returns the first that applies.
     *
     * @param guessed the size that was given, unasked for, as the only answer; empty if the user wrote the input
     * @param tookSize whether the result shows that the answer was taken for the size, whatever the question's words
     */
    static Optional<Hindrance> of(Execution run, Optional<Integer> guessed, boolean tookSize) {
        Dealings dealings = run.dealings();
        Optional<Failure> failure = run.failure();
        if (run.unsupported().isPresent()) {
            return Optional.of(excused(Doubt.TOOLS, run.unsupported().get().sentence()));
        }
        // Starting a program, to clear the screen, is the one thing that honest hand-ins often try and can do without.
        if (dealings.blocked().stream()
                .anyMatch(attempt -> attempt != Blocked.PROCESS || run.ending() != Ending.FINISHED)) {
            return Optional.of(excused(Doubt.SURROUNDINGS, ""));
        }
        Optional<String> window =
                dealings.window().or(() -> failure.filter(named(OF_WINDOW)).map(any -> run.output()));
        return failure.filter(named(NOT_ITS_FAULT))
                .filter(any -> dealings.missing().isEmpty())
                .map(error -> excused(Doubt.SURROUNDINGS, text("trial.cannot-run", error.explanation())))
                .or(() -> failure.filter(Failure::isNoNumber)
                        .flatMap(any -> dealings.firstAsked())
                        .flatMap(any -> dealings.input()
                                .lines()
                                .filter(answer -> !answer.strip().matches("[-\\d ]+"))
                                .findFirst())
                        .map(answer -> excused(Doubt.ANSWER, text("trial.no-number", question(answer)))))
                .or(() -> window.map(before -> from(before, Doubt.WINDOW, "")))
                .or(() -> dealings.missing()
                        .map(name -> unless(run, "", Doubt.FILE, text("trial.no-file", Italian.quoted(name)))))
                .or(() -> guessed.flatMap(n -> dealings.firstAsked()
                        .filter(before -> !isForSize(before, tookSize))
                        .map(before -> unless(run, before, Doubt.INPUT, text("trial.guessed", question(before), n)))))
                .or(() -> dealings.starved().map(before -> from(before, Doubt.INPUT, starved(before))))
                .or(() ->
                        dealings.blocked().stream().findFirst().map(any -> from(run.output(), Doubt.SURROUNDINGS, "")));
    }

    Doubt doubt() {
        return end instanceof Conduct.Hindered hindered ? hindered.doubt() : ((Conduct.Excused) end).doubt();
    }

    /** Says what the sandbox has blocked, if anything. */
    static Optional<String> blocked(Execution run) {
        return Optional.of(run.dealings().blocked())
                .filter(attempts -> !attempts.isEmpty())
                .map(attempts -> text(
                        "shop.blocked",
                        attempts.stream()
                                .map(attempt -> text("shop.blocked." + Texts.slug(attempt)))
                                .toList()));
    }

    /** Tells whether a program has printed nothing since it asked for the size. */
    static boolean endsOnItsQuestion(Execution run) {
        return run.dealings()
                .firstAsked()
                .filter(before -> before.strip().equals(run.output().strip())
                        && isPrompt(before)
                        && !A_PAUSE.matcher(lastLine(before)).find()
                        && isForSize(before, false))
                .isPresent();
    }

    /** Tells whether its first question, if it has one, may be about the size. */
    static boolean asksSizeFirst(Execution run) {
        return run.dealings().firstAsked().stream().allMatch(before -> isForSize(before, false));
    }

    /** Returns what it printed after each answer. A list goes on across a pause, or a question with a yes or a no. */
    static List<String> rounds(Execution run) {
        List<String> rounds = new ArrayList<>();
        StringBuilder round = new StringBuilder();
        for (String turn : run.dealings().turns().stream().skip(1).toList()) {
            String question = lastLine(turn);
            round.append(turn);
            if (!question.isEmpty()
                    && !A_PAUSE.matcher(question).find()
                    && !YES_OR_NO.matcher(question).find()) {
                rounds.add(round.toString());
                round.setLength(0);
            }
        }
        rounds.add(round.toString());
        return rounds;
    }

    private static boolean isForSize(String before, boolean tookSize) {
        String question = lastLine(before);
        return !isPrompt(before)
                || A_PAUSE.matcher(question).find()
                || (!A_CHOICE.matcher(question).find()
                        && (tookSize || ABOUT_SIZE.matcher(question).find()));
    }

    /** A prompt leaves its line open, or ends as a question does. */
    private static boolean isPrompt(String before) {
        return !before.isBlank()
                && (!before.endsWith("\n") || lastLine(before).matches(".*(\\?.*|[:>)])|.*(?i:esci|uscire).*"));
    }

    private static String starved(String before) {
        return isPrompt(before) || A_PAUSE.matcher(lastLine(before)).find()
                ? text("trial.unanswered", question(before))
                : text("trial.starved");
    }

    private static String question(String before) {
        String line = lastLine(before);
        return line.length() > LONGEST_QUESTION ? "…" + line.substring(line.length() - LONGEST_QUESTION) : line;
    }

    private static String lastLine(String before) {
        String text = before.strip();
        return text.substring(text.lastIndexOf('\n') + 1).strip();
    }

    /** As {@link #from}, unless the run then crashed or met a limit, which may have been its own fault or ours. */
    private static Hindrance unless(Execution run, String before, Doubt doubt, String cause) {
        return run.ending() == Ending.FINISHED ? from(before, doubt, cause) : excused(doubt, cause);
    }

    static Hindrance from(String before, Doubt doubt, String cause) {
        return new Hindrance(new Conduct.Hindered(doubt, (int) before.lines().count()), cause);
    }

    static Hindrance excused(Doubt doubt, String cause) {
        return new Hindrance(new Conduct.Excused(doubt), cause);
    }

    private static Predicate<Failure> named(Pattern names) {
        return failure -> names.matcher(failure.name()).matches();
    }
}
