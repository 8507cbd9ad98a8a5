package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ErrorLogTest extends WithStore {
    @Test
    void keepsTheNewestTracesWithinItsCap() throws IOException {
        IntStream.range(0, 200)
                .forEach(number -> store.log(new IllegalStateException("failure " + number + "!".repeat(900))));
        store.flush();

        assertThat(Files.size(folder.log())).isLessThanOrEqualTo(ErrorLog.MOST_BYTES);
        assertThat(folder.log())
                .content(UTF_8)
                .contains("failure 199!", "at dev.tilework")
                .doesNotContain("failure 0!");
    }
}
