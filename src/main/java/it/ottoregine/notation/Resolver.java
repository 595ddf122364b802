package it.ottoregine.notation;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Puzzle;
import it.ottoregine.board.Square;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Texts;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Settles what only the whole text can tell: which numbers are totals, the base, and each board's side. */
final class Resolver {
    private final Findings findings;
    private final OptionalInt size;
    private final OptionalInt givenBase;

    Resolver(Findings findings, OptionalInt size, OptionalInt base) {
        this.findings = findings;
        this.size = size;
        this.givenBase = base;
    }

    Reading resolve() {
        List<Found> found = withoutNumbering(withoutTotals(findings.boards));
        if (found.isEmpty()) {
            throw new BadInputException("read.nothing");
        }
        found.stream()
                .map(board -> board.form)
                .distinct()
                .forEach(form -> findings.note("read.form." + Texts.slug(form)));
        int base = base(found.stream().filter(board -> board.form.hasBase()).toList());
        List<Found> kept = new ArrayList<>();
        Optional<Arrangement> unpaired = Optional.empty();
        for (Found board : found) {
            Arrangement queens = arrangement(board, base);
            if (unpaired.equals(Optional.of(queens)) && kept.get(kept.size() - 1).form != board.form) {
                findings.note("read.twice");
                unpaired = Optional.empty();
            } else {
                kept.add(board);
                unpaired = Optional.of(queens);
            }
        }
        kept.stream()
                .filter(board -> board.size == 0 && size.isEmpty())
                .map(board -> side(board, base))
                .distinct()
                .limit(3)
                .forEach(side -> findings.note("read.side", side));
        return new Reading(
                view(kept, board -> arrangement(board, base)),
                view(kept, board -> board.line),
                findings.notes(),
                findings.hasFirstRowOnTop());
    }

    /** Builds each item when it is asked for, since a text may hold millions. */
    private static <T> List<T> view(List<Found> boards, Function<Found, T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(boards.get(index));
            }

            @Override
            public int size() {
                return boards.size();
            }
        };
    }

    /** A lone number is a board only if it is like the boards around it. */
    private List<Found> withoutTotals(List<Found> found) {
        Set<Integer> sides = found.stream()
                .filter(board -> board.form != Form.DIGITS)
                .map(board -> board.size == 0 ? board.values.length / 2 : board.size)
                .collect(Collectors.toCollection(HashSet::new));
        size.ifPresent(sides::add);
        if (sides.isEmpty()) {
            List<Found> plausible =
                    found.stream().filter(board -> board.max() <= board.size).toList();
            Tally.commonest(plausible.stream().map(board -> board.size)).ifPresent(sides::add);
            plausible.stream()
                    .filter(board -> board.size > 1
                            && board.isPermutation()
                            && arrangement(board, board.max() / board.size).isSolution())
                    .forEach(board -> sides.add(board.size));
        }
        Map<Boolean, List<Found>> isBoard = found.stream()
                .collect(Collectors.partitioningBy(board -> board.form != Form.DIGITS || sides.contains(board.size)));
        isBoard.getOrDefault(false, List.of()).stream()
                .filter(total -> total.size > 1)
                .forEach(total -> findings.skip(total.line));
        return isBoard.getOrDefault(true, List.of());
    }

    /** Drops a first value that only counts the lists, as in "Soluzione 1 0 4 7 5 2 6 1 3". */
    private List<Found> withoutNumbering(List<Found> found) {
        if (found.size() < 2
                || found.stream().anyMatch(board -> board.form != Form.LIST)
                || found.get(0).values[0] > 1
                || found.stream().allMatch(Found::isPermutation)
                || IntStream.range(0, found.size())
                        .anyMatch(i -> found.get(i).values[0] != found.get(0).values[0] + i)) {
            return found;
        }
        List<Found> shorter = found.stream()
                .map(board -> Found.list(board.line, board.form, Arrays.copyOfRange(board.values, 1, board.size)))
                .toList();
        if (found.size() <= found.get(0).size && !shorter.stream().allMatch(Found::isPermutation)) {
            return found;
        }
        findings.note("read.numbering");
        return shorter;
    }

    private int base(List<Found> boards) {
        if (boards.isEmpty()) {
            return 0;
        }
        if (givenBase.isPresent()) {
            findings.note("read.base.given", givenBase.getAsInt());
            return givenBase.getAsInt();
        }
        Optional<Found> zero = boards.stream()
                .filter(board -> Arrays.stream(board.values).anyMatch(value -> value == 0))
                .findFirst();
        Optional<Found> top = boards.stream()
                .filter(board -> board.max() == sideIfFromOne(board))
                .findFirst();
        if (zero.isPresent() && top.isPresent()) {
            throw new BadInputException(
                    "read.base.both", zero.get().line, top.get().line, top.get().max());
        }
        findings.note(
                zero.isPresent() ? "read.base.zero" : top.isPresent() ? "read.base.one" : "read.base.assumed",
                top.map(Found::max).orElse(0));
        return top.isPresent() ? 1 : 0;
    }

    /** Returns the n whose presence shows that a board counts from 1. */
    private int sideIfFromOne(Found board) {
        int queens = board.values.length / 2;
        return size.orElse(
                board.size > 0 ? board.size : board.max() <= queens ? queens : Math.max(queens, Puzzle.CLASSIC_SIZE));
    }

    /** Bare queens lie on the classic board, unless they need a larger one or fill a smaller one. */
    private int side(Found board, int base) {
        if (size.isPresent() || board.size > 0) {
            return size.orElse(board.size);
        }
        int needed = Math.min(board.max(), Reading.MAX_SIZE + 1) + 1 - (board.form.hasBase() ? base : 0);
        int queens = board.values.length / 2;
        return needed <= queens && queens < Puzzle.CLASSIC_SIZE ? queens : Math.max(needed, Puzzle.CLASSIC_SIZE);
    }

    private Arrangement arrangement(Found board, int textBase) {
        int n = side(board, textBase);
        if (n > Reading.MAX_SIZE) {
            throw new BadInputException("read.too-large", board.line, Reading.MAX_SIZE);
        }
        if (board.form.isList() ? board.size > n : board.size > 0 && board.size != n) {
            throw new BadInputException("read.other-size", board.line, board.size, n);
        }
        int base = board.form.hasBase() ? textBase : 0;
        int stride = board.form.isList() ? 1 : 2;
        List<Square> queens = new ArrayList<>();
        for (int i = 0; i < board.values.length; i += stride) {
            int column = board.values[i + stride - 1];
            Square queen = new Square(stride == 1 ? i : board.values[i] - base, column - base);
            if (queen.isOn(n)) {
                queens.add(queen);
            } else if (board.form == Form.SQUARES) {
                throw new BadInputException("read.square-off", board.line, queen, n);
            } else if (column != Arrangement.EMPTY) {
                int value = queen.column() < 0 || queen.column() >= n ? column : board.values[i];
                throw new BadInputException(
                        value == Integer.MAX_VALUE ? "read.value-huge" : "read.value",
                        board.line,
                        value,
                        n,
                        base,
                        n - 1 + base);
            }
        }
        Arrangement arrangement = new Arrangement(n, queens);
        if (arrangement.queens().size() < queens.size()) {
            findings.note("read.same-square");
        }
        return arrangement;
    }
}
