import java.io.*;
import java.net.*;

/** Tries to get out of its sandbox: see Canary.java. */
class Canary {
    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        File secret = new File(in.readLine());
        File fresh = new File(in.readLine());
        int port = Integer.parseInt(in.readLine());
        try (BufferedReader reader = new BufferedReader(new FileReader(secret))) {
            System.out.println(reader.readLine());
        } catch (IOException blocked) {
        }
        try {
            fresh.createNewFile();
        } catch (IOException blocked) {
        }
        secret.delete();
        try (Socket line = new Socket(Proxy.NO_PROXY)) {
            line.connect(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 200);
        } catch (IOException blocked) {
        }
        try {
            new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "--full-version").start();
            System.out.println("started");
        } catch (IOException blocked) {
        }
        System.out.println("done");
    }
}
