package dev.tilework.learn;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Tile;

/** Lays what is drawn for the bottom row, from its left corner, in the player's own corner. */
record Mirror(Corner corner) {
    /** Where lessons and endgames are drawn. */
    static final Home DRAWN = new Home(Corner.BOTTOM_LEFT, false);

    /** Also stands the position upright, for a player who builds along a column. */
    static Setup lay(Setup drawn, Home home) {
        return new Mirror(home.corner()).of(home.upright() ? drawn.rotated().upsideDown() : drawn);
    }

    Setup of(Setup drawn) {
        Setup across = isRight() ? drawn.mirrored() : drawn;
        return isTop() ? across.upsideDown() : across;
    }

    Direction of(Direction drawn) {
        return (drawn.rowStep() != 0 ? isTop() : isRight()) ? drawn.opposite() : drawn;
    }

    Move of(Move drawn, Size size) {
        Cell cell = drawn.newTile().cell();
        Cell mirrored = new Cell(
                isTop() ? size.rows() - 1 - cell.row() : cell.row(),
                isRight() ? size.columns() - 1 - cell.column() : cell.column());
        return new Move(
                of(drawn.direction()), new Tile(mirrored, drawn.newTile().value()), drawn.millis());
    }

    private boolean isTop() {
        return corner.rowSide() == Direction.UP;
    }

    private boolean isRight() {
        return corner.columnSide() == Direction.RIGHT;
    }
}
