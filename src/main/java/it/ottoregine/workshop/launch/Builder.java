package it.ottoregine.workshop.launch;

import java.io.IOException;
import java.util.List;

/** All that a language needs of its own: a way to join a private copy of a program to a probe. */
interface Builder {
    /** Builds one copy. Two threads ask at once: one for the plain copy, and one for the copy with hooks. */
    Build build(RunFolder folder, boolean hooked) throws IOException;

    /** Looks harder for hazards, in a program whose two runs did not agree. */
    default List<Hazard> inspect(RunFolder folder) throws IOException {
        return List.of();
    }
}
