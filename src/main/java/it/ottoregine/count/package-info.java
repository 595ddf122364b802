/** Counting solutions fast, and measuring the work of each strategy. */
@NullMarked
package it.ottoregine.count;

import org.jspecify.annotations.NullMarked;
