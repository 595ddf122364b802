package it.ottoregine.board;

import java.math.BigInteger;

/** The formulas that say how many boards there are. */
public final class Combinatorics {
    private Combinatorics() {}

    /** Returns the ways to choose k things out of n in order: n × (n − 1) × … for k factors. */
    public static BigInteger ordered(int n, int k) {
        BigInteger ways = BigInteger.ONE;
        for (int i = 0; i < k; i++) {
            ways = ways.multiply(BigInteger.valueOf(n - i));
        }
        return ways;
    }

    /** Returns C(n, k), the ways to choose k things out of n in any order. */
    public static BigInteger choose(int n, int k) {
        return ordered(n, k).divide(ordered(k, k));
    }
}
