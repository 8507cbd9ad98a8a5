package dev.tilework.history;

import dev.tilework.snake.SnakeGame;
import dev.tilework.twenty48.Game;
import java.time.Instant;
import java.util.Comparator;

/** What lists, bests and statistics need to know of a stored game. */
public sealed interface Summary {
    Comparator<Summary> NEWEST_FIRST =
            Comparator.comparing(Summary::started).thenComparing(Summary::id).reversed();

    String id();

    Kind kind();

    Instant started();

    long score();

    int moves();

    long playMillis();

    boolean finished();

    static Summary of(String id, StoredGame game) {
        return game instanceof GameRecord record ? Tiles.of(id, record) : Snake.of(id, (SnakeRecord) game);
    }

    /** A game of 2048. */
    record Tiles(
            String id,
            Kind.Tiles kind,
            Origin origin,
            Instant started,
            long score,
            int moves,
            long topTile,
            long playMillis,
            boolean finished,
            boolean won,
            boolean assisted,
            boolean setUp,
            Achievements achievements)
            implements Summary {

        public static Tiles of(String id, GameRecord record) {
            Game game = record.game();
            return new Tiles(
                    id,
                    Kind.Tiles.of(game),
                    record.origin(),
                    record.started(),
                    game.score(),
                    game.moves(),
                    game.board().topTile(),
                    record.playMillis(),
                    game.over(),
                    game.won(),
                    record.assisted(),
                    record.setUp(),
                    record.achievements());
        }

        /** Returns this game as one that was played here. */
        public Tiles claimed() {
            return new Tiles(
                    id,
                    kind,
                    Origin.Undated.FRESH,
                    started,
                    score,
                    moves,
                    topTile,
                    playMillis,
                    finished,
                    won,
                    assisted,
                    setUp,
                    achievements);
        }

        public boolean imported() {
            return origin == Origin.Undated.IMPORTED;
        }
    }

    /** A game of Snake, whose moves are its completed steps. */
    record Snake(
            String id,
            Kind.Snake kind,
            Instant started,
            long score,
            int moves,
            int length,
            long playMillis,
            boolean finished,
            boolean won)
            implements Summary {

        public static Snake of(String id, SnakeRecord record) {
            SnakeGame game = record.game();
            return new Snake(
                    id,
                    new Kind.Snake(game.options()),
                    record.started(),
                    game.score(),
                    game.steps(),
                    game.length(),
                    game.playMillis(),
                    game.over(),
                    game.status() == SnakeGame.Status.WON);
        }
    }
}
