import java.util.*;
class Values {
    static int calls;
    static class Board { int side = 2; char[][] cells = {{'.', '.'}, {'.', '.'}}; }
    static boolean mark(Board board, List<Integer> list, int row) {
        calls++;
        board.cells[row][0] = 'Q';
        list.add(7);
        return row > 0;
    }
    public static void main(String[] args) {
        Board board = new Board();
        List<Integer> list = new ArrayList<>();
        for (int row = 1; row < 2; row++) {
            boolean done = mark(board, list, row);
            double half = row / 2.0;
        }
        long big = 5000000000L;
        System.out.println(big);
    }
}
