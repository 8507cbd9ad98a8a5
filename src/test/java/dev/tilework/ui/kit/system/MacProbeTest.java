package dev.tilework.ui.kit.system;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MacProbeTest {
    private final FakePrograms programs = new FakePrograms();
    private final AppearanceProbe probe = new MacProbe(programs);

    @Test
    void readsDarkModeAndReducedMotion() {
        programs.printing("AppleInterfaceStyle", "Dark\n").printing("reduceMotion", "1\n");

        assertThat(probe.read()).contains(new SystemAppearance(true, true));
    }

    @Test
    void aKeyThatIsNotSetMeansLight() {
        programs.printing("AppleInterfaceStyle", "").printing("reduceMotion", "0\n");

        assertThat(probe.read()).contains(new SystemAppearance(false, false));
    }

    @Test
    void withoutTheProgramNothingIsKnown() {
        assertThat(probe.read()).isEmpty();
    }
}
