package dev.tilework.learn;

import dev.tilework.coach.level.Home;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Summary;
import dev.tilework.storage.GameShelf;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.History;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The player's latest games, as far as they tell where the player builds. */
public record RecentGames(GameShelf games) {
    private static final int GAMES = 3;
    private static final int SAMPLES_A_GAME = 20;
    private static final long SMALLEST_TOP_TILE = 128;

    /** Reads the disk. */
    public Home home() {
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
        return latest.stream()
                .flatMap(RecentGames::samples)
                .filter(board -> board.topTile() >= Home.SMALLEST_TELLING_TILE
                        && Home.held(board).isPresent())
                .collect(Collectors.groupingBy(
                        board -> Home.of(board, Optional.empty()), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(Mirror.DRAWN);
    }

    private static Stream<Board> samples(History game) {
        return IntStream.rangeClosed(1, SAMPLES_A_GAME)
                .mapToObj(sample -> game.seek(game.cursor() * sample / SAMPLES_A_GAME)
                        .current()
                        .board());
    }
}
