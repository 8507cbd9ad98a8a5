package dev.tilework.learn;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.History;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a player lays out the chain.
 *
 * @param upright whether it runs from the corner along a column, and not along a row
 */
public record Habit(Corner corner, boolean upright) {
    public static final Habit USUAL = new Habit(Corner.BOTTOM_LEFT, false);

    private static final int SAMPLES_A_GAME = 20;

    /** Smaller tiles lie in a corner by chance. */
    private static final long SMALLEST_TELLING_TILE = 64;

    /** Returns the layout that these games show most often, if they show any. */
    public static Optional<Habit> seenIn(List<History> games) {
        Map<Habit, Long> votes = games.stream()
                .flatMap(Habit::samples)
                .flatMap(board -> of(board).stream())
                .collect(Collectors.groupingBy(Function.identity(), LinkedHashMap::new, Collectors.counting()));
        return votes.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private static Stream<Board> samples(History game) {
        return IntStream.rangeClosed(1, SAMPLES_A_GAME)
                .mapToObj(sample -> game.seek(game.cursor() * sample / SAMPLES_A_GAME)
                        .current()
                        .board());
    }

    private static Optional<Habit> of(Board board) {
        return Arrays.stream(Corner.values())
                .filter(corner ->
                        board.valueAt(corner.cell(board.size())) >= Math.max(SMALLEST_TELLING_TILE, board.topTile()))
                .findFirst()
                .map(corner -> new Habit(
                        corner, neighbour(board, corner, Direction.UP) > neighbour(board, corner, Direction.RIGHT)));
    }

    private static long neighbour(Board board, Corner corner, Direction drawn) {
        return board.valueAt(corner.cell(board.size()).next(corner.mirror(drawn)));
    }

    /** Lays out a position that is drawn for the usual habit. */
    Setup lay(Setup drawn) {
        return corner.mirror(upright ? drawn.rotated().upsideDown() : drawn);
    }
}
