#include <iostream>
#include <vector>
int calls;
struct Board { int side = 2; std::vector<std::vector<char>> cells{{'.', '.'}, {'.', '.'}}; };
bool mark(Board &board, std::vector<int> &list, int row) {
    calls++;
    board.cells[row][0] = 'Q';
    list.push_back(7);
    return row > 0;
}
int main() {
    Board board;
    std::vector<int> list;
    for (int row = 1; row < 2; row++) {
        bool done = mark(board, list, row);
        double half = row / 2.0;
    }
    long long big = 5000000000;
    std::cout << big;
}
