/** "Laboratorio": a student's program, its printed output, or a whole class's. */
@NullMarked
package it.ottoregine.ui.workshop;

import org.jspecify.annotations.NullMarked;
