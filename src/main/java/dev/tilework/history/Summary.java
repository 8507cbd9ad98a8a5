package dev.tilework.history;

import dev.tilework.snake.SnakeGame;
import dev.tilework.twenty48.Game;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/**
 * What lists, records and statistics need to know of a stored game.
 *
 * @param top the largest tile, or the snake's length
 */
public record Summary(
        String id,
        Kind kind,
        Origin origin,
        Instant started,
        long score,
        int moves,
        long top,
        long playMillis,
        boolean finished,
        boolean won,
        boolean assisted,
        Achievements achievements) {
    public static final Comparator<Summary> NEWEST_FIRST =
            Comparator.comparing(Summary::started).thenComparing(Summary::id).reversed();

    public static Summary of(String id, StoredGame recorded) {
        return recorded instanceof GameRecord record ? ofTiles(id, record) : ofSnake(id, (SnakeRecord) recorded);
    }

    private static Summary ofTiles(String id, GameRecord record) {
        Game game = record.game();
        return new Summary(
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
                record.achievements());
    }

    private static Summary ofSnake(String id, SnakeRecord record) {
        SnakeGame game = record.game();
        return new Summary(
                id,
                new Kind.Snake(game.options()),
                Origin.Undated.FRESH,
                record.started(),
                game.score(),
                game.steps(),
                game.length(),
                game.playMillis(),
                game.over(),
                game.status() == SnakeGame.Status.WON,
                false,
                new Achievements(game.score(), game.score(), List.of(), game.over()));
    }

    public boolean isSnake() {
        return kind instanceof Kind.Snake;
    }

    public boolean imported() {
        return origin == Origin.Undated.IMPORTED;
    }
}
