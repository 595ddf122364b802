package it.ottoregine.workshop.launch;

import it.ottoregine.workshop.program.Program;
import java.io.IOException;
import java.nio.file.Path;

/** All that a language needs of its own: a way to join a private copy of a program to a probe. */
interface Builder {
    Build build(Program program, Path tool, RunFolder pit) throws IOException;
}
