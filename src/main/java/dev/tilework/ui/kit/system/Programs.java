package dev.tilework.ui.kit.system;

import java.util.Optional;

/** Runs other programs for what they print. */
interface Programs {
    /** Returns the standard output, whatever the exit code, or nothing if the program is missing or hangs. */
    Optional<String> output(String... command);
}
