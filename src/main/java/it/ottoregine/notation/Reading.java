package it.ottoregine.notation;

import static it.ottoregine.text.Texts.text;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What a program printed.
 *
 * @param boards in the order of the text; perhaps none. Each is built when it is asked for
 * @param totals how many solutions the text says there are; "nessuna soluzione" is a total of 0
 * @param lastNumber the one number of the last line, if that is no board: it may be a total in other words
 * @param loneNumber the only number that is alone on its line, or the first in a text too short for much else
 * @param blank whether the text holds nothing but spaces
 * @param notes how the text was read and what was left out, in Italian
 * @param doubtful how many things that look like boards were left out
 * @param firstRowOnTop whether the text pictures its boards with row 1 at the top
 */
public record Reading(
        List<Printed> boards,
        List<Total> totals,
        Optional<Total> lastNumber,
        Optional<Total> loneNumber,
        boolean blank,
        List<String> notes,
        int doubtful,
        boolean firstRowOnTop) {
    /** The largest side of a board that is read. */
    public static final int MAX_SIZE = 100_000;

    /** The reading of an empty text. */
    public static final Reading NOTHING =
            new Reading(List.of(), List.of(), Optional.empty(), Optional.empty(), true, List.of(), 0, false);

    /** Stands for a text that seems to hold boards, none of which can be read. Its one note says why. */
    public static Reading unreadable(String why) {
        return new Reading(List.of(), List.of(), Optional.empty(), Optional.empty(), false, List.of(why), 1, false);
    }

    /**
     * A number of solutions that a line states, and the side that it is for, if anything tells.
     *
     * @param plain whether the line has no word that could make it a count of something else
     */
    public record Total(long solutions, OptionalInt side, int line, boolean plain) {}

    /**
     * Reads a text in linear time; a side or a base that is given overrules what the text suggests.
     *
     * @throws it.ottoregine.text.BadInputException if it seems to hold boards, but none can be read for sure
     */
    public static Reading of(TextFile text, OptionalInt size, OptionalInt base) {
        Set<String> gridNotes = new LinkedHashSet<>();
        Set<String> listNotes = new LinkedHashSet<>();
        Claims claims = new Claims();
        Grids grids = new Grids(gridNotes);
        ZippedList positions = new ZippedList();
        Pairs pairs = new Pairs();
        Squares squares = new Squares();
        Lists lists = new Lists();
        try (Reader reader = text.withoutColours().open()) {
            Lines.read(reader, line -> {
                claims.read(line);
                grids.read(line);
                Fen.read(line, positions::add);
                pairs.read(line);
                squares.read(line);
                lists.read(line);
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Offers offers = new Offers(
                List.of(grids.finish(), positions, pairs.finish(), squares.finish(), lists.finish(listNotes)));
        Choice choice = new Choice(offers, claims, size, base);
        List<String> notes = new ArrayList<>();
        notes.addAll(choice.notes());
        notes.addAll(choice.uses(Notation.GRID) ? gridNotes : Set.of());
        notes.addAll(choice.uses(Notation.LIST) ? listNotes : Set.of());
        notes.addAll(choice.leftOut());
        boolean onTop = choice.uses(Notation.GRID) && !gridNotes.contains(text("read.grid.bottom"));
        return new Reading(
                view(choice.boards()),
                totals(claims, choice, size),
                claims.lastNumber().filter(last -> choice.isLeftOut(last.line())),
                claims.loneNumber().filter(first -> choice.isLeftOut(first.line())),
                claims.isBlank(),
                notes,
                choice.doubtful(),
                onTop);
    }

    /** Totals are for the side of the boards, unless the text names another outright. */
    private static List<Total> totals(Claims claims, Choice choice, OptionalInt size) {
        List<Total> totals = claims.totals();
        OptionalInt known = size.isPresent() ? size : choice.onlySide();
        return totals.stream()
                .filter(total -> choice.isLeftOut(total.line()) || !choice.uses(Notation.DIGITS))
                .map(total -> totals.stream().map(Total::side).distinct().count() == 1
                                && claims.sides().isEmpty()
                                && (known.isPresent() || !choice.boards().isEmpty())
                        ? new Total(total.solutions(), known, total.line(), total.plain())
                        : total)
                .toList();
    }

    private static List<Printed> view(List<Found> settled) {
        return new AbstractList<>() {
            @Override
            public Printed get(int index) {
                return Printed.of(settled.get(index));
            }

            @Override
            public int size() {
                return settled.size();
            }
        };
    }
}
