package it.ottoregine.search;

import static java.util.Objects.requireNonNull;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Attack;
import it.ottoregine.board.Square;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of the search tree: the queens placed so far, in the order they were placed. Immutable. Whatever follows from
 * those queens alone is answered here, so a step needs to remember nothing else.
 */
public final class Branch {
    private final Problem problem;
    private final @Nullable Branch parent;
    private final List<Square> path;
    private final Occupancy board;
    private final int row;

    private Branch(Problem problem, @Nullable Branch parent, List<Square> path, Occupancy board) {
        this.problem = problem;
        this.parent = parent;
        this.path = path;
        this.board = board;
        this.row =
                board.emptyRows() == 0 ? Arrangement.EMPTY : problem.strategy().nextRow(board);
    }

    /** Returns the starting board, with just the fixed queens. */
    public static Branch root(Problem problem) {
        return new Branch(problem, null, List.of(), new Occupancy(problem.puzzle()));
    }

    /** Returns the leaf that holds a solution. */
    public static Branch of(Problem problem, Arrangement solution) {
        int[] columns = solution.array();
        Branch branch = root(problem);
        while (!branch.isFull()) {
            branch = branch.child(columns[branch.row]);
        }
        return branch;
    }

    /** Returns the branch with one more queen, in this column of the next row. */
    public Branch child(int column) {
        Occupancy next = new Occupancy(board);
        next.toggle(row, column);
        Square[] longer = path.toArray(new Square[path.size() + 1]);
        longer[path.size()] = new Square(row, column);
        return new Branch(problem, this, List.of(longer), next);
    }

    public Branch parent() {
        return requireNonNull(parent, "The root has no parent");
    }

    /** Returns the branches from the root down to this one. */
    public List<Branch> lineage() {
        Branch[] lineage = new Branch[depth() + 1];
        for (Branch branch = this; branch != null; branch = branch.parent) {
            lineage[branch.depth()] = branch;
        }
        return List.of(lineage);
    }

    public Problem problem() {
        return problem;
    }

    /** Returns the queens that the search has placed, first to last. */
    public List<Square> path() {
        return path;
    }

    public int depth() {
        return path.size();
    }

    /** Returns the last queen placed. */
    public Square queen() {
        return path.get(path.size() - 1);
    }

    /** Returns every queen on the board, fixed ones too. */
    public Arrangement queens() {
        return new Arrangement(
                problem.n(),
                Stream.concat(problem.puzzle().fixed().stream(), path.stream()).toList());
    }

    public boolean isFull() {
        return row == Arrangement.EMPTY;
    }

    /** Returns the row that is filled next, or −1 on a full board. */
    public int row() {
        return row;
    }

    /** Returns the rows with no queen, the next one included. */
    public List<Integer> emptyRows() {
        return bits(board.emptyRows());
    }

    /** Returns the columns that the strategy tries in the next row. */
    public List<Integer> offered() {
        return isFull() ? List.of() : bits(problem.strategy().offered(board, row));
    }

    /** Returns the columns that take a queen in the next row. */
    public List<Integer> accepted() {
        return isFull() ? List.of() : bits(problem.strategy().accepted(board, row));
    }

    /** Tells whether the next row has no square to offer. */
    public boolean isBlocked() {
        return !isFull() && problem.strategy().accepted(board, row) == 0;
    }

    /** Returns how many squares of an empty row the strategy would try under these queens. */
    public int squaresLeft(int emptyRow) {
        return Integer.bitCount(problem.strategy().offered(board, emptyRow));
    }

    /** Returns the attacks on a square that the strategy checks, lowest row first. */
    public List<Attack> checkedAttacks(Square square) {
        return queens().attacksOn(square).stream()
                .filter(attack -> problem.strategy().checks(attack.axis()))
                .toList();
    }

    /** Returns how many complete arrangements are still open on entering this branch. */
    public BigInteger size() {
        return isFull() ? BigInteger.ONE : share().multiply(BigInteger.valueOf(squaresLeft(row)));
    }

    /** Returns how many of those go with each square tried in the next row. */
    public BigInteger share() {
        if (!problem.strategy().looksAhead()) {
            return BigInteger.valueOf(problem.n()).pow(Integer.bitCount(board.emptyRows()) - 1);
        }
        BigInteger product = BigInteger.ONE;
        for (int other : emptyRows()) {
            if (other != row) {
                product = product.multiply(BigInteger.valueOf(squaresLeft(other)));
            }
        }
        return product;
    }

    /** Returns how many arrangements looking ahead rules out the moment this branch is entered. */
    public BigInteger struck() {
        return (parent == null ? problem.puzzle().arrangements() : parent.share()).subtract(size());
    }

    /** Returns the masks of these queens, for copying. */
    Occupancy occupancy() {
        return board;
    }

    /** Returns how many arrangements go with the squares of the next row that come after a column. */
    BigInteger openAfter(int column) {
        long later = Integer.toUnsignedLong(problem.strategy().offered(board, row)) >>> (column + 1);
        return share().multiply(BigInteger.valueOf(Long.bitCount(later)));
    }

    private static List<Integer> bits(int mask) {
        List<Integer> positions = new ArrayList<>();
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            positions.add(Integer.numberOfTrailingZeros(rest));
        }
        return positions;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Branch branch && path.equals(branch.path) && problem.equals(branch.problem);
    }

    @Override
    public int hashCode() {
        return path.hashCode();
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
