package it.ottoregine.notation;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A list that zips each full page, so that millions of boards take less memory than their text. */
final class ZippedList extends AbstractList<Found> {
    private static final int PAGE = 256;

    private final List<Zipped> pages = new ArrayList<>();
    private final List<Found> last = new ArrayList<>();
    private volatile Open open = new Open(-1, List.of());

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Zipped(List<Style> styles, byte[] bytes) {}

    private record Open(int number, List<Found> items) {}

    @Override
    public boolean add(Found found) {
        last.add(found);
        if (last.size() == PAGE) {
            pages.add(zip(last));
            last.clear();
        }
        return true;
    }

    @Override
    public Found get(int index) {
        int number = index / PAGE;
        if (number == pages.size()) {
            return last.get(index % PAGE);
        }
        Open page = open;
        if (page.number() != number) {
            Lines.stopIfInterrupted();
            page = new Open(number, unzip(pages.get(number)));
            open = page;
        }
        return page.items().get(index % PAGE);
    }

    @Override
    public int size() {
        return pages.size() * PAGE + last.size();
    }

    private static Zipped zip(List<Found> items) {
        List<Style> styles = items.stream().map(Found::style).distinct().toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Deflater quick = new Deflater(Deflater.BEST_SPEED);
        try (var out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes, quick)))) {
            int line = 0;
            for (Found found : items) {
                ByteBuffer numbers = ByteBuffer.allocate(Integer.BYTES * (4 + found.values().length));
                numbers.asIntBuffer()
                        .put(styles.indexOf(found.style()))
                        .put(found.line() - line)
                        .put(found.lastLine() - found.line())
                        .put(found.side())
                        .put(found.values());
                line = found.line();
                out.writeInt(numbers.capacity());
                out.write(numbers.array());
                out.writeUTF(found.flaw());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            quick.end();
        }
        return new Zipped(styles, bytes.toByteArray());
    }

    private static List<Found> unzip(Zipped page) {
        List<Found> items = new ArrayList<>();
        var bytes = new ByteArrayInputStream(page.bytes());
        try (var in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(bytes)))) {
            for (int line = 0; items.size() < PAGE; ) {
                ByteBuffer numbers = ByteBuffer.wrap(in.readNBytes(in.readInt()));
                Style style = page.styles().get(numbers.getInt());
                line += numbers.getInt();
                int lastLine = line + numbers.getInt();
                int side = numbers.getInt();
                int[] values = new int[numbers.remaining() / Integer.BYTES];
                numbers.asIntBuffer().get(values);
                items.add(new Found(style, line, lastLine, side, values, in.readUTF()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return items;
    }
}
