package it.ottoregine.explain;

import java.util.List;
import java.util.Optional;

/** A node of a tree of calls. Its amount is what the call returned, once it has. */
public record CallNode(
        Object id,
        Kind kind,
        String label,
        String amount,
        String words,
        Optional<Diagram> board,
        List<CallNode> children,
        boolean canFold)
        implements TreeItem {}
