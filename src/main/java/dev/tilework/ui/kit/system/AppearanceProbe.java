package dev.tilework.ui.kit.system;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** Asks the desktop how it looks. */
@FunctionalInterface
public interface AppearanceProbe {
    /**
     * Returns nothing where the desktop does not tell. It runs the system's own programs and waits for them, a few
     * seconds at the worst, so it does not belong on the JavaFX thread.
     */
    Optional<SystemAppearance> read();

    static AppearanceProbe ofThisDesktop() {
        Programs programs = new InstalledPrograms(Duration.ofSeconds(2));
        String system = System.getProperty("os.name", "").toLowerCase(Locale.ROOT);
        if (system.startsWith("windows")) {
            return new WindowsProbe(programs, System.getenv());
        }
        return system.startsWith("mac")
                ? new MacProbe(programs)
                : new LinuxProbe(programs, System.getenv(), Path.of(System.getProperty("user.home")));
    }
}
