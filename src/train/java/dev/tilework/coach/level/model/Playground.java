package dev.tilework.coach.level.model;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import dev.tilework.twenty48.Rules;
import java.util.SplittableRandom;
import java.util.function.LongToIntFunction;

/** Plays games on packed boards. */
final class Playground {
    static final double CLASSIC_FOURS = Rules.CLASSIC.chanceOfFour();

    final PackedBoard boards = new PackedBoard();
    final SplittableRandom random;
    private final Glance glance = new Glance();

    /** Is shown each move of a game. */
    interface Watcher {
        void see(long board, int way);
    }

    Playground(long seed) {
        random = new SplittableRandom(seed);
    }

    Mind mind(Style style, Lifespan eye) {
        return new Mind(boards, glance, new Lookahead(boards, eye, CLASSIC_FOURS), style, random);
    }

    long deal() {
        return withNewTile(withNewTile(0, CLASSIC_FOURS), CLASSIC_FOURS);
    }

    long withNewTile(long slid, double chanceOfFour) {
        return boards.withNewTile(slid, chanceOfFour, random);
    }

    /** Returns any legal move of a board that has one. */
    int anyWay(long board) {
        int way = random.nextInt(Directions.COUNT);
        return boards.slide(board, way) == board ? anyWay(board) : way;
    }

    /** Plays to the end, and returns the points won. */
    long play(LongToIntFunction player, long start, double chanceOfFour, Watcher watcher) {
        long points = 0;
        long board = start;
        for (int way = player.applyAsInt(board); way != Mind.NO_WAY; way = player.applyAsInt(board)) {
            watcher.see(board, way);
            points += boards.points(board, way);
            board = withNewTile(boards.slide(board, way), chanceOfFour);
        }
        return points;
    }
}
