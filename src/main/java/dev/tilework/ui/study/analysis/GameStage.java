package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Review;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;

/**
 * The stretch of a game that led to a big tile.
 *
 * @param tile the tile that it made, or that the game ended short of
 * @param end the number of moves played by its end
 */
public record GameStage(long tile, boolean made, int end, OptionalDouble accuracy) {
    /** Shorter games are taken in at a glance. */
    private static final int SHORTEST_GAME = 200;

    private static final int MOST_STAGES = 6;
    private static final long SMALLEST_BIG_TILE = 256;

    static List<GameStage> of(History history, Review review, IntPredicate counted) {
        if (history.cursor() < SHORTEST_GAME) {
            return List.of();
        }
        List<GameStage> stages = new ArrayList<>();
        Game game = history.start();
        long next = Math.max(
                Math.max(SMALLEST_BIG_TILE, 2 * game.board().topTile()),
                history.current().board().topTile() >> (MOST_STAGES - 2));
        int start = 0;
        while (game.moves() < history.cursor()) {
            game = game.replay(history.moveAt(game.moves())).after();
            boolean made = game.board().topTile() >= next;
            if (made || game.moves() == history.cursor()) {
                int from = start;
                int end = game.moves();
                stages.add(new GameStage(
                        made ? game.board().topTile() : next,
                        made,
                        end,
                        review.accuracy(move -> move >= from && move < end && counted.test(move))));
                start = end;
                next = 2 * game.board().topTile();
            }
        }
        return stages.size() < 2 ? List.of() : List.copyOf(stages);
    }
}
