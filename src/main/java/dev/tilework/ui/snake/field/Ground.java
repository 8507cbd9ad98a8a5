package dev.tilework.ui.snake.field;

import static dev.tilework.ui.snake.field.Cells.SIDE;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.snake.FieldPlan;
import dev.tilework.ui.kit.theme.Styles;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** What never moves: the chequered field, its walls, and the dashes of an edge that wraps. */
final class Ground extends Group {
    /** A wall is drawn this much too small, and its round stroke makes up for it. */
    private static final int WALL_INSET = 4;

    private static final int DASH_GAP = 2;

    Ground(FieldPlan plan, boolean wraps) {
        Size size = plan.size();
        getChildren()
                .addAll(
                        Styles.styled(area(size), "snake-ground"),
                        Shapes.path("snake-checks", checks(size)),
                        Shapes.path("snake-walls", walls(plan)),
                        Shapes.path("snake-open-edge", wraps ? dashes(plan) : ""));
        setCache(true);
    }

    static Rectangle area(Size size) {
        return new Rectangle(size.columns() * SIDE, size.rows() * SIDE);
    }

    private static String checks(Size size) {
        StringBuilder squares = new StringBuilder();
        for (int index = 0; index < size.cells(); index++) {
            Cell cell = size.cellAt(index);
            if ((cell.row() + cell.column()) % 2 == 1) {
                squares.append(block(cell, 0, SIDE, SIDE));
            }
        }
        return squares.toString();
    }

    /** One dash for each side of an open cell that leads off the field. */
    private static String dashes(FieldPlan plan) {
        StringBuilder dashes = new StringBuilder();
        for (int index = 0; index < plan.size().cells(); index++) {
            Cell cell = plan.size().cellAt(index);
            for (Direction way : Direction.values()) {
                if (plan.isOpen(cell) && !plan.size().contains(cell.next(way))) {
                    Point2D middle = Cells.centre(cell).add(Cells.along(way).multiply(SIDE / 2.0 + DASH_GAP));
                    dashes.append("M" + middle.getX() + " " + middle.getY())
                            .append(way.rowStep() == 0 ? "m0 -4v8" : "m-4 0h8");
                }
            }
        }
        return dashes.toString();
    }

    /** Each cell of a wall reaches over to those on its right and below it. */
    private static String walls(FieldPlan plan) {
        Set<Cell> walls = plan.walls();
        int alone = SIDE - 2 * WALL_INSET;
        StringBuilder blocks = new StringBuilder();
        for (Cell cell : walls) {
            Cell right = cell.next(Direction.RIGHT);
            int width = walls.contains(right) ? alone + SIDE : alone;
            int height = walls.contains(cell.next(Direction.DOWN)) ? alone + SIDE : alone;
            boolean solid = walls.contains(right.next(Direction.DOWN)) && width == height;
            blocks.append(block(cell, WALL_INSET, width, solid ? height : alone));
            blocks.append(block(cell, WALL_INSET, alone, height));
        }
        return blocks.toString();
    }

    private static String block(Cell cell, int inset, int width, int height) {
        return "M" + (cell.column() * SIDE + inset) + " " + (cell.row() * SIDE + inset) + "h" + width + "v" + height
                + "h-" + width + "z";
    }
}
