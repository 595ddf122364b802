/** Turns the facts of a search into Italian sentences, board diagrams, a tree and lit code. No JavaFX. */
@NullMarked
package it.ottoregine.explain;

import org.jspecify.annotations.NullMarked;
