/** What a student does alone: the free board, playing the algorithm, and the guided lessons. */
@NullMarked
package it.ottoregine.tutor;

import org.jspecify.annotations.NullMarked;
