package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;

/**
 * What has been worked out about a game and could be again, such as its review. One that is damaged or from a newer
 * version is simply absent.
 */
public final class Attachments {
    private static final String MAGIC = "tilework-attachment ";
    private static final String VERSION = "1";
    private static final int LONGEST_HEADER = 64;
    private static final int MOST_BYTES = 64 << 20;

    private final OpenFolder folder;
    private final Map<Path, Attachment> unwritten = new ConcurrentHashMap<>();

    Attachments(OpenFolder folder) {
        this.folder = folder;
    }

    /** Reads the disk. */
    public Optional<byte[]> read(String gameId, String kind) {
        Path path = folder.paths().attachment(gameId, kind);
        Attachment pending = unwritten.get(path);
        if (pending != null) {
            return Optional.of(pending.content.clone());
        }
        try {
            byte[] file = Disk.read(path, LONGEST_HEADER + MOST_BYTES);
            String header = firstLine(file);
            byte[] content = Arrays.copyOfRange(file, header.length(), file.length);
            return header.equals(headerOf(content)) ? Optional.of(content) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /**
     * Returns at once. More than 64 MB is not kept.
     *
     * @param kind lower-case letters, digits and dashes
     */
    public void write(String gameId, String kind, byte[] content) {
        if (content.length <= MOST_BYTES) {
            Attachment attachment = new Attachment(folder.paths().attachment(gameId, kind), content.clone());
            unwritten.put(attachment.path, attachment);
            folder.writer().submit(attachment);
        }
    }

    private static String headerOf(byte[] content) {
        CRC32 checksum = new CRC32();
        checksum.update(content);
        return MAGIC + VERSION + " " + content.length + " " + HexFormat.of().toHexDigits((int) checksum.getValue())
                + "\n";
    }

    private static String firstLine(byte[] file) {
        String head = new String(file, 0, Math.min(file.length, LONGEST_HEADER), ISO_8859_1);
        return head.substring(0, head.indexOf('\n') + 1);
    }

    private final class Attachment implements PendingFile {
        private final Path path;
        private final byte[] content;

        Attachment(Path path, byte[] content) {
            this.path = path;
            this.content = content;
        }

        @Override
        public Path path() {
            return path;
        }

        @Override
        public void write() throws IOException {
            boolean latest = equals(unwritten.get(path));
            if (latest && !isNewerOnDisk()) {
                byte[] header = headerOf(content).getBytes(ISO_8859_1);
                Disk.write(
                        path,
                        ByteBuffer.allocate(header.length + content.length)
                                .put(header)
                                .put(content)
                                .array());
            }
            unwritten.remove(path, this);
        }

        private boolean isNewerOnDisk() throws IOException {
            if (!Files.isRegularFile(path)) {
                return false;
            }
            try (InputStream in = Files.newInputStream(path)) {
                return firstLine(in.readNBytes(LONGEST_HEADER))
                        .matches(MAGIC + "(?!" + VERSION + "\\s)[1-9]\\d*\\s[\\s\\S]*");
            }
        }
    }
}
