package it.ottoregine.explain;

import java.util.List;
import java.util.Optional;

/** A node of a tree as it is shown at one moment: a square of our search, or a call of some program. */
public interface TreeItem {
    /** What a node stands for. */
    enum Kind {
        /** The root, a queen that stands now, or a call that is running. */
        PATH,
        /** A finished branch that shows its children, if it has any. */
        EXPLORED,
        /** A finished branch shown as one node. */
        FOLDED,
        /** A refused square, and all that it would have led to. */
        PRUNED,
        /** What looking ahead ruled out when this branch's queen was placed. */
        STRUCK,
        SOLUTION,
        WRONG,
        /** A branch that a program should have entered, and did not. */
        LOST,
        /** Nodes left out for want of room. */
        OMITTED
    }

    /** Returns what tells the node from the others, at any moment. */
    Object id();

    Kind kind();

    String label();

    /** Returns what is written under the node: the arrangements that it rules out, or a call's result. */
    String amount();

    /** Says in Italian what the node stands for. */
    String words();

    /** Returns the node's board, if it has one. */
    Optional<Diagram> board();

    List<? extends TreeItem> children();

    boolean canFold();

    default long solutions() {
        return 0;
    }
}
