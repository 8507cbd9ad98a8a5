package dev.tilework.learn;

import static java.util.Objects.requireNonNull;

import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A data folder of the test's own, which can be given the sample notebooks and opened again. */
abstract class WithNotebooks {
    protected Store store;
    private Path root;

    @BeforeEach
    void openStore(@TempDir Path folder) {
        root = folder;
        store = Store.open(new DataFolder(root)).orElseThrow();
    }

    @AfterEach
    void closeStore() {
        store.close();
    }

    protected void reopen() {
        store.close();
        openStore(root);
    }

    protected void copySample(String notebook) throws IOException {
        String file = notebook + ".properties";
        try (InputStream in = requireNonNull(WithNotebooks.class.getResourceAsStream(file))) {
            Files.copy(in, Files.createDirectories(root.resolve("notebooks")).resolve(file));
        }
    }
}
