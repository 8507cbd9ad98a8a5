package dev.tilework.ui.kit.system;

import java.time.Duration;

/** Asks X for the keyboard's first layout. Other systems give every letter a key code, and need no asking. */
public final class KeyboardProbe {
    /** A key is waiting for the answer. */
    private static final Duration PATIENCE = Duration.ofMillis(250);

    private KeyboardProbe() {}

    /** Returns the layout's name and its variant, such as "bg phonetic", or no text if they are not known. */
    public static String layout() {
        return System.getProperty("os.name").startsWith("Linux") ? layout(new InstalledPrograms(PATIENCE)) : "";
    }

    static String layout(Programs programs) {
        String printed = programs.output("setxkbmap", "-query").orElse("");
        return (Answer.find("layout: +(\\w+)", printed).orElse("") + " "
                        + Answer.find("variant: +(\\w+)", printed).orElse(""))
                .strip();
    }
}
