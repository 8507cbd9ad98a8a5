package dev.tilework.cli;

import picocli.CommandLine;
import dev.tilework.storage.DataFolder;
import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
final class FolderOption {
    @CommandLine.Option(names = "--data-dir", paramLabel = "DIR", description = "The folder of games and settings.")
    private @Nullable Path path;

    DataFolder folder() {
        return path == null ? DataFolder.usual() : new DataFolder(path);
    }
}
