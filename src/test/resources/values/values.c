#include <stdbool.h>
#include <stdio.h>
int calls;
typedef struct { int side; char cells[2][2]; } Board;
bool mark(Board *board, int list[], int row) {
    calls++;
    board->cells[row][0] = 'Q';
    list[0] = 7;
    return row > 0;
}
int main(void) {
    Board board = {2, {{'.', '.'}, {'.', '.'}}}, *unset;
    int list[1] = {0};
    for (int row = 1; row < 2; row++) {
        bool done = mark(&board, list, row);
        double half = row / 2.0;
    }
    long long big = 5000000000;
    printf("%lld\n", big);
}
