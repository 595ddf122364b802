package it.ottoregine.workshop.sandbox;

/** Something that a program has tried, and its sandbox has denied. */
public enum Blocked {
    READ,
    WRITE,
    NETWORK,
    PROCESS
}
