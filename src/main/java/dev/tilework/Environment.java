package dev.tilework;

import dev.tilework.ui.session.Dealer;
import dev.tilework.ui.tasks.SystemTime;
import dev.tilework.ui.tasks.Threads;
import dev.tilework.ui.tasks.Timekeeper;
import dev.tilework.ui.transfer.Desktop;
import java.util.Locale;
import java.util.function.LongSupplier;
import javafx.application.Platform;

/** All that the window takes from the machine, so that tests and benchmarks can supply their own. */
public record Environment(Threads threads, Timekeeper time, LongSupplier seeds, Desktop desktop, Locale locale) {
    public static Environment real(Desktop desktop, Locale locale) {
        return new Environment(
                Threads.behind(Platform::runLater),
                new SystemTime(Platform::runLater),
                Dealer::randomSeed,
                desktop,
                locale);
    }
}
