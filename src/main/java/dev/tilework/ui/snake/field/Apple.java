package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.theme.Styles;
import java.util.Optional;
import javafx.scene.Group;

/** The food. */
final class Apple extends Group {
    Apple() {
        Styles.styled(this, "apple");
        getChildren()
                .addAll(
                        Shapes.path("apple-stem", "M0 -4Q-0.2 -7 -1.4 -8.8"),
                        Shapes.path(
                                "apple-skin",
                                "M0 -4.4C3 -7 8 -5.6 8 0.4C8 5.4 4.6 9.8 0 8.2C-4.6 9.8 -8 5.4 -8 0.4C-8 -5.6 -3 -7 0 -4.4Z"),
                        Shapes.path("apple-leaf", "M0.4 -6C0.6 -9 3.4 -10.2 6 -9.6C5.6 -7 3 -5.4 0.4 -6Z"),
                        Shapes.path("apple-shine", "M-5.2 0.6Q-5.3 -2.2 -3.4 -2.9"));
    }

    void show(Optional<Cell> cell, double size) {
        cell.ifPresent(place -> Shapes.place(this, Cells.centre(place)));
        Shapes.resize(this, cell.isPresent() ? size : 0);
    }
}
