package dev.tilework.ui.library.transfer;

import java.nio.file.Path;
import java.util.Optional;

/** The clipboard and the system's file dialogs. */
public interface Desktop {
    void copy(String text);

    void copy(Picture picture);

    Optional<Path> copiedFile();

    Optional<String> copiedText();

    Optional<Path> chooseFolder(String title);

    Optional<Path> chooseFileToOpen(String title);

    Optional<Path> chooseFileToSave(String title, String suggestedName);
}
