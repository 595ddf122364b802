/** The window. Only this package and those under it import JavaFX. */
@NullMarked
package it.ottoregine.ui;

import org.jspecify.annotations.NullMarked;
