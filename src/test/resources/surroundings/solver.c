#include <stdio.h>
#include <stdlib.h>
int pos[20];
void metti(int n, int r) {
    int c, i;
    for (i = 0; r == n && i < n; i++) printf(i < n - 1 ? "%d " : "%d\n", pos[i]);
    for (c = 0; c < n && r < n; c++) {
        for (i = 0; i < r && pos[i] != c && abs(pos[i] - c) != r - i; i++);
        if (i == r) { pos[r] = c; metti(n, r + 1); }
    }
}
void stampa(int n) { metti(n, 0); }
