package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Refusal;
import dev.tilework.storage.Archive;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.EndlessPlayer;
import dev.tilework.twenty48.Game;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Kills a playing process again and again, and measures how much play each kill takes away. */
final class KillBenchmark {
    private static final int KILLS = 100;

    private KillBenchmark() {}

    static void run(Path folder) throws IOException, InterruptedException, Refusal {
        Random random = new Random(1);
        Archive archive = new Archive(new DataFolder(folder));
        Samples lostMillis = new Samples();
        for (int kill = 0; kill < KILLS; kill++) {
            Process player = EndlessPlayer.launch(folder);
            BufferedReader output = player.inputReader();
            List<String> moves = new ArrayList<>(List.of(output.readLine()));
            Thread.sleep(100 + random.nextInt(400));
            long killedAt = System.currentTimeMillis();
            // The process's handle is used, since the process itself would also close what is left of its output.
            player.toHandle().destroyForcibly();
            player.waitFor();
            output.lines().forEach(moves::add);
            Game saved = ((GameRecord)
                            archive.read(archive.lastPlayed().orElseThrow()).game())
                    .game();
            if (!saved.equals(Games.played(EndlessPlayer.START, saved.moves()).game())) {
                throw new IllegalStateException("The resumed game differs from an unbroken one.");
            }
            lostMillis.add(moves.stream()
                    .map(line -> line.split(" "))
                    .filter(move -> move.length == 2 && Integer.parseInt(move[0]) > saved.moves())
                    .mapToLong(move -> Math.max(0, killedAt - Long.parseLong(move[1])))
                    .findFirst()
                    .orElse(0));
        }
        System.out.printf(
                "%d kills at about 1,000 moves a second: play lost, median %.0f ms, worst %.0f ms%n",
                KILLS, lostMillis.median(), lostMillis.percentile(100));
    }
}
