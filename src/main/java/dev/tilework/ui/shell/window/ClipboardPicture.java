package dev.tilework.ui.shell.window;

import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureFile;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import dev.tilework.ui.kit.tasks.Worker;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import org.jspecify.annotations.Nullable;

/** The picture that a clipboard or a drag holds. */
final class ClipboardPicture {
    /** What Windows and X11 call a PNG or JPEG file on the clipboard. */
    private static final List<DataFormat> FILES = Stream.of("PNG", "image/png", "image/jpeg")
            .map(ClipboardPicture::format)
            .toList();

    private ClipboardPicture() {}

    private static DataFormat format(String name) {
        return Optional.ofNullable(DataFormat.lookupMimeType(name)).orElseGet(() -> new DataFormat(name));
    }

    static boolean isOn(Clipboard clipboard) {
        return clipboard.hasImage() || FILES.stream().anyMatch(clipboard::hasContent);
    }

    /** A spreadsheet offers its cells as a picture too, but their text is the surer source. */
    static Optional<Worker.Job<Bitmap>> on(Clipboard clipboard) {
        if (!isOn(clipboard)
                || SystemDesktop.textOn(clipboard)
                        .filter(text -> text.contains("\t"))
                        .isPresent()) {
            return Optional.empty();
        }
        // A file can be held against the limit before it is decoded, and that off the JavaFX thread.
        for (DataFormat format : FILES) {
            if (clipboard.hasContent(format) && clipboard.getContent(format) instanceof ByteBuffer content) {
                byte[] file = new byte[content.remaining()];
                content.get(content.position(), file);
                if (PictureFile.recognises(file)) {
                    return Optional.of(() -> PictureFile.decode(file));
                }
            }
        }
        Image image = clipboard.getImage();
        return Optional.of(() -> pixels(image));
    }

    /** Windows programs often leave a picture's alpha at zero, so it is not believed. */
    private static Bitmap pixels(@Nullable Image image) throws Refusal {
        if (image == null || image.isError()) {
            throw new Refusal(Code.PICTURE_NOT_HANDED_OVER);
        }
        PixelReader reader = image.getPixelReader();
        int[] whole = new int[(int) image.getWidth()];
        int step = PictureFile.thinning(whole.length, (int) image.getHeight());
        return Bitmap.of(whole.length / step, (int) image.getHeight() / step, (y, row) -> {
            reader.getPixels(0, y * step, whole.length, 1, PixelFormat.getIntArgbPreInstance(), whole, 0, whole.length);
            Arrays.setAll(row, x -> whole[x * step] | 0xFF000000);
        });
    }
}
