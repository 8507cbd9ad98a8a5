package dev.tilework.ui.kit.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinuxProbeTest {
    private final FakePrograms programs = new FakePrograms();
    private final Map<String, String> environment = new HashMap<>(Map.of("XDG_RUNTIME_DIR", "/run/user/1000"));

    @TempDir
    Path home;

    @Test
    void aPortalThatKnowsBothIsTheOnlyOneAsked() {
        portalSays("'contrast': <uint32 0>, 'color-scheme': <uint32 1>, 'reduced-motion': <uint32 1>");

        assertThat(read()).contains(new SystemAppearance(true, true));
        assertThat(programs.run).containsExactly("gdbus");
    }

    @Test
    void thePortalOutranksGnomeWhichFillsItsGaps() {
        portalSays("'color-scheme': <uint32 2>");
        gnomeSays("prefer-dark", "Adwaita-dark", false);

        assertThat(read()).contains(new SystemAppearance(false, true));
    }

    @ParameterizedTest
    @CsvSource({
        "prefer-dark, Adwaita, true",
        "prefer-light, Yaru-dark, false",
        "default, Mint-Y-Dark-Aqua, true",
        "default, Adwaita, false"
    })
    void withoutAPreferenceTheGtkThemeDecides(String scheme, String theme, boolean dark) {
        portalSays("'color-scheme': <uint32 0>");
        gnomeSays(scheme, theme, true);

        assertThat(read()).contains(new SystemAppearance(dark, false));
    }

    @ParameterizedTest
    @CsvSource({"'42,46,50', 0, true, true", "'239,240,241', 0.5, false, false"})
    void kdeIsDarkWhenItsWindowsAre(String colour, String speed, boolean dark, boolean still) throws IOException {
        environment.put("XDG_CURRENT_DESKTOP", "KDE");
        Files.writeString(
                Files.createDirectory(home.resolve(".config")).resolve("kdeglobals"), """
                [Colors:Complementary]
                BackgroundNormal=42,46,50

                [Colors:Window]
                BackgroundAlternate=189,195,199
                BackgroundNormal=%s

                [KDE]
                AnimationDurationFactor=%s
                """.formatted(colour, speed));

        assertThat(read()).contains(new SystemAppearance(dark, still));
    }

    @ParameterizedTest
    @CsvSource({"KDE", "XFCE"})
    void aDesktopThatTellsNothingGivesNothing(String desktop) {
        environment.put("XDG_CURRENT_DESKTOP", desktop);

        assertThat(read()).isEmpty();
    }

    @Test
    void withoutASessionBusNoneIsStarted() {
        environment.clear();

        assertThat(read()).isEmpty();
        assertThat(programs.run).containsExactly("gsettings");
    }

    private Optional<SystemAppearance> read() {
        return new LinuxProbe(programs, environment, home).read();
    }

    private void portalSays(String settings) {
        programs.printing("gdbus", "({'org.freedesktop.appearance': {" + settings + "}},)\n");
    }

    private void gnomeSays(String scheme, String theme, boolean animations) {
        programs.printing("gsettings", """
                org.gnome.desktop.interface color-scheme '%s'
                org.gnome.desktop.interface enable-animations %s
                org.gnome.desktop.interface gtk-color-scheme ''
                org.gnome.desktop.interface gtk-theme '%s'
                org.gnome.desktop.interface icon-theme 'Papirus-Dark'
                """.formatted(scheme, animations, theme));
    }
}
