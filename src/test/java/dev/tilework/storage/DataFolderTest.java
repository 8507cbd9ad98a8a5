package dev.tilework.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @TempDir
    private Path root;

    @ParameterizedTest
    @CsvSource({
        "Linux, '', .local/share/tilework, .cache/tilework",
        "Linux, XDG_DATA_HOME, set/tilework, .cache/tilework",
        "Linux, XDG_CACHE_HOME, .local/share/tilework, set/tilework",
        "Mac OS X, '', Library/Application Support/Tilework, Library/Caches/Tilework",
        "Windows 11, APPDATA, set/Tilework, AppData/Local/Tilework/cache"
    })
    void usesThePlatformsUsualFolder(String system, String variable, String expected, String cache) {
        assertThat(DataFolder.usual(
                        system, root, Map.of(variable, root.resolve("set").toString())))
                .isEqualTo(new DataFolder(root.resolve(expected), root.resolve(cache)));
    }

    @Test
    void aNamedFolderHoldsItsOwnCache() {
        assertThat(new DataFolder(root).cache()).isEqualTo(root.resolve("cache"));
    }
}
