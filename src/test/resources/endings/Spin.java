public class Spin {
    public static void main(String[] arguments) throws Exception {
        String marker = new java.util.Scanner(System.in).nextLine();
        for (long turn = 0; ; turn++) {
            if (turn == 50_000) new java.io.FileOutputStream(marker, true).write(1);
        }
    }
}
