package dev.tilework.ui.kit.system;

import java.util.Map;
import java.util.Optional;

/** Reads the user's part of the Windows registry. */
record WindowsProbe(Programs programs, Map<String, String> environment) implements AppearanceProbe {
    private static final String THEME = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";
    private static final String DESKTOP = "HKCU\\Control Panel\\Desktop";

    /** "Animation effects" in Settings is this bit of the mask's fifth byte. */
    private static final int ANIMATIONS = 0x02;

    @Override
    public Optional<SystemAppearance> read() {
        Optional<Boolean> dark = query(THEME, "AppsUseLightTheme", "REG_DWORD\\s+0x(\\p{XDigit}+)")
                .map("0"::equals);
        Optional<Boolean> still = query(DESKTOP, "UserPreferencesMask", "REG_BINARY\\s+\\p{XDigit}{8}(\\p{XDigit}{2})")
                .map(fifthByte -> (Integer.parseInt(fifthByte, 16) & ANIMATIONS) == 0);
        return new Answer(dark, still).appearance();
    }

    private Optional<String> query(String key, String name, String pattern) {
        // By its bare name, a reg.exe in the current folder would be run first.
        String reg = environment.getOrDefault("SystemRoot", "C:\\Windows") + "\\System32\\reg.exe";
        return programs.output(reg, "query", key, "/v", name).flatMap(printed -> Answer.find(pattern, printed));
    }
}
