package dev.tilework.ui.kit.system;

import java.util.Optional;

/** Reads macOS's user defaults. In light mode, and with full motion, a key is simply not there. */
record MacProbe(Programs programs) implements AppearanceProbe {
    @Override
    public Optional<SystemAppearance> read() {
        return new Answer(is("-g", "AppleInterfaceStyle", "Dark"), is("com.apple.universalaccess", "reduceMotion", "1"))
                .appearance();
    }

    private Optional<Boolean> is(String domain, String key, String value) {
        return programs.output("/usr/bin/defaults", "read", domain, key)
                .map(printed -> printed.strip().equals(value));
    }
}
