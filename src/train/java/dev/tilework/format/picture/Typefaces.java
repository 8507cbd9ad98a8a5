package dev.tilework.format.picture;

import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The typefaces that drawings are lettered in. */
public final class Typefaces {
    private Typefaces() {}

    /** The two that every machine has, since the game brings them. */
    public static List<Font> bundled() {
        return Stream.of("Roboto-Regular.ttf", "Roboto-Bold.ttf")
                .map(Typefaces::bundled)
                .toList();
    }

    private static Font bundled(String name) {
        try (InputStream in = Typefaces.class.getResourceAsStream("/dev/tilework/ui/kit/theme/" + name)) {
            return Font.createFont(Font.TRUETYPE_FONT, in);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Every typeface with Latin letters and digits in a folder and those below it, without hairlines and italics. */
    public static List<Font> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Font> fonts = new ArrayList<>();
            for (Path file : files.filter(Typefaces::isPlainFace).sorted().toList()) {
                Font font = Font.createFont(Font.TRUETYPE_FONT, file.toFile());
                if (font.canDisplayUpTo("0123456789Gamer") < 0) {
                    fonts.add(font);
                }
            }
            return fonts;
        } catch (FontFormatException e) {
            throw new IOException(e);
        }
    }

    private static boolean isPlainFace(Path file) {
        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
        return Files.isRegularFile(file)
                && name.matches(".*\\.[ot]tf")
                && !name.matches(".*(ital|obli|thin|hair|extralight|symbol|d050000l|z003).*");
    }
}
