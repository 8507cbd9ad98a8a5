package dev.tilework.format.picture;

import dev.tilework.format.input.Limits;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageInputStreamImpl;

/** Decodes the picture in a file. */
public final class PictureFile {
    /** A larger picture is thinned out as it is decoded. This keeps a 4K screen whole. */
    private static final double KEPT_PIXELS = 9_000_000;

    /** No screen is longer, and a decoder holds several whole rows. */
    private static final int LONGEST_SIDE = 65_535;

    private static final Pattern READ = Pattern.compile("(?s)\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|BM.{4}\\x00{4}");
    private static final Map<String, Pattern> NOT_READ = Map.of(
            "WebP",
            Pattern.compile("(?s)RIFF.{4}WEBP"),
            "HEIC",
            Pattern.compile("(?s).{4}ftyp(heic|heix|mif1)"),
            "AVIF",
            Pattern.compile("(?s).{4}ftypavif"),
            "TIFF",
            Pattern.compile("II\\*\\x00|MM\\x00\\*"));
    private static final int SIGNATURE_BYTES = 16;

    private PictureFile() {}

    /** Whether a file starts as a picture does, of whatever format. */
    public static boolean recognises(byte[] file) {
        return READ.matcher(signature(file)).lookingAt() || otherFormat(file).isPresent();
    }

    private static Optional<String> otherFormat(byte[] file) {
        return NOT_READ.entrySet().stream()
                .filter(format -> format.getValue().matcher(signature(file)).lookingAt())
                .map(Map.Entry::getKey)
                .findAny();
    }

    private static String signature(byte[] file) {
        return new String(file, 0, Math.min(file.length, SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
    }

    public static Bitmap decode(byte[] file) throws Refusal {
        Optional<String> other = otherFormat(file);
        if (other.isPresent()) {
            throw new Refusal(Code.PICTURE_FORMAT, other.get());
        }
        try (ImageInputStream in = new InMemory(file)) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            try {
                reader.setInput(in, true, true);
                return Bitmap.of(decode(reader));
            } finally {
                reader.dispose();
            }
        } catch (IOException | RuntimeException e) {
            // The decoders meet broken data with all kinds of unchecked exceptions.
            throw new Refusal(Code.PICTURE_DAMAGED);
        }
    }

    private static BufferedImage decode(ImageReader reader) throws IOException, Refusal {
        int step = thinning(reader.getWidth(0), reader.getHeight(0));
        ImageReadParam settings = reader.getDefaultReadParam();
        settings.setSourceSubsampling(step, step, 0, 0);
        // The JPEG decoder only warns of missing or broken data, and makes up the rest of the picture.
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0, settings);
        if (warnings.stream().anyMatch(warning -> warning.matches("(?is).*(truncated|premature|corrupt).*"))) {
            throw new Refusal(Code.PICTURE_DAMAGED);
        }
        return image;
    }

    /** Refuses a picture past the limit, and tells for any other of how many rows and columns one is kept. */
    public static int thinning(int width, int height) throws Refusal {
        long pixels = (long) width * height;
        if (pixels > Limits.PIXELS || Math.max(width, height) > LONGEST_SIDE) {
            throw new Refusal(Code.PICTURE_TOO_LARGE, width, height);
        }
        return (int) Math.ceil(Math.sqrt(pixels / KEPT_PIXELS));
    }

    /** ImageIO's own streams would keep a second copy of the file, in memory or on disk. */
    private static final class InMemory extends ImageInputStreamImpl {
        private final byte[] file;

        InMemory(byte[] file) {
            this.file = file;
        }

        @Override
        public int read() {
            bitOffset = 0;
            return streamPos < file.length ? file[(int) streamPos++] & 0xFF : -1;
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            bitOffset = 0;
            if (streamPos >= file.length) {
                return length == 0 ? 0 : -1;
            }
            int count = (int) Math.min(length, file.length - streamPos);
            System.arraycopy(file, (int) streamPos, into, offset, count);
            streamPos += count;
            return count;
        }

        @Override
        public long length() {
            return file.length;
        }
    }
}
