package dev.tilework.learn;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.twenty48.History;
import java.util.List;
import java.util.stream.Stream;

/** The player's latest games, as far as they tell where the player builds. */
public record RecentGames(GameShelf games) {
    private static final int GAMES = 3;
    private static final long SMALLEST_TOP_TILE = 128;

    /** Reads the disk. */
    public Habit habit() {
        List<History> latest = games.list().games().stream()
                .filter(game -> game instanceof Summary.Tiles tiles
                        && !tiles.imported()
                        && tiles.topTile() >= SMALLEST_TOP_TILE)
                .sorted(Summary.NEWEST_FIRST)
                .limit(GAMES)
                .flatMap(game -> games.open(game.id()).stream())
                .flatMap(journal ->
                        journal.record() instanceof GameRecord record ? Stream.of(record.history()) : Stream.empty())
                .toList();
        return Habit.seenIn(latest).orElse(Habit.USUAL);
    }
}
