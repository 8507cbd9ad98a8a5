package dev.tilework.format.input;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Tile;

/** Plays moves that come from a file, and says what is wrong with one that could not have happened. */
public final class RecordedMoves {
    private RecordedMoves() {}

    public static Move move(Direction direction, Tile newTile, int millis) throws Refusal {
        if (newTile.value() != 2 && newTile.value() != 4) {
            throw new Refusal(Code.NEW_TILE_NOT_2_OR_4);
        }
        if (millis < Move.UNTIMED || millis > Move.MAX_MILLIS) {
            throw new Refusal(Code.TIME_OUT_OF_RANGE, Move.MAX_MILLIS);
        }
        return new Move(direction, newTile, millis);
    }

    /** The rules decide whether the entry is possible. Only if it is not is the reason worked out. */
    public static GameRecord play(GameRecord record, Entry entry) throws Refusal {
        try {
            return record.then(entry);
        } catch (IllegalArgumentException e) {
            if (entry instanceof Entry.Moved moved) {
                throw new Refusal(objection(record.game(), moved.move()));
            }
            throw new Refusal(entry == Entry.Mark.UNDO ? Code.NOTHING_TO_UNDO : Code.NOTHING_TO_REDO);
        }
    }

    /** Says why a new tile cannot be on a cell that is not free. */
    public static Problem misplaced(Cell cell, Size size) {
        return Problem.of(
                size.contains(cell) ? Code.NEW_TILE_ON_TAKEN_CELL : Code.NEW_TILE_OFF_BOARD, Problem.place(cell));
    }

    private static Problem objection(Game game, Move move) {
        if (game.over()) {
            return Problem.of(Code.ALREADY_OVER);
        }
        if (game.board().move(move.direction()).moved()) {
            return misplaced(move.newTile().cell(), game.board().size());
        }
        return Problem.of(
                switch (move.direction()) {
                    case UP -> Code.UP_CHANGES_NOTHING;
                    case DOWN -> Code.DOWN_CHANGES_NOTHING;
                    case LEFT -> Code.LEFT_CHANGES_NOTHING;
                    case RIGHT -> Code.RIGHT_CHANGES_NOTHING;
                });
    }
}
