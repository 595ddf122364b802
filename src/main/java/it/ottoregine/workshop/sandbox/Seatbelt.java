package it.ottoregine.workshop.sandbox;

import it.ottoregine.text.Texts;
import java.util.ArrayList;
import java.util.List;

/** The sandbox of macOS, through {@code sandbox-exec}. Paths go in as parameters, so none can be read as a rule. */
final class Seatbelt {
    private Seatbelt() {}

    static List<String> command(Request request) {
        List<String> command = new ArrayList<>(List.of("/usr/bin/sandbox-exec", "-D", "OWN=" + request.folder()));
        StringBuilder profile = new StringBuilder(Texts.resource("sandbox/macos.sb"))
                .append("(allow file-read* file-write* file-map-executable process-exec (subpath (param \"OWN\")))\n")
                .append("(deny file-write-create (vnode-type SYMLINK FIFO))\n");
        for (int i = 0; i < request.tools().size(); i++) {
            command.addAll(List.of("-D", "TOOL" + i + "=" + request.tools().get(i)));
            profile.append("(allow file-read* file-map-executable process-exec (subpath (param \"TOOL" + i + "\")))\n");
        }
        command.addAll(List.of("-p", profile + (request.compiler() ? "(allow process-fork)" : "")));
        command.addAll(request.command());
        return command;
    }
}
