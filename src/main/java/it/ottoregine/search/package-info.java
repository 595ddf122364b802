/** The search, as a deterministic sequence of steps that can be reached in any order. */
@NullMarked
package it.ottoregine.search;

import org.jspecify.annotations.NullMarked;
