/** The search tree. */
@NullMarked
package it.ottoregine.ui.tree;

import org.jspecify.annotations.NullMarked;
