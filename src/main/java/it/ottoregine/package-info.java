/** Otto Regine teaches backtracking through the eight queens puzzle. Every package is internal. */
@NullMarked
package it.ottoregine;

import org.jspecify.annotations.NullMarked;
