package dev.tilework.ui.kit.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsProbeTest {
    private final FakePrograms programs = new FakePrograms();
    private final AppearanceProbe probe = new WindowsProbe(programs, Map.of("SystemRoot", "D:\\Win"));

    @ParameterizedTest
    @CsvSource({
        "0x1, 9E1E078012000000, false, false",
        "0x0, 9E3E078012000000, true, false",
        "0x1, 9012038010000000, false, true"
    })
    void readsTheThemeAndTheAnimationBit(String light, String mask, boolean dark, boolean reducedMotion) {
        holds("AppsUseLightTheme", "REG_DWORD", light);
        holds("UserPreferencesMask", "REG_BINARY", mask);

        assertThat(probe.read()).contains(new SystemAppearance(dark, reducedMotion));
        assertThat(programs.run).containsOnly("D:\\Win\\System32\\reg.exe");
    }

    @Test
    void aMissingValueAndAShortMaskSayNothing() {
        programs.printing("AppsUseLightTheme", "\r\n\r\n");
        holds("UserPreferencesMask", "REG_BINARY", "9E3E0780");

        assertThat(probe.read()).isEmpty();
    }

    private void holds(String name, String type, String value) {
        programs.printing(
                name, "\r\nHKEY_CURRENT_USER\\Key\r\n    " + name + "    " + type + "    " + value + "\r\n\r\n");
    }
}
