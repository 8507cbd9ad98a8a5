package dev.tilework.ui;

import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureFile;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.library.transfer.Desktop;
import dev.tilework.ui.library.transfer.Picture;
import java.nio.file.Path;
import java.util.Optional;

/** A clipboard of its own, and file dialogs that choose what a test tells them to. */
public final class FakeDesktop implements Desktop {
    public volatile String clipboard;
    public volatile Picture picture;
    public volatile Path chosenFile;
    public volatile byte[] screenshot;

    @Override
    public void copy(String text) {
        clipboard = text;
    }

    @Override
    public void copy(Picture copied) {
        picture = copied;
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        return Optional.ofNullable(chosenFile);
    }

    @Override
    public Optional<Path> copiedFile() {
        return Optional.empty();
    }

    @Override
    public Optional<String> copiedText() {
        return Optional.ofNullable(clipboard);
    }

    @Override
    public Optional<Worker.Job<Bitmap>> copiedPicture() {
        return Optional.ofNullable(screenshot).map(file -> () -> PictureFile.decode(file));
    }

    @Override
    public Optional<Path> chooseFileToOpen(String title) {
        return Optional.ofNullable(chosenFile);
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, String suggestedName) {
        return Optional.ofNullable(chosenFile);
    }
}
