/** The one policy that says what a result is worth, and the sentences that tell it. */
@NullMarked
package it.ottoregine.verdict;

import org.jspecify.annotations.NullMarked;
