/** "Osserva": the search, step by step. */
@NullMarked
package it.ottoregine.ui.watch;

import org.jspecify.annotations.NullMarked;
