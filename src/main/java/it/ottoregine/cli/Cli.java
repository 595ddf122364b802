package it.ottoregine.cli;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.store.Start;
import it.ottoregine.text.BadInputException;
import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine;

/** Picks the subcommand, runs it, and turns whatever goes wrong into one Italian message. */
public final class Cli {
    private static final Map<String, Supplier<Subcommand>> SUBCOMMANDS = Map.ofEntries(
            Map.entry("traccia", TraceCommand::new),
            Map.entry("risolvi", SolveCommand::new),
            Map.entry("conta", CountCommand::new),
            Map.entry("verifica", VerifyCommand::new),
            Map.entry("prova", TrialCommand::new),
            Map.entry("classe", ClassCommand::new),
            Map.entry("ripara", RepairCommand::new),
            Map.entry("scheda", WorksheetCommand::new));

    private Cli() {}

    /** Returns the exit status. With no subcommand, {@code window} is given what to show. */
    public static int run(List<String> arguments, Terminal terminal, Consumer<Start> window) {
        try {
            int status = dispatch(arguments, terminal, window);
            terminal.out().flush();
            return status;
        } catch (BadInputException e) {
            terminal.complain(e.forCommands());
        } catch (IOException e) {
            // Java has no exception of its own for a closed pipe, but every system's message has the word in it.
            if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                return Subcommand.DONE;
            }
            terminal.complain(text("cli.stream"));
        } catch (OutOfMemoryError e) {
            terminal.complain(text("cli.memory"));
        } catch (RuntimeException e) {
            terminal.complain(text("cli.unexpected", e));
        }
        return Subcommand.BAD_INPUT;
    }

    private static int dispatch(List<String> arguments, Terminal terminal, Consumer<Start> window) throws IOException {
        if (arguments.isEmpty()) {
            // The usual launch has nothing to parse, and need not wait for the parser to load.
            return new WindowCommand(window).run(terminal);
        }
        String name = arguments.get(0);
        Supplier<Subcommand> named = SUBCOMMANDS.get(name);
        Subcommand command = named == null ? new WindowCommand(window) : named.get();
        // Picocli would load converters for dates and databases, by reflection, at every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        CommandLine parser = new CommandLine(command).setExpandAtFiles(false).setInterpolateVariables(false);
        addFlag(parser, "-h", "--help", "--aiuto");
        addFlag(parser, "-V", "--version", "--versione");
        CommandLine.ParseResult parsed = parse(parser, arguments.subList(named == null ? 0 : 1, arguments.size()));
        if (parsed.hasMatchedOption("-h")) {
            String help = Texts.resource("help/" + (named == null ? "otto-regine" : name) + ".txt");
            terminal.out().write(help.replace("{ROMPICAPO}\n", Texts.resource("help/rompicapo.txt")));
            return Subcommand.DONE;
        }
        if (parsed.hasMatchedOption("-V")) {
            terminal.println(text("cli.version", Texts.version()));
            return Subcommand.DONE;
        }
        return command.run(terminal);
    }

    private static void addFlag(CommandLine parser, String... names) {
        parser.getCommandSpec()
                .addOption(CommandLine.Model.OptionSpec.builder(names).build());
    }

    private static CommandLine.ParseResult parse(CommandLine parser, List<String> arguments) {
        try {
            return parser.parseArgs(arguments.toArray(String[]::new));
        } catch (CommandLine.UnmatchedArgumentException e) {
            String culprit = e.getUnmatched().stream().findFirst().orElse(String.join(" ", arguments));
            throw new BadInputException("cli.unknown", Italian.quoted(culprit));
        } catch (CommandLine.MissingParameterException e) {
            throw new BadInputException("cli.no-value", nameOf(e.getMissing().get(0)));
        } catch (CommandLine.OverwrittenOptionException e) {
            throw new BadInputException("cli.twice", nameOf(e.getOverwritten()));
        } catch (CommandLine.ParameterException e) {
            throw new BadInputException("cli.unknown", Italian.quoted(String.join(" ", arguments)));
        }
    }

    private static String nameOf(CommandLine.Model.ArgSpec argument) {
        return argument instanceof CommandLine.Model.OptionSpec option ? option.longestName() : "FILE";
    }
}
