package it.ottoregine.verdict;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Symmetry;
import it.ottoregine.notation.Reading.Total;
import it.ottoregine.verdict.Conduct.Care;
import it.ottoregine.verdict.Conduct.Memory;
import it.ottoregine.verdict.Verdict.Doubt;
import it.ottoregine.verdict.Verdict.Right;
import it.ottoregine.verdict.Verdict.Scope;
import it.ottoregine.verdict.Verdict.Unknown;
import it.ottoregine.verdict.Verdict.Wrong;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The one place that gives a verdict. What was printed decides; where it can be read in two ways that disagree, there is
 * no verdict; and the recording can only add doubt, or speak when nothing was printed.
 */
public final class Policy {
    private final boolean all;
    private final Tally result;
    private final Conduct run;
    private final int n;
    private final String board;
    private final long count;

    private Policy(boolean all, Tally result, Conduct run) {
        this.all = all;
        this.result = result;
        this.run = run;
        n = result.side();
        board = result.variant().name(n);
        count = result.count();
    }

    /** Judges a result, given whether the homework was {@code all} the solutions or one. */
    public static Verdict judge(boolean all, Tally result, Conduct run) {
        return new Policy(all, result, run).ofRun();
    }

    private Verdict ofRun() {
        if (run.end() instanceof Conduct.Excused excused) {
            return new Unknown(excused.doubt());
        }
        if (run.end() instanceof Conduct.Crashed crashed) {
            return new Wrong(crashed.crash());
        }
        if (run.end() instanceof Conduct.Limited limited) {
            return limited.circle()
                    .<Witness>map(circle -> circle)
                    .or(this::wrongSoFar)
                    .<Verdict>map(Wrong::new)
                    .orElse(new Unknown(Doubt.SLOW));
        }
        Verdict verdict = ofBoards();
        if (verdict instanceof Right right) {
            return doubtOf(right).<Verdict>map(Unknown::new).orElse(right);
        }
        if (run.end() instanceof Conduct.Hindered hindered) {
            boolean printedBefore = verdict instanceof Wrong wrong
                    && wrong.witness().line() > 0
                    && wrong.witness().line() <= hindered.lines();
            return printedBefore ? verdict : new Unknown(hindered.doubt());
        }
        return verdict;
    }

    /** Returns what is wrong with a list that is not finished, whatever might have followed. */
    private Optional<Witness> wrongSoFar() {
        if (result.walks()) {
            return Optional.empty();
        }
        return result.firstBad()
                .filter(bad -> is(Care.FAULTY) && result.wrong() > 0)
                .or(() -> result.repeats().filter(any -> !mayBeShownAgain()));
    }

    /** A board that is no solution is either a result, or something shown on the way to one. */
    private Verdict ofBoards() {
        Verdict rest = ofSolutions();
        if (result.firstBad().isEmpty() || (result.walks() && (rest instanceof Wrong || is(Care.SOUND)))) {
            return rest;
        }
        Witness bad = result.firstBad().get();
        if (bad instanceof Witness.BadBoard full
                && full.check().breach().isPresent()
                && full.check().board().isSolution()) {
            // A solution of the plain puzzle is neither a stage nor a misreading.
            return new Wrong(bad);
        }
        if (result.right() == 0 && !hasRightTotal()) {
            return mayBeMisread() ? new Unknown(Doubt.MISREAD, bad) : new Wrong(bad);
        }
        if (rest instanceof Wrong || (hasRightTotal() ? result.boards() == count : is(Care.FAULTY))) {
            return new Wrong(bad);
        }
        if (result.walks()) {
            return new Unknown(Doubt.ON_THE_WAY);
        }
        boolean stages = is(Care.SOUND) || hasRightTotal() || result.wrong() == 0 || result.arrives();
        return stages ? new Unknown(Doubt.MIXED, bad) : new Wrong(bad);
    }

    /** A search that went right may print in a way that we misread. One board, over and over, is what it left behind. */
    private boolean mayBeMisread() {
        return remembers(memory -> memory.care() == Care.SOUND
                && memory.accepted() > 0
                && (memory.stopsOnSolution() || (reachedAll() && result.different() > 1)));
    }

    /** Judges the solutions and the totals, as if nothing else had been printed. */
    private Verdict ofSolutions() {
        if (result.otherSide().isPresent()) {
            Witness other = new Witness.OtherSize(result.otherSide().getAsInt(), n);
            // A row or a column left out can make a smaller solution by chance.
            return reachedAll() && count > 0 ? new Unknown(Doubt.MISREAD, other) : new Wrong(other);
        }
        if (n == 0) {
            return new Unknown(result.boards() > 0 || !totals().isEmpty() ? Doubt.SIZE : unreadable());
        }
        Optional<Witness> repeats =
                result.repeats().filter(any -> !result.walks() && (all || result.right() > 1 || !mayBeShownAgain()));
        if (repeats.isPresent() && !mayBeShownAgain()) {
            return new Wrong(repeats.get());
        }
        Verdict verdict = wrongTotal().map(this::ofWrongTotal).orElseGet(this::ofList);
        return repeats.isPresent() && !(verdict instanceof Wrong) ? new Unknown(Doubt.TWICE, repeats.get()) : verdict;
    }

    /** A program may print its solutions as it finds them and again at the end, or the first one apart. */
    private boolean mayBeShownAgain() {
        return result.listed() <= 2L * result.right() + 1;
    }

    private Verdict ofWrongTotal(Total total) {
        Witness witness = new Witness.WrongTotal(total.solutions(), count, board, total.line());
        if (!all && result.right() > 0 && total.solutions() == result.right()) {
            // It may only say how many it has printed.
            return remembers(Memory::stopsOnSolution) ? ofList() : new Unknown(Doubt.PART, witness);
        }
        boolean otherwiseRight = (reachedAll() && !is(Care.FAULTY)) || ofList() instanceof Right;
        return hasRightTotal() || (!total.plain() && otherwiseRight)
                ? new Unknown(Doubt.TOTAL, witness)
                : new Wrong(witness);
    }

    private Verdict ofList() {
        long found = result.right();
        if (found == 1 && !all && !hasRightTotal()) {
            return new Right(Scope.ONE, board, count);
        }
        if (count < 0 && (found > 0 || !totals().isEmpty())) {
            return new Unknown(Doubt.LARGE);
        }
        if (found == count && found > 0) {
            // A number alone beside the list, if it is no time, is as likely to be its total as anything else.
            return Stream.concat(result.reading().lastNumber().stream(), result.reading().loneNumber().stream())
                    .filter(lone -> isOther(lone) && lone.plain() && !run.mayTime() && !hasRightTotal())
                    .findFirst()
                    .map(this::inDoubt)
                    .orElse(new Right(Scope.ALL, board, count));
        }
        if (hasRightTotal() && (found == 0 || (found == 1 && count > 2))) {
            return new Right(count == 0 ? Scope.NONE : Scope.COUNTED, board, count);
        }
        if (found == 0) {
            return ofSearch();
        }
        if (result.reading().doubtful() >= count - found) {
            return new Unknown(Doubt.UNREAD);
        }
        Witness missing = new Witness.Missing(found, count, result.missing().get(0));
        boolean counted = hasRightTotal()
                || result.reading()
                        .lastNumber()
                        .filter(last -> last.solutions() == count)
                        .isPresent();
        boolean examples = counted ? 2 * found <= count : !all;
        return examples ? new Unknown(Doubt.PART, missing) : new Wrong(missing);
    }

    /** No result was read. */
    private Verdict ofSearch() {
        boolean blank = result.reading().blank();
        if (count != 0
                && remembers(memory -> memory.whole()
                        && memory.care() != Care.BLIND
                        && memory.solutions().isEmpty())) {
            return new Wrong(new Witness.Nothing(false, board));
        }
        if (blank && run.meansToPrint()) {
            return count == 0 ? new Unknown(Doubt.SILENT) : new Wrong(new Witness.Nothing(true, board));
        }
        if (blank && is(Care.SOUND) && reachedAll()) {
            return new Right(count == 0 ? Scope.NONE : Scope.ALL_UNPRINTED, board, count);
        }
        if (blank && !all && remembers(memory -> memory.whole() && memory.stopsOnSolution())) {
            return new Right(Scope.ONE_UNPRINTED, board, count);
        }
        // A longer text may hold boards that were not read.
        return result.reading()
                .lastNumber()
                .filter(last -> isOther(last) && all && last.line() <= n && result.boards() == 0)
                .map(this::inDoubt)
                .orElse(new Unknown(unreadable()));
    }

    /** Tells whether a number is neither the count nor the side. */
    private boolean isOther(Total number) {
        return count >= 0 && number.solutions() != count && number.solutions() != n;
    }

    private Verdict inDoubt(Total number) {
        return new Unknown(Doubt.NUMBER, new Witness.WrongTotal(number.solutions(), count, board, number.line()));
    }

    private Doubt unreadable() {
        return result.reading().blank() ? Doubt.SILENT : Doubt.UNREAD;
    }

    /** Returns why a right result is not to be believed. */
    private Optional<Doubt> doubtOf(Right right) {
        if (run.byChance() || !run.searched()) {
            return Optional.of(run.byChance() ? Doubt.CHANCE : Doubt.NO_SEARCH);
        }
        // What the reader left out may be the wrong boards that a faulty search accepts.
        boolean hidden = is(Care.FAULTY) && result.reading().doubtful() > 0;
        boolean unreached = remembers(memory -> memory.whole() && !explains(memory.solutions(), right.scope()));
        return Optional.of(Doubt.CONTRADICTED).filter(any -> hidden || unreached);
    }

    /** Tells whether a search has reached what is printed: itself, or half of it and the rest by a mirror. */
    private boolean explains(Set<Arrangement> reached, Scope scope) {
        if (scope == Scope.ONE || scope == Scope.ONE_UNPRINTED) {
            return result.firstSolution().stream()
                    .allMatch(first -> Symmetry.forms(first).stream().anyMatch(reached::contains));
        }
        return reached.size() == count
                || (3L * reached.size() <= 2 * count
                        && reached.stream()
                                        .flatMap(one -> Symmetry.forms(one).stream())
                                        .distinct()
                                        .count()
                                == count);
    }

    /** Returns the totals that the text states, or else a number that the run has counted: the last, or one before a time. */
    private List<Total> totals() {
        if (!result.totals().isEmpty()) {
            return result.totals();
        }
        Optional<Total> beforeTime =
                result.reading().loneNumber().filter(first -> run.mayTime() && first.solutions() == count);
        return Stream.concat(result.reading().lastNumber().stream(), beforeTime.stream())
                .filter(number -> isCounted(number.solutions()))
                .limit(1)
                .toList();
    }

    /** Where the recording cannot tell, the true count is enough if it is too large to be a coincidence. */
    private boolean isCounted(long number) {
        return (number == count && (count > n || reachedAll()))
                || (number > (all ? 0 : 1)
                        && number != n
                        && result.right() == 0
                        && remembers(memory -> memory.whole() && memory.accepted() == number));
    }

    private boolean hasRightTotal() {
        return totals().stream().anyMatch(total -> total.solutions() == count);
    }

    /** Returns the plainest wrong total. Beside a right one, a number in unusual words counts something else. */
    private Optional<Total> wrongTotal() {
        return totals().stream()
                .filter(total -> total.solutions() != count
                        && (count >= 0 || total.solutions() == 0)
                        && (total.plain() || !hasRightTotal()))
                .max(Comparator.comparing(Total::plain));
    }

    private boolean reachedAll() {
        return remembers(memory -> memory.whole() && memory.solutions().size() == count);
    }

    private boolean is(Care care) {
        return remembers(memory -> memory.care() == care);
    }

    private boolean remembers(Predicate<Memory> fact) {
        return run.memory().filter(fact).isPresent();
    }
}
