/** The command line. It never needs a display. */
@NullMarked
package it.ottoregine.cli;

import org.jspecify.annotations.NullMarked;
