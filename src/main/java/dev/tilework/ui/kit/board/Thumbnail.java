package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.kit.theme.Styles;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** A board as small squares of colour, too small for digits. */
public final class Thumbnail extends Region {
    private static final double GAP_SHARE = 0.13;

    private Size size = new Size(4, 4);

    public Thumbnail() {
        getStyleClass().add(Styles.THUMBNAIL);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    public void show(Board board) {
        size = board.size();
        getChildren().setAll(Styles.styled(new Rectangle(), Styles.BOARD_GROUND));
        for (int index = 0; index < size.cells(); index++) {
            long value = board.valueAt(size.cellAt(index));
            Rectangle square = Styles.styled(new Rectangle(), value == 0 ? Styles.EMPTY_CELL : Styles.TILE_FACE);
            getChildren().add(value == 0 ? new Group(square) : Styles.styled(new Group(square), Styles.tile(value)));
        }
    }

    @Override
    protected void layoutChildren() {
        if (getChildren().isEmpty()) {
            return;
        }
        double exact = Math.min(getWidth(), getHeight()) / (Math.max(size.rows(), size.columns()) + GAP_SHARE);
        double gap = Math.max(1, Math.round(exact * GAP_SHARE));
        double step = Math.floor((Math.min(getWidth(), getHeight()) - gap) / Math.max(size.rows(), size.columns()));
        double left = Math.floor((getWidth() - size.columns() * step - gap) / 2);
        double top = Math.floor((getHeight() - size.rows() * step - gap) / 2);
        BoardGround.place(
                (Rectangle) getChildren().get(0),
                left,
                top,
                size.columns() * step + gap,
                size.rows() * step + gap,
                4 * gap);
        for (int index = 0; index < size.cells(); index++) {
            Cell cell = size.cellAt(index);
            Rectangle square = (Rectangle)
                    ((Group) getChildren().get(index + 1)).getChildren().get(0);
            BoardGround.place(
                    square,
                    left + gap + cell.column() * step,
                    top + gap + cell.row() * step,
                    step - gap,
                    step - gap,
                    2 * gap);
        }
    }
}
