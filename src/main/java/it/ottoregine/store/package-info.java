/** The files that users keep: lessons, settings, progress and exported traces. */
@NullMarked
package it.ottoregine.store;

import org.jspecify.annotations.NullMarked;
