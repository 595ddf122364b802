/** Verdicts on the boards that a student's program printed. */
@NullMarked
package it.ottoregine.check;

import org.jspecify.annotations.NullMarked;
