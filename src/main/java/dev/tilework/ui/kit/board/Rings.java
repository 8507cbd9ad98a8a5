package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** Rings round cells, drawn in the gaps between the tiles. */
final class Rings extends Group {
    private List<Cell> cells = List.of();

    Rings() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void show(List<Cell> ringed, String... styleClasses) {
        cells = ringed;
        getChildren()
                .setAll(ringed.stream()
                        .map(cell -> Styles.styled(new Rectangle(), styleClasses))
                        .toList());
    }

    void arrange(BoardGeometry geometry) {
        for (int index = 0; index < cells.size(); index++) {
            Rectangle ring = (Rectangle) getChildren().get(index);
            Cell cell = cells.get(index);
            double clear = Math.floor(geometry.gap() / 8);
            double side = geometry.tile() + 2 * clear;
            BoardGround.place(
                    ring, geometry.x(cell) - clear, geometry.y(cell) - clear, side, side, geometry.arc() + 2 * clear);
            ring.setStrokeWidth(Math.max(2, Math.ceil(geometry.gap() / 2) - clear));
            ring.setVisible(geometry.size().contains(cell));
        }
    }
}
