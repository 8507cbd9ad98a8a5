package dev.tilework.ui.kit.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstalledProgramsTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Programs patient = new InstalledPrograms(Duration.ofMinutes(1));

    @Test
    void givesWhatAProgramPrints() {
        assertThat(patient.output(JAVA, "--version").orElseThrow()).contains(System.getProperty("java.version"));
    }

    @Test
    void aMissingProgramGivesNothing(@TempDir Path folder) {
        assertThat(patient.output(folder.resolve("missing").toString())).isEmpty();
    }

    @Test
    void aProgramThatHangsIsGivenUp() {
        Programs hasty = new InstalledPrograms(Duration.ofMillis(100));

        assertThat(hasty.output(JAVA, "-cp", System.getProperty("java.class.path"), Hang.class.getName()))
                .isEmpty();
    }

    static final class Hang {
        public static void main(String[] args) throws InterruptedException {
            Thread.currentThread().join();
        }
    }
}
