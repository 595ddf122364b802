/** Printable exercises, with their answer keys. */
@NullMarked
package it.ottoregine.worksheet;

import org.jspecify.annotations.NullMarked;
