/** The board and the array, which draw what they are given and know nothing of screens. */
@NullMarked
package it.ottoregine.ui.board;

import org.jspecify.annotations.NullMarked;
