package dev.tilework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MainTest {

    @Test
    @Timeout(120)
    @EnabledOnOs(OS.LINUX)
    void aStartThatFailsSaysWhyExitsAndLeavesNoLock(@TempDir Path folder) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process start = new ProcessBuilder(
                        java,
                        "-Duser.home=" + folder,
                        "-Dglass.platform=NoSuchPlatform",
                        "-Dprism.order=sw",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--data-dir",
                        folder.toString())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(start.getInputStream().readAllBytes(), UTF_8))
                .contains("Tilework cannot open its window");
        assertThat(start.waitFor()).isEqualTo(1);
        Store.open(new DataFolder(folder)).orElseThrow().close();
    }
}
