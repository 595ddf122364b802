/** The rules of the puzzle, written once: squares, attacks, arrangements and symmetries. */
@NullMarked
package it.ottoregine.board;

import org.jspecify.annotations.NullMarked;
