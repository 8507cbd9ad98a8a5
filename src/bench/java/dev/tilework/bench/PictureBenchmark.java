package dev.tilework.bench;

import dev.tilework.format.picture.Outcome;
import dev.tilework.format.picture.Screenshot;
import dev.tilework.format.picture.Typefaces;
import java.awt.Font;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** How soon a phone's screenshot is read, and how well seeded screenshots of imaginary apps are. */
public final class PictureBenchmark {
    /** Far from the seeds that the reader was trained and tested on. */
    private static final long FIRST_SEED = 3_000_000;

    private PictureBenchmark() {}

    /** Takes a folder of typefaces, or else draws in Roboto. */
    public static void main(String[] args) throws IOException {
        List<Font> fonts = args.length > 0 ? Typefaces.under(Path.of(args[0])) : Typefaces.bundled();
        Samples millis = new Samples();
        for (int round = 0; round < 30; round++) {
            Screenshot phone = Screenshot.phone(FIRST_SEED + round, fonts);
            long start = System.nanoTime();
            Outcome.of(phone);
            millis.add(Samples.millisSince(start));
            if (round == 0) {
                System.out.printf("the first phone screenshot: %.0f ms%n", millis.median());
            }
        }
        System.out.printf(
                "30 phone screenshots: median %.0f ms, worst %.0f ms%n", millis.median(), millis.percentile(100));
        tally("plain", 500, seed -> Screenshot.plain(seed, fonts));
        tally("veiled", 100, seed -> Screenshot.veiled(seed, fonts));
    }

    private static void tally(String kind, int count, LongFunction<Screenshot> draw) {
        Map<Outcome, Long> outcomes = LongStream.range(FIRST_SEED, FIRST_SEED + count)
                .mapToObj(draw)
                .collect(Collectors.groupingBy(Outcome::of, TreeMap::new, Collectors.counting()));
        System.out.printf("%d %s: %s%n", count, kind, outcomes);
    }
}
