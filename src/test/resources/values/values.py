import math
class Board:
    def __init__(self): self.side, self.cells = 2, [[".", "."], [".", "."]]
def mark(board, list, row):
    global calls
    calls += 1
    board.cells[row][0] = "Q"
    list.append(7)
    return row > 0
calls = 0
def main():
    board = Board()
    list = []
    for row in range(1, 2):
        done = mark(board, list, row)
        half = row / 2
    del row, done, half
    big = 5000000000
    print(big)
main()
