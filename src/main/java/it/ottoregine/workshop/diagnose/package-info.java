/** Finds the first wrong step of a run whose result is already known to be wrong. It gives no verdict. */
@NullMarked
package it.ottoregine.workshop.diagnose;

import org.jspecify.annotations.NullMarked;
