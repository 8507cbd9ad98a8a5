package dev.tilework;

import dev.tilework.ui.session.Dealer;
import dev.tilework.ui.sound.Speaker;
import dev.tilework.ui.sound.SystemSpeaker;
import dev.tilework.ui.system.AppearanceProbe;
import dev.tilework.ui.tasks.SystemTime;
import dev.tilework.ui.tasks.Threads;
import dev.tilework.ui.tasks.Timekeeper;
import dev.tilework.ui.transfer.Desktop;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import javafx.application.Platform;

/**
 * All that the window takes from the machine, so that tests and benchmarks can supply their own.
 *
 * @param speakerAt makes the speaker, given its volume from 0 to 1
 */
public record Environment(
        Threads threads,
        Timekeeper time,
        LongSupplier seeds,
        Desktop desktop,
        Locale locale,
        Function<DoubleSupplier, Speaker> speakerAt,
        AppearanceProbe appearance) {
    public static Environment real(Desktop desktop, Locale locale) {
        return new Environment(
                Threads.behind(Platform::runLater),
                new SystemTime(Platform::runLater),
                Dealer::randomSeed,
                desktop,
                locale,
                SystemSpeaker::new,
                () -> AppearanceProbe.ofThisDesktop().read());
    }
}
