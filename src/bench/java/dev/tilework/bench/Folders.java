package dev.tilework.bench;

import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.UP;

import dev.tilework.Games;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Store;
import java.nio.file.Path;

/** Data folders to measure on. */
final class Folders {
    private Folders() {}

    /** Stores finished games of random play, and last a game in progress with a 2048 at its top left. */
    static Path withGames(Path folder, int games) {
        try (Store store = open(folder)) {
            for (int seed = 1; seed < games; seed++) {
                store.games().keep(store.games().draft(Games.played(seed, Integer.MAX_VALUE)));
            }
            GameRecord last = Games.from("2048 512 128 32/4 16 8 0/2 4 0 0/0 0 0 2");
            for (int move = 0; move < 10; move++) {
                Direction way = move % 2 == 0 ? LEFT : UP;
                last = last.turn(way).isPresent() ? last.then(Games.move(last, way, 300)) : last;
            }
            store.games().play(store.games().draft(last));
            store.games().list();
        }
        return folder;
    }

    static Path withGame(Path folder, GameRecord game) {
        try (Store store = open(folder)) {
            store.games().play(store.games().draft(game));
        }
        return folder;
    }

    static Store open(Path folder) {
        return Store.open(new DataFolder(folder)).orElseThrow();
    }
}
