/** "Tocca a te", the free board and the guided lessons. */
@NullMarked
package it.ottoregine.ui.learn;

import org.jspecify.annotations.NullMarked;
