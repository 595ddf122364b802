package it.ottoregine.notation;

import it.ottoregine.board.Arrangement;
import it.ottoregine.board.Square;
import it.ottoregine.text.Italian;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Forsyth–Edwards notation: the rows from the top, between slashes, with a number for each run of empty squares. */
public final class Fen {
    private static final Pattern CANDIDATE = Pattern.compile("(?<![\\w/])[0-9KQRBNPDkqrbnpd/]{7,}+(?!\\w)");
    private static final Pattern ITEM = Pattern.compile("\\d{1,6}|\\D");

    private Fen() {}

    /** Returns a whole FEN record for an arrangement. */
    public static String write(Arrangement board) {
        StringJoiner rows = new StringJoiner("/", "", " w - - 0 1");
        for (int row = board.n() - 1; row >= 0; row--) {
            StringBuilder rank = new StringBuilder();
            int next = 0;
            for (Square queen : board.inRow(row)) {
                rank.append(queen.column() > next ? queen.column() - next : "").append('Q');
                next = queen.column() + 1;
            }
            rows.add(rank.append(next < board.n() ? board.n() - next : ""));
        }
        return rows.toString();
    }

    /** Offers the positions in a line. */
    static void read(Line line, Consumer<Found> offer) {
        if (line.text().indexOf('/') >= 0) {
            CANDIDATE
                    .matcher(line.text())
                    .results()
                    .map(match -> match.group().split("/", -1))
                    .filter(Fen::isPosition)
                    .forEach(ranks -> offer.accept(position(line.first(), ranks)));
        }
    }

    private static boolean isPosition(String[] ranks) {
        String empty = Integer.toString(ranks.length);
        return ranks.length >= Found.SMALLEST
                && (Arrays.stream(ranks).allMatch(empty::equals)
                        || String.join("", ranks).chars().anyMatch(Character::isLetter));
    }

    private static Found position(int line, String[] ranks) {
        int n = ranks.length;
        IntStream.Builder queens = IntStream.builder();
        for (int i = 0; i < n; i++) {
            long column = 0;
            for (Matcher item = ITEM.matcher(ranks[i]); item.find(); ) {
                if (Character.isDigit(item.group().charAt(0))) {
                    column += Integer.parseInt(item.group());
                } else if ("QqDd".contains(item.group())) {
                    queens.add(n - 1 - i).add((int) column++);
                } else {
                    return Found.broken(line, line, "read.fen-piece", Italian.quoted(item.group()));
                }
            }
            if (column != n) {
                return Found.broken(line, line, "read.fen-width", Italian.quoted(ranks[i]), column, n);
            }
        }
        return new Found(
                Style.plain(Notation.FEN), line, line, n, queens.build().toArray(), "");
    }
}
