/** "Confronta": strategies side by side. */
@NullMarked
package it.ottoregine.ui.compare;

import org.jspecify.annotations.NullMarked;
