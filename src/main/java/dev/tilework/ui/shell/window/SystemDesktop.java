package dev.tilework.ui.shell.window;

import dev.tilework.format.picture.Bitmap;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.library.transfer.Desktop;
import dev.tilework.ui.library.transfer.Picture;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The real clipboard and file dialogs. */
public final class SystemDesktop implements Desktop {
    static Optional<Path> fileOn(Clipboard clipboard) {
        return clipboard.hasFiles() ? clipboard.getFiles().stream().findFirst().map(File::toPath) : Optional.empty();
    }

    @Override
    public void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    @Override
    public void copy(Picture picture) {
        WritableImage image = new WritableImage(picture.width(), picture.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.width(),
                        picture.height(),
                        PixelFormat.getIntArgbInstance(),
                        picture.pixels(),
                        picture.width());
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner())).map(File::toPath);
    }

    @Override
    public Optional<Path> copiedFile() {
        return fileOn(Clipboard.getSystemClipboard());
    }

    /** On Windows the text may go on with junk after the NUL that ends it (JDK-8281384). */
    static Optional<String> textOn(Clipboard clipboard) {
        return Optional.ofNullable(clipboard.getString()).map(text -> text.split("\0", 2)[0]);
    }

    @Override
    public Optional<String> copiedText() {
        return textOn(Clipboard.getSystemClipboard());
    }

    @Override
    public Optional<Worker.Job<Bitmap>> copiedPicture() {
        return ClipboardPicture.on(Clipboard.getSystemClipboard());
    }

    @Override
    public Optional<Path> chooseFileToOpen(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showOpenDialog(owner())).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, String suggestedName) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner())).map(File::toPath);
    }

    private static Window owner() {
        return Window.getWindows().get(0);
    }
}
