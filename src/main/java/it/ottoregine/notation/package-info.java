/** Boards as text: reads whatever a student's program prints, and says how it read it. */
@NullMarked
package it.ottoregine.notation;

import org.jspecify.annotations.NullMarked;
