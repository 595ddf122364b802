/** Where a student's program is written and watched, in the workshop and in the course: the editor and the run. */
@NullMarked
package it.ottoregine.ui.code;

import org.jspecify.annotations.NullMarked;
