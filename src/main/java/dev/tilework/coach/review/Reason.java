package dev.tilework.coach.review;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Grade;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Something true of a played move, and not of the best one, that a player can see on the board. */
public sealed interface Reason {
    record MissesWin() implements Reason {}

    /** The next tile ends the game with this chance. */
    record RisksLosing(double chance) implements Reason {}

    record LosesByForce() implements Reason {}

    record LeavesCorner(long tile) implements Reason {}

    static Optional<Reason> find(Board board, Rules rules, Verdict verdict) {
        Direction played = verdict.played();
        Direction best = verdict.best();
        if (verdict.grade() == Grade.BEST) {
            return Optional.empty();
        }
        if (Coach.winsRace(board, rules, best)) {
            return Optional.of(new MissesWin());
        }
        Board afterPlayed = slid(board, rules, played);
        Board afterBest = slid(board, rules, best);
        double risk = risk(afterPlayed, rules);
        if (risk > risk(afterBest, rules)) {
            return Optional.of(new RisksLosing(risk));
        }
        if (verdict.advice().valueOf(played) == 0) {
            return Optional.of(new LosesByForce());
        }
        boolean uncorners = cornered(board)
                && !cornered(afterPlayed)
                && cornered(afterBest)
                && afterPlayed.topTile() == board.topTile();
        return uncorners ? Optional.of(new LeavesCorner(board.topTile())) : Optional.empty();
    }

    private static Board slid(Board board, Rules rules, Direction direction) {
        List<MoveResult> slides = rules.slides(board, direction);
        return slides.isEmpty() ? board : slides.get(slides.size() - 1).board();
    }

    private static double risk(Board slid, Rules rules) {
        List<Cell> empty = IntStream.range(0, slid.size().cells())
                .mapToObj(slid.size()::cellAt)
                .filter(cell -> slid.valueAt(cell) == 0)
                .toList();
        if (empty.size() != 1) {
            return 0;
        }
        return (slid.with(new Tile(empty.get(0), 2)).canMove() ? 0 : 1 - rules.chanceOfFour())
                + (slid.with(new Tile(empty.get(0), 4)).canMove() ? 0 : rules.chanceOfFour());
    }

    private static boolean cornered(Board board) {
        return board.tiles().stream()
                .anyMatch(tile -> tile.value() == board.topTile()
                        && tile.cell().row() % (board.size().rows() - 1) == 0
                        && tile.cell().column() % (board.size().columns() - 1) == 0);
    }
}
