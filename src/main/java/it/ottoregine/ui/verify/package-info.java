/** "Verifica": the verdict on a student's output. */
@NullMarked
package it.ottoregine.ui.verify;

import org.jspecify.annotations.NullMarked;
