package it.ottoregine.classroom;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Fields;
import it.ottoregine.verdict.Conduct;
import it.ottoregine.verdict.Homework;
import it.ottoregine.verdict.Outcome;
import it.ottoregine.verdict.Policy;
import it.ottoregine.verdict.Report;
import it.ottoregine.verdict.Tally;
import it.ottoregine.verdict.Verdict;
import it.ottoregine.workshop.Explanation;
import it.ottoregine.workshop.Trial;
import it.ottoregine.workshop.diagnose.Cause;
import it.ottoregine.workshop.diagnose.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Our verdict on one hand-in. It is small: it keeps nothing of the run.
 *
 * @param paths the delivered files that were run or read
 * @param language the program's, as people name it; empty if nothing was run
 * @param n the side that it was judged at, if it got that far
 * @param solutions the different right solutions that it reached
 * @param queensPut how many queens a program put, if its board was followed
 * @param sentences the verdict in full; unless it is right, the first is the first error or the reason
 */
public record Mark(
        Outcome outcome,
        List<String> paths,
        String language,
        OptionalInt n,
        long solutions,
        OptionalInt queensPut,
        Optional<FirstError> error,
        List<String> sentences) {
    private static final int MOST_SENTENCES = 5;

    /** A {@link Fault} in plain words, so that it outlives the release that found it. An unknown square is empty. */
    public record FirstError(String kind, String title, String square, String file, int line, String sentence) {
        /** Its title is the cause's, where that is known: a class's commonest errors are counted by it. */
        static FirstError of(Fault fault, Optional<Cause> cause) {
            return new FirstError(
                    fault.kind().id(),
                    cause.map(known -> known.kind().title()).orElse(fault.kind().title()),
                    fault.square().map(Object::toString).orElse(""),
                    fault.file(),
                    fault.line(),
                    fault.sentence());
        }
    }

    public Mark {
        sentences = sentences.stream().limit(MOST_SENTENCES).map(Mark::oneLine).toList();
    }

    static Mark of(List<String> paths, Trials trials) {
        Trial trial = trials.trial();
        OptionalInt n = trial.outcome() == Outcome.NOT_COMPILED ? OptionalInt.empty() : OptionalInt.of(trial.n());
        return new Mark(
                trial.outcome(),
                paths,
                trial.language().title(),
                n,
                trial.solutions(),
                trial.queensPut(),
                trial.fault().map(fault -> FirstError.of(fault, trial.cause())),
                trials.sentences());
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
                output.paths(),
                "",
                result.side() > 0 ? OptionalInt.of(result.side()) : OptionalInt.empty(),
                verdict instanceof Verdict.Right right && right.scope() == Verdict.Scope.COUNTED
                        ? right.count()
                        : result.right(),
                OptionalInt.empty(),
                fault.map(found -> FirstError.of(found, Optional.empty())),
                Stream.concat(Stream.of(verdict.sentence()), Report.likelyBug(result).stream())
                        .toList());
    }

    static Mark unknown(List<String> paths, String cause) {
        return new Mark(
                Outcome.UNKNOWN,
                paths,
                "",
                OptionalInt.empty(),
                0,
                OptionalInt.empty(),
                Optional.empty(),
                List.of(cause));
    }

    /** Returns the mark of several works that agree with this one, with a sentence that says so after its first. */
    Mark sharedBy(List<String> all, String remark) {
        List<String> said = new ArrayList<>(sentences);
        said.add(1, remark);
        return new Mark(outcome, all, language, n, solutions, queensPut, error, said);
    }

    /** Students' names and words must not break a line or drive a terminal. */
    public static String oneLine(String words) {
        return words.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]+", " ")
                .strip();
    }

    /** Returns a verdict in a word or two. */
    public static String word(Outcome outcome) {
        return text("class.verdict." + outcome.id());
    }

    public static Optional<Outcome> outcomeOf(String id) {
        return Arrays.stream(Outcome.values())
                .filter(known -> known.id().equals(id))
                .findFirst();
    }

    public String verdict() {
        return word(outcome);
    }

    /** Returns the first error, or why there is no verdict; nothing if it is right. */
    public String firstError() {
        return outcome == Outcome.RIGHT || sentences.isEmpty() ? "" : sentences.get(0);
    }

    /** Returns the work done, as "113 regine messe", or nothing if no board was followed. */
    public String workDone() {
        return queensPut.isPresent() ? text("class.puts", queensPut.getAsInt()) : "";
    }

    static Mark of(Fields fields) {
        Fields error = fields.object("errore");
        Function<String, String> part = key -> error.string(key).orElse("");
        return new Mark(
                fields.string("esito").flatMap(Mark::outcomeOf).orElse(Outcome.UNKNOWN),
                fields.strings("eseguiti"),
                fields.string("linguaggio").orElse(""),
                count(fields, "n"),
                fields.whole("soluzioni", 0, Long.MAX_VALUE).orElse(0L),
                count(fields, "regineMesse"),
                error.string("tipo")
                        .map(kind -> new FirstError(
                                kind,
                                part.apply("titolo"),
                                part.apply("casella"),
                                part.apply("file"),
                                count(error, "linea").orElse(0),
                                part.apply("testo"))),
                fields.strings("testo"));
    }

    Map<String, Object> fields() {
        Map<String, Object> fields = new TreeMap<>(Map.of(
                "esito",
                outcome.id(),
                "eseguiti",
                paths,
                "linguaggio",
                language,
                "soluzioni",
                solutions,
                "testo",
                sentences));
        n.ifPresent(side -> fields.put("n", side));
        queensPut.ifPresent(puts -> fields.put("regineMesse", puts));
        error.ifPresent(first -> fields.put(
                "errore",
                new TreeMap<>(Map.of(
                        "tipo",
                        first.kind(),
                        "titolo",
                        first.title(),
                        "casella",
                        first.square(),
                        "file",
                        first.file(),
                        "linea",
                        first.line(),
                        "testo",
                        first.sentence()))));
        return fields;
    }

    private static OptionalInt count(Fields fields, String key) {
        return fields.whole(key, Integer.MIN_VALUE, Integer.MAX_VALUE).stream()
                .mapToInt(Long::intValue)
                .findFirst();
    }

    /** Tells whether its program was not run, for want of a sandbox. */
    public boolean isUnprotected() {
        return sentences.contains(text("shop.unprotected"));
    }
}
