package dev.tilework.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
    @Test
    void theContentIsForcedToTheDiskWhileItIsStillADraft(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "old");
        Path log = folder.resolve("log.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("jdk.FileForce").withoutThreshold();
            recording.start();
            WholeFile.replace(file, new byte[] {'n', 'e', 'w'});
            recording.dump(log);
        }

        assertThat(file).hasContent("new");
        assertThat(RecordingFile.readAllEvents(log))
                .extracting(event -> event.getString("path"))
                .anyMatch(path -> path.contains(folder.getFileName().toString()) && path.endsWith(".tmp"));
    }
}
