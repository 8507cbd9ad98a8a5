package dev.tilework.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TileworkTest {
    @Test
    void theLauncherNamesTheWindowsClass() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/dist/resources/deb/tilework.desktop")))
                .contains("StartupWMClass=" + Tilework.class.getName());
    }
}
