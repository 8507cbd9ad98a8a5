package dev.tilework.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.Games;
import dev.tilework.format.Export;
import dev.tilework.format.GameReader;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.journal.JournalText;
import dev.tilework.problem.Refusal;
import dev.tilework.storage.EndlessPlayer;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Whether reading a replay is linear, and how soon input past a limit is refused. */
public final class ReadingBenchmark {
    private static final GameReader READER = new GameReader(Rules.CLASSIC, 0, Games.NOON);

    private ReadingBenchmark() {}

    public static void main(String[] args) throws Refusal, IOException {
        for (Export format : List.of(Export.VERSE, Export.TILEWORK)) {
            byte[] small = format.write(Games.played(EndlessPlayer.START, 20_000));
            byte[] large = format.write(Games.played(EndlessPlayer.START, 200_000));
            Samples smallMillis = new Samples();
            Samples largeMillis = new Samples();
            for (int round = 0; round < 15; round++) {
                smallMillis.add(millisToRead(small));
                largeMillis.add(millisToRead(large));
            }
            System.out.printf(
                    "%s: 20,000 moves %.1f ms, 200,000 moves %.1f ms, ratio %.1f%n",
                    format, smallMillis.median(), largeMillis.median(), largeMillis.median() / smallMillis.median());
        }
        for (int spaces : List.of(50_000, 500_000)) {
            byte[] padded = ("[2" + " ".repeat(spaces) + "2][2 2]").getBytes(UTF_8);
            Samples millis = new Samples();
            for (int round = 0; round < 15; round++) {
                millis.add(millisToRead(padded));
            }
            System.out.printf("a typed board with %,d spaces in it: %.1f ms%n", spaces, millis.median());
        }
        Path file = Path.of(args[0], "input");
        refuse(Files.writeString(file, "4x4-1_" + "000".repeat(21_000_000)));
        refuse(Files.writeString(file, JournalText.replay(EndlessPlayer.START) + "L 1 2 a1\n".repeat(5_000_001)));
        refuse(Files.writeString(file, "[".repeat(60_000_000)));
        refuse(Files.write(file, new byte[65 << 20]));
    }

    private static double millisToRead(byte[] replay) throws Refusal {
        long start = System.nanoTime();
        READER.read(EncodedText.of(replay)).whole();
        return Samples.millisSince(start);
    }

    private static void refuse(Path file) {
        long start = System.nanoTime();
        try {
            READER.read(EncodedText.read(file));
            throw new IllegalStateException("Input past a limit was accepted.");
        } catch (Refusal refusal) {
            System.out.printf("refused in %.0f ms: %s%n", Samples.millisSince(start), refusal.getMessage());
        }
    }
}
