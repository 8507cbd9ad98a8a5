package dev.tilework.storage;

import dev.tilework.Games;
import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Path;

/** A process to kill. It plays on 8x8 without end, and prints each move's number and time as it is made. */
public final class EndlessPlayer {
    public static final GameRecord START = Games.fresh(Rules.CLASSIC, new Size(8, 8), 1);

    private EndlessPlayer() {}

    public static Process launch(Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        "-cp",
                        System.getProperty("java.class.path"),
                        EndlessPlayer.class.getName(),
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    public static void main(String[] args) {
        GameShelf games =
                Store.open(new DataFolder(Path.of(args[0]))).orElseThrow().games();
        Journal<GameRecord> journal = games.lastPlayed().orElseGet(() -> games.draft(START));
        games.play(journal);
        while (!System.out.checkError()) {
            int next = journal.record().game().moves() + 1;
            System.out.println(next + " " + System.currentTimeMillis());
            Games.continuePlaying(journal, next);
            java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
        }
    }
}
