package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.verdict.Conduct;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Policy;
import it.ottoregine.verdict.Report;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Verdict;
import it.ottoregine.workshop.Explanation;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Fault;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The verdict on one hand-in. It is small: it keeps nothing of the run.
 *
 * @param n the side that it was judged at, if it got that far
 * @param solutions the different right solutions that it reached
 * @param queensPut how many queens a program put, if its board was followed
 * @param sentences the verdict in full; unless it is right, the first is the first error or the reason
 */
public record Mark(
        Outcome outcome,
        OptionalInt n,
        long solutions,
        OptionalInt queensPut,
        Optional<Fault> fault,
        List<String> sentences) {
    private static final int MOST_SENTENCES = 4;

    public Mark {
        sentences = sentences.stream().limit(MOST_SENTENCES).map(Mark::oneLine).toList();
    }

    static Mark of(Trial trial) {
        OptionalInt n = trial.outcome() == Outcome.NOT_COMPILED ? OptionalInt.empty() : OptionalInt.of(trial.n());
        return new Mark(trial.outcome(), n, trial.solutions(), trial.queensPut(), trial.fault(), trial.sentences());
    }

    static Mark of(Work.Output output, Homework homework) {
        Tally result = Tally.read(output.text(), homework.n(), homework.variant());
        Verdict verdict = Policy.judge(homework.all(), result, Conduct.UNSEEN);
        Optional<Fault> fault = verdict instanceof Verdict.Wrong wrong
                ? Optional.of(Explanation.faultOf(
                        wrong.witness(), output.file(), wrong.witness().line()))
                : Optional.empty();
        return new Mark(
                verdict.outcome(),
                result.side() > 0 ? OptionalInt.of(result.side()) : OptionalInt.empty(),
                verdict instanceof Verdict.Right right && right.scope() == Verdict.Scope.COUNTED
                        ? right.count()
                        : result.right(),
                OptionalInt.empty(),
                fault,
                Stream.concat(Stream.of(verdict.sentence()), Report.likelyBug(result).stream())
                        .toList());
    }

    static Mark unknown(String cause) {
        return new Mark(Outcome.UNKNOWN, OptionalInt.empty(), 0, OptionalInt.empty(), Optional.empty(), List.of(cause));
    }

    /** Students' names and words must not break a line or drive a terminal. */
    static String oneLine(String words) {
        return words.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]+", " ")
                .strip();
    }

    /** Returns the verdict in a word or two. */
    public String verdict() {
        return text("class.verdict." + outcome.id());
    }

    /** Returns the first error, or why there is no verdict; nothing if it is right. */
    public String firstError() {
        return outcome == Outcome.RIGHT || sentences.isEmpty() ? "" : sentences.get(0);
    }

    /** Returns the work done, as "113 regine messe", or nothing if no board was followed. */
    public String workDone() {
        return queensPut.isPresent() ? text("class.puts", queensPut.getAsInt()) : "";
    }
}
