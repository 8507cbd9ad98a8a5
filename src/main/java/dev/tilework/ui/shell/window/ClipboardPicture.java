package dev.tilework.ui.shell.window;

import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureFile;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.Arrays;
import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.PixelReader;
import javafx.scene.input.Clipboard;

/** The picture that a clipboard or a drag holds. */
final class ClipboardPicture {
    private ClipboardPicture() {}

    /** A spreadsheet offers its cells as a picture too, but their text is the surer source. */
    static Optional<Worker.Job<Bitmap>> on(Clipboard clipboard) {
        boolean table = SystemDesktop.textOn(clipboard)
                .filter(text -> text.contains("\t"))
                .isPresent();
        return table
                ? Optional.empty()
                : Optional.ofNullable(clipboard.getImage()).map(image -> () -> pixels(image));
    }

    /** Windows programs often leave a picture's alpha at zero, so it is not believed. */
    private static Bitmap pixels(Image image) throws Refusal {
        PixelReader reader = image.getPixelReader();
        if (reader == null) {
            throw new Refusal(Code.PICTURE_DAMAGED);
        }
        int[] whole = new int[(int) image.getWidth()];
        int step = PictureFile.thinning(whole.length, (int) image.getHeight());
        return Bitmap.of(whole.length / step, (int) image.getHeight() / step, (y, row) -> {
            reader.getPixels(0, y * step, whole.length, 1, PixelFormat.getIntArgbPreInstance(), whole, 0, whole.length);
            Arrays.setAll(row, x -> whole[x * step] | 0xFF000000);
        });
    }
}
