package dev.tilework.format.foreign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VerseTimeTest {
    @Test
    void aTimeSurvivesBeingWrittenAgain() {
        IntStream.range(0, 2048)
                .forEach(bits ->
                        assertThat(VerseTime.encode(VerseTime.decode(bits))).isEqualTo(bits));
    }
}
