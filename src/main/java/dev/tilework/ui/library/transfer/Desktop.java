package dev.tilework.ui.library.transfer;

import dev.tilework.format.picture.Bitmap;
import dev.tilework.ui.kit.tasks.Worker;
import java.nio.file.Path;
import java.util.Optional;

/** The clipboard and the system's file dialogs. */
public interface Desktop {
    void copy(String text);

    void copy(Picture picture);

    Optional<Path> copiedFile();

    Optional<String> copiedText();

    /** Returns the job that fetches the pixels of the copied picture, if there is one. */
    Optional<Worker.Job<Bitmap>> copiedPicture();

    Optional<Path> chooseFolder(String title);

    Optional<Path> chooseFileToOpen(String title);

    Optional<Path> chooseFileToSave(String title, String suggestedName);
}
