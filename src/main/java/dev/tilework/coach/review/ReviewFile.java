package dev.tilework.coach.review;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A kept review: a gzip stream, which has a checksum, of a mark, a version, the number of moves and their rows. */
final class ReviewFile {
    private static final int MARK = 0x54575256;

    /** Goes up when the rows change, and when the coach would judge a game otherwise. */
    static final int VERSION = 3;

    private ReviewFile() {}

    static void write(VerdictTable verdicts, OutputStream out) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DataOutputStream data = new DataOutputStream(new GZIPOutputStream(packed))) {
            data.writeInt(MARK);
            data.writeInt(VERSION);
            data.writeInt(verdicts.moves());
            verdicts.writeTo(data);
        }
        packed.writeTo(out);
    }

    static Optional<VerdictTable> read(InputStream in) {
        try (DataInputStream data =
                new DataInputStream(new GZIPInputStream(new ByteArrayInputStream(in.readAllBytes())))) {
            if (data.readInt() != MARK || data.readInt() != VERSION) {
                return Optional.empty();
            }
            long moves = data.readInt();
            byte[] rows = data.readAllBytes();
            return rows.length == moves * VerdictTable.ROW_BYTES
                    ? Optional.of(new VerdictTable(rows))
                    : Optional.empty();
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }
}
