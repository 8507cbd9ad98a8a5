package dev.tilework.bench;

import dev.tilework.Games;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.EndlessPlayer;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** What a move costs early and late in a game of a million moves on 8x8, and how soon that game opens. */
public final class LongGameBenchmark {
    private static final int MOVES = 1_000_000;
    private static final int WINDOW = 1000;

    private LongGameBenchmark() {}

    public static void main(String[] args) {
        long start = System.nanoTime();
        try (Store store = Folders.open(Path.of(args[1]))) {
            if (args[0].equals("play")) {
                play(store.games());
            } else {
                open(store.games(), start);
            }
        }
    }

    private static void play(GameShelf games) {
        // A first game warms the compiler, so that it does not flatter the late moves.
        Games.continuePlaying(games.draft(Games.fresh(Rules.CLASSIC, new Size(8, 8), 2)), 100_000);
        Journal<GameRecord> journal = games.draft(EndlessPlayer.START);
        games.play(journal);
        for (int around : List.of(WINDOW, MOVES)) {
            Games.continuePlaying(journal, around - WINDOW / 2);
            Samples micros = new Samples();
            for (int move = 0; move < WINDOW; move++) {
                long start = System.nanoTime();
                Games.continuePlaying(journal, journal.record().game().moves() + 1);
                micros.add(1000 * Samples.millisSince(start));
            }
            System.out.printf("around move %,d: median %.1f us a move%n", around, micros.median());
        }
    }

    private static void open(GameShelf games, long start) {
        Journal<GameRecord> journal = games.lastPlayed().orElseThrow();
        Journal.add(journal, Entry.Mark.UNDO);
        History history = journal.record().history();
        System.out.printf("opened %,d moves and undid one in %.0f ms%n", history.length(), Samples.millisSince(start));
        Samples seeks = new Samples();
        new Random(1).ints(1000, 0, history.length()).forEach(target -> {
            long before = System.nanoTime();
            history.seek(target);
            seeks.add(Samples.millisSince(before));
        });
        System.out.printf("seeking: 99%% within %.2f ms%n", seeks.percentile(99));
    }
}
