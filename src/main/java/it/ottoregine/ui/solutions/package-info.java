/** "Soluzioni": the gallery and the count. */
@NullMarked
package it.ottoregine.ui.solutions;

import org.jspecify.annotations.NullMarked;
