package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Symmetry;
import it.ottoregine.notation.Census.Kind;
import it.ottoregine.notation.Style.Voice;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The one place that decides what is a board: the leading kind, and whatever else is surely one too. */
final class Choice {
    private static final int MOST_NAMED = 5;
    private static final int HASH_BITS = 26;

    private final Claims claims;
    private final OptionalInt size;
    private final Census census;
    private final ZippedList boards = new ZippedList();
    private final Set<Notation> forms = EnumSet.noneOf(Notation.class);
    private final Set<Integer> sides = new TreeSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<String> warnings = new ArrayList<>();
    private final BitSet unused;
    private final int firstLine;
    private final int lastLine;
    private int doubtful;
    private int offBoard;

    Choice(Offers offers, Claims claims, OptionalInt size, OptionalInt base) {
        this.claims = claims;
        this.size = size;
        unused = (BitSet) claims.written().clone();
        firstLine = unused.nextSetBit(0);
        lastLine = unused.length() - 1;
        census = new Census(offers, size);
        census.leader().ifPresent(leader -> choose(offers, leader, size.orElseGet(() -> side(leader)), new Base(base)));
    }

    /** Returns the boards, as rows and columns from 0. */
    List<Found> boards() {
        return boards;
    }

    boolean uses(Notation form) {
        return forms.contains(form);
    }

    boolean isLeftOut(int line) {
        return unused.get(line);
    }

    OptionalInt onlySide() {
        return sides.size() == 1 ? OptionalInt.of(boards.get(0).side()) : OptionalInt.empty();
    }

    int doubtful() {
        return doubtful;
    }

    List<String> notes() {
        return Stream.concat(forms.stream().map(form -> text("read.form." + Texts.slug(form))), notes.stream())
                .toList();
    }

    /** Names the lines that are no board, and gives the cause for those that look like one. */
    List<String> leftOut() {
        List<String> words = new ArrayList<>(warnings);
        List<Integer> named = unused.stream().limit(MOST_NAMED).boxed().toList();
        if (!named.isEmpty()) {
            int count = unused.cardinality();
            words.add(0, text(count > MOST_NAMED ? "read.skipped-many" : "read.skipped", named, count));
        }
        return words;
    }

    /** Returns the side of the leading boards: their own, unless the text names one that they leave part empty. */
    private int side(Kind leader) {
        Found first = leader.first;
        int own = leader.size();
        if (first.form().isDrawn()
                || first.form() == Notation.DIGITS
                || leader.sure > 1
                || claims.sides().contains(own)) {
            return own;
        }
        int least = Math.max(first.side(), leader.reach);
        boolean ownLength = first.side() > 0 && (first.has(Arrangement.EMPTY) || leader.all > 1);
        List<Integer> named = (claims.sides().isEmpty() ? claims.titles() : claims.sides())
                .stream()
                        .filter(side -> side >= least && !ownLength && (leader.sure == 0 || side <= 3 * own))
                        .toList();
        if (named.size() != 1
                || (claims.titles().contains(own) && claims.sides().isEmpty())) {
            return own;
        }
        if (claims.sides().isEmpty() && leader.sure > 0) {
            throw new BadInputException("read.which-side", first.line(), own, named.get(0));
        }
        notes.add(text("read.side.named", named.get(0)));
        return named.get(0);
    }

    private void choose(Offers offers, Kind leader, int side, Base base) {
        if (side > Reading.MAX_SIZE) {
            throw new BadInputException("read.too-large", leader.first.line(), Reading.MAX_SIZE);
        }
        if (leader.first.side() == 0
                && size.isEmpty()
                && notes.isEmpty()
                && !claims.sides().contains(side)) {
            notes.add(text("read.side.assumed", side));
        }
        boolean[] mixed = {false};
        offers.forEach(found -> {
            int n = sideOf(found, leader, side);
            boolean leads = found.style().equals(leader.style());
            mixed[0] |= n > 0 && !leads;
            if (n > 0 && leads && found.form().hasBase()) {
                base.vote(found, n);
            }
        });
        if (leader.style().form().hasBase()) {
            notes.add(base.decide(leader.flaw));
        }
        BitSet leading = new BitSet();
        if (mixed[0]) {
            offers.forEach(found -> {
                int n = found.style().equals(leader.style()) ? sideOf(found, leader, side) : 0;
                if (n > 0) {
                    leading.set(
                            hash(Printed.of(Base.settle(found, n, base.value())).board()));
                }
            });
        }
        offers.forEach(found -> take(found, leader, sideOf(found, leader, side), base, leading));
        if (offBoard > 0 && offBoard == boards.size()) {
            Found first = boards.get(0);
            throw Census.refusal(
                    leader.flaw.isEmpty() ? text("read.off-board", first.line(), first.flaw()) : leader.flaw);
        }
    }

    private void take(Found found, Kind leader, int side, Base base, BitSet leading) {
        boolean leads = found.style().equals(leader.style());
        if (side == 0) {
            if (found.isBroken()
                    || (!found.flaw().isEmpty() && found.size() == leader.size() - 1)
                    || (leads && !found.isTrivial())
                    || (found.isLikely() && found.style().isDirect() && found.size() == leader.size())) {
                doubt(found);
            }
            return;
        }
        Found board = Base.settle(found, side, leads || !found.isFull() ? base.value() : found.has(0) ? 0 : 1);
        unused.clear(found.line(), found.lastLine() + 1);
        if (!leads
                && isTwin(
                        Printed.of(board).board(),
                        found.form() != leader.style().form(),
                        leading)) {
            notes.add(text("read.twice"));
            return;
        }
        if (found.side() == 0 && Printed.of(board).board().queens().size() < board.count()) {
            notes.add(text("read.same-square"));
        }
        offBoard += board.flaw().isEmpty() ? 0 : 1;
        forms.add(found.form());
        sides.add(side);
        boards.add(board);
    }

    private void doubt(Found found) {
        if (doubtful++ < MOST_NAMED) {
            String flaw = found.flaw().isEmpty() ? text("read.at", found.line(), text("read.unlike")) : found.flaw();
            warnings.add(text("read.warning", flaw));
        }
    }

    /** Returns the side on which something is to be judged, or 0 if it is to be left out. */
    private int sideOf(Found found, Kind leader, int side) {
        if (found.isBroken()) {
            return 0;
        }
        int own = found.size();
        Style style = found.style();
        if (!style.equals(leader.style())) {
            boolean sameForm = style.form() == leader.style().form();
            boolean aside = style.voice() == Voice.ATTEMPT || census.isStory(style);
            boolean sure = (style.isDirect() && style.form() != Notation.DIGITS)
                    ? found.isSure() || (sameForm && style.enclosed() && found.side() > 0 && found.isLikely())
                    : found.isSure()
                            && (found.isSolution()
                                    || (sameForm
                                            && style.enclosed()
                                            && leader.style().voice() == Voice.OTHER));
            return !aside && sure && (own == side || (sameForm && size.isEmpty() && found.isSolution())) ? own : 0;
        }
        if (own != side
                && size.isEmpty()
                && side == leader.size()
                && (style.form().isDrawn()
                        ? found.count() > 0
                        : found.isFull() && (claims.sides().contains(own) || census.isAllSure(style)))) {
            // Bare queens that fill a smaller board may just as well be part of a larger one.
            return found.side() > 0
                            || claims.sides().contains(own)
                            || claims.titles().contains(own)
                    ? own
                    : 0;
        }
        return fits(found, leader, side) ? side : 0;
    }

    /** Tells whether something in the leading style is a board, rather than a heading, a stump or other numbers. */
    private boolean fits(Found found, Kind leader, int side) {
        boolean enclosed = found.style().enclosed();
        if (found.isTrivial()
                && found.side() > 0
                && found.line() == leader.first.line()
                && leader.solutions > 0
                && leader.solutions + leader.trivial == leader.all
                && (!enclosed || found.outside(Arrangement.EMPTY, Arrangement.EMPTY) == 0)) {
            return false;
        }
        if (found.form().isDrawn()) {
            return found.side() == side;
        }
        int off = found.outside(Arrangement.EMPTY, side);
        if (found.count() == side) {
            return enclosed || off <= Math.max(1, side / 4) || found.side() == 0;
        }
        boolean amongFull = leader.size() == side && leader.full > 0;
        if (found.form().isList()) {
            boolean told = size.isPresent() || side != leader.size();
            return found.side() < side
                    && told
                    && (amongFull ? enclosed && off == 0 : enclosed || off == 0 || found.size() == leader.size());
        }
        boolean atAnEnd = found.line() <= firstLine || found.lastLine() >= lastLine;
        return !amongFull || (off == 0 && (enclosed || (!atAnEnd && found.count() > 1)));
    }

    /** In another form, the same board may well be turned or mirrored. */
    private static boolean isTwin(Arrangement board, boolean anyWayRound, BitSet leading) {
        return leading.get(hash(board))
                || (anyWayRound && Stream.of(Symmetry.values()).anyMatch(turn -> leading.get(hash(turn.apply(board)))));
    }

    private static int hash(Arrangement board) {
        return (int) (Printed.fingerprint(board) >>> (Long.SIZE - HASH_BITS));
    }
}
