/** Starts a process that can touch only its tools and its own folder, by each system's own means. */
@NullMarked
package it.ottoregine.workshop.sandbox;

import org.jspecify.annotations.NullMarked;
