/** Italian wording: the resource texts, numbers and lists, and the exception that carries a message to the user. */
@NullMarked
package it.ottoregine.text;

import org.jspecify.annotations.NullMarked;
