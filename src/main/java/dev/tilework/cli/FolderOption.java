package dev.tilework.cli;

import dev.tilework.storage.DataFolder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

final class FolderOption {
    @CommandLine.Option(names = "--data-dir", paramLabel = "DIR", description = "The folder of games and settings.")
    private @Nullable Path path;

    DataFolder folder() {
        return path == null ? DataFolder.usual() : new DataFolder(path);
    }
}
