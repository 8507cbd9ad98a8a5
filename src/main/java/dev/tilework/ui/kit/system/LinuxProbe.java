package dev.tilework.ui.kit.system;

import static dev.tilework.ui.kit.system.Answer.find;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Asks the freedesktop settings portal, and for what that leaves open KDE's or GNOME's own settings. */
record LinuxProbe(Programs programs, Map<String, String> environment, Path home) implements AppearanceProbe {
    private static final int MID_GREY = 128;

    @Override
    public Optional<SystemAppearance> read() {
        boolean onKde = environment.getOrDefault("XDG_CURRENT_DESKTOP", "").contains("KDE");
        return portal().or(onKde ? this::kde : this::gnome).appearance();
    }

    private Answer portal() {
        // With no sign of a session bus, gdbus would start one and leave it running.
        if (!environment.containsKey("DBUS_SESSION_BUS_ADDRESS") && !environment.containsKey("XDG_RUNTIME_DIR")) {
            return Answer.NONE;
        }
        String settings = programs.output(
                        "gdbus",
                        "call",
                        "--session",
                        "--dest=org.freedesktop.portal.Desktop",
                        "--object-path=/org/freedesktop/portal/desktop",
                        "--method=org.freedesktop.portal.Settings.ReadAll",
                        "['org.freedesktop.appearance']")
                .orElse("");
        // A 0 means no preference, which leaves the question to the next source.
        return new Answer(
                find("'color-scheme': <uint32 ([12])>", settings).map("1"::equals),
                find("'reduced-motion': <uint32 (1)>", settings).map("1"::equals));
    }

    private Answer gnome() {
        String settings = programs.output("gsettings", "list-recursively", "org.gnome.desktop.interface")
                .orElse("");
        return new Answer(
                find(" color-scheme 'prefer-(\\w+)'", settings)
                        .or(() -> find(" gtk-theme '(.*)'", settings))
                        .map(name -> name.toLowerCase(Locale.ROOT).contains("dark")),
                find(" enable-animations (\\w+)", settings).map("false"::equals));
    }

    private Answer kde() {
        try {
            Path folder = home.resolve(environment.getOrDefault("XDG_CONFIG_HOME", ".config"));
            String settings = Files.readString(folder.resolve("kdeglobals"), ISO_8859_1);
            return new Answer(
                    find("\\[Colors:Window][^\\[]*BackgroundNormal=(\\d{1,3},\\d{1,3},\\d{1,3})", settings)
                            .map(LinuxProbe::isDark),
                    find("AnimationDurationFactor=([\\d.]+)", settings).map(factor -> factor.matches("[0.]+")));
        } catch (IOException | InvalidPathException unreadable) {
            return Answer.NONE;
        }
    }

    private static boolean isDark(String redGreenBlue) {
        return Arrays.stream(redGreenBlue.split(","))
                        .mapToInt(Integer::parseInt)
                        .sum()
                < 3 * MID_GREY;
    }
}
