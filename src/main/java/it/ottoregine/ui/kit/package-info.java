/** Small parts that every screen is built from. */
@NullMarked
package it.ottoregine.ui.kit;

import org.jspecify.annotations.NullMarked;
