#include <stdio.h>
int main(void) {
    char marker[1000];
    scanf("%999[^\n]", marker);
    for (long long turn = 0;; turn++) {
        if (turn == 50000) { FILE *out = fopen(marker, "a"); fputc(1, out); fclose(out); }
    }
}
