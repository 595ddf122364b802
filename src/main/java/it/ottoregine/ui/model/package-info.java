/** The observable state that the views show, and the background work that feeds it. */
@NullMarked
package it.ottoregine.ui.model;

import org.jspecify.annotations.NullMarked;
