package dev.tilework.format.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bytes whose encoding has been worked out. They are decoded as they are read, so a long file is held only once. */
public final class EncodedText {
    private final byte[] bytes;
    private final int start;
    private final Charset charset;

    private EncodedText(byte[] bytes, int start, Charset charset) {
        this.bytes = bytes;
        this.start = start;
        this.charset = charset;
    }

    public static EncodedText of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** Tells UTF-16 by its byte order mark, UTF-8 by being valid, and takes all else as Latin-1. */
    public static EncodedText of(byte[] bytes) {
        if (startsWith(bytes, 0xEF, 0xBB, 0xBF)) {
            return new EncodedText(bytes, 3, UTF_8);
        }
        if (startsWith(bytes, 0xFF, 0xFE) || startsWith(bytes, 0xFE, 0xFF)) {
            return new EncodedText(bytes, 0, UTF_16);
        }
        return new EncodedText(bytes, 0, isUtf8(bytes) ? UTF_8 : ISO_8859_1);
    }

    public static EncodedText read(Path file) throws Refusal {
        if (Files.isDirectory(file)) {
            throw new Refusal(Code.IS_A_FOLDER, file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            checkLength(Files.size(file));
            return read(in);
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_READ, file, Problem.reason(e));
        }
    }

    public static EncodedText read(InputStream in) throws IOException, Refusal {
        byte[] bytes = in.readNBytes(Limits.BYTES + 1);
        checkLength(bytes.length);
        return of(bytes);
    }

    public Stream<String> lines() {
        return reader().lines();
    }

    public BufferedReader reader() {
        return new BufferedReader(
                new InputStreamReader(new ByteArrayInputStream(bytes, start, bytes.length - start), charset));
    }

    /** Returns the first characters, at most this many. */
    public String head(int characters) {
        return new String(bytes, start, (int) Math.min(bytes.length - start, 3L * characters + 2), charset)
                .transform(text -> text.substring(0, Math.min(text.length(), characters)));
    }

    public static void checkLength(long length) throws Refusal {
        if (length > Limits.BYTES) {
            throw new Refusal(Code.INPUT_TOO_LARGE);
        }
    }

    public int byteCount() {
        return bytes.length;
    }

    /** Returns how many characters there are at the most. */
    public int mostCharacters() {
        return charset.equals(UTF_16) ? bytes.length / 2 : bytes.length;
    }

    private static boolean startsWith(byte[] bytes, int... prefix) {
        return bytes.length >= prefix.length
                && IntStream.range(0, prefix.length).allMatch(index -> (bytes[index] & 0xFF) == prefix[index]);
    }

    private static boolean isUtf8(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(8192);
        long characters = 0;
        CoderResult result;
        do {
            result = decoder.decode(in, out.clear(), false);
            characters += out.position();
        } while (result.isOverflow());
        // A file cut off inside its last character is still UTF-8, if an earlier character showed that it is.
        return !result.isError() && (!in.hasRemaining() || characters < in.position());
    }
}
