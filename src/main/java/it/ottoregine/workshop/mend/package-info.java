/** Small general edits of a program, among which a mend may be found. */
@NullMarked
package it.ottoregine.workshop.mend;

import org.jspecify.annotations.NullMarked;
