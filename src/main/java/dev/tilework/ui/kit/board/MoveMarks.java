package dev.tilework.ui.kit.board;

import dev.tilework.grid.Direction;
import dev.tilework.ui.game.session.MoveMark;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.control.Label;

/** Labels at a board's edges, each naming the move towards it. */
final class MoveMarks extends Group {
    private static final String ARROWS = "↑↓←→";

    private List<MoveMark> marks = List.of();

    MoveMarks() {
        setManaged(false);
        setMouseTransparent(true);
    }

    void show(List<MoveMark> shown) {
        marks = shown;
        getChildren().setAll(shown.stream().map(MoveMarks::labelFor).toList());
    }

    /** A label reaches past the board only as far as there is room in the view, and a gap more. */
    void arrange(BoardGeometry geometry) {
        for (int index = 0; index < marks.size(); index++) {
            Label label = (Label) getChildren().get(index);
            Direction way = marks.get(index).direction();
            label.autosize();
            double outX = Math.min(label.getWidth() * 0.7, geometry.left() + geometry.gap());
            double outY = Math.min(label.getHeight() / 2, geometry.top() + geometry.gap());
            double reachX = (geometry.width() - label.getWidth()) / 2 + outX;
            double reachY = (geometry.height() - label.getHeight()) / 2 + outY;
            label.relocate(
                    Math.rint(geometry.left() + (geometry.width() - label.getWidth()) / 2 + way.columnStep() * reachX),
                    Math.rint(geometry.top() + (geometry.height() - label.getHeight()) / 2 + way.rowStep() * reachY));
        }
    }

    private static Label labelFor(MoveMark mark) {
        char arrow = ARROWS.charAt(List.of(Direction.values()).indexOf(mark.direction()));
        return Styles.styled(new Label(arrow + " " + mark.label()), Styles.MOVE_MARK, mark.styleClass());
    }
}
