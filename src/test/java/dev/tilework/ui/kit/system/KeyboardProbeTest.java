package dev.tilework.ui.kit.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class KeyboardProbeTest {
    @Test
    void namesTheFirstLayoutWithItsOwnVariant() {
        assertThat(layoutFrom("rules:      evdev\nlayout:     bg,us\nvariant:    phonetic,\n"))
                .isEqualTo("bg phonetic");
        assertThat(layoutFrom("layout:     bg,us\nvariant:    ,dvorak\n")).isEqualTo("bg");
        assertThat(KeyboardProbe.layout(command -> Optional.empty())).isEmpty();
    }

    private static String layoutFrom(String printed) {
        return KeyboardProbe.layout(command -> Optional.of(printed));
    }
}
