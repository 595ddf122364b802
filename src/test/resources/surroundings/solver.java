static int[] pos = new int[20];
static void metti(int n, int r) {
    if (r == n) System.out.println(Arrays.toString(Arrays.copyOf(pos, n)));
    for (int c = 0; c < n && r < n; c++) {
        int i = 0;
        while (i < r && pos[i] != c && Math.abs(pos[i] - c) != r - i) i++;
        if (i == r) { pos[r] = c; metti(n, r + 1); }
    }
}
static void stampa(int n) { metti(n, 0); }
