package dev.tilework.app;

import dev.tilework.ui.game.session.Dealer;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.sound.SystemSpeaker;
import dev.tilework.ui.kit.system.AppearanceProbe;
import dev.tilework.ui.kit.tasks.SystemTime;
import dev.tilework.ui.kit.tasks.Threads;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.library.transfer.Desktop;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;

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
    public static Environment real(Executor ui, Desktop desktop, Locale locale) {
        return new Environment(
                Threads.behind(ui),
                new SystemTime(ui),
                Dealer::randomSeed,
                desktop,
                locale,
                SystemSpeaker::new,
                () -> AppearanceProbe.ofThisDesktop().read());
    }
}
