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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Bytes that are read as Unicode. They are decoded as they are read, so a long file is held only once. */
public final class EncodedText {
    private final byte[] bytes;
    private final Charset charset;

    private EncodedText(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
    }

    public static EncodedText of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static EncodedText of(byte[] bytes) {
        char mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        return new EncodedText(bytes, mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8);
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

    /** For a format that other programs write in Latin-1, and that an editor may have saved again as Unicode. */
    public EncodedText orLatin1() {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        // A file that ends inside a character is cut-off UTF-8 only if an earlier character took several bytes.
        boolean latin1 = UTF_8.newDecoder().decode(in, out, false).isError() || in.position() == out.position();
        return latin1 && charset.equals(UTF_8) && !head(1).equals("\uFEFF") ? new EncodedText(bytes, ISO_8859_1) : this;
    }

    public Stream<String> lines() {
        return reader().lines();
    }

    public BufferedReader reader() {
        return new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
    }

    /** Returns the first characters, at most this many. */
    public String head(int characters) {
        String text = new String(bytes, 0, (int) Math.min(bytes.length, 3L * characters + 2), charset);
        return text.substring(0, Math.min(text.length(), characters));
    }

    public static void checkLength(long length) throws Refusal {
        if (length > Limits.BYTES) {
            throw new Refusal(Code.INPUT_TOO_LARGE);
        }
    }

    /** The bytes themselves, not a copy, for input that turns out to be no text. */
    public byte[] bytes() {
        return bytes;
    }

    public int byteCount() {
        return bytes.length;
    }

    /** Returns how many characters there are at the most. */
    public int mostCharacters() {
        return charset.equals(UTF_16) ? bytes.length / 2 : bytes.length;
    }
}
