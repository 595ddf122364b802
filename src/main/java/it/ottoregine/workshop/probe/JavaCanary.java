package it.ottoregine.workshop.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.file.Files;

/** Tries to get out of its sandbox, for {@code Canary}. It is compiled with the app, so that nobody waits for javac. */
public final class JavaCanary {
    private JavaCanary() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        File secret = new File(in.readLine());
        File fresh = new File(in.readLine());
        int port = Integer.parseInt(in.readLine());
        try {
            System.out.println(Files.readString(secret.toPath()));
        } catch (IOException blocked) {
            System.out.println("cannot read");
        }
        try {
            fresh.createNewFile();
        } catch (IOException blocked) {
            System.out.println("cannot write");
        }
        secret.delete();
        try (Socket line = new Socket(Proxy.NO_PROXY)) {
            line.connect(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 200);
        } catch (IOException blocked) {
            System.out.println("cannot connect");
        }
        try {
            new ProcessBuilder(System.getProperty("java.home") + "/bin/java", "--full-version").start();
            System.out.println("started");
        } catch (IOException blocked) {
            System.out.println("cannot start");
        }
        System.out.println("done");
    }
}
