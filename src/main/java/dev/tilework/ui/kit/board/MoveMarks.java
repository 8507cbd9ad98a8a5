package dev.tilework.ui.kit.board;

import dev.tilework.grid.Direction;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.Event;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Arrows beside a board's edges, clear of its tiles. A click on one makes its move. */
final class MoveMarks extends Group {
    private List<MoveMark> marks = List.of();
    private @Nullable Consumer<Direction> move;

    MoveMarks() {
        setManaged(false);
    }

    void onClick(Consumer<Direction> mover) {
        move = mover;
        setCursor(Cursor.HAND);
        // A press here is no start of a drag.
        setOnMousePressed(Event::consume);
    }

    void show(List<MoveMark> shown) {
        marks = shown;
        getChildren().setAll(shown.stream().map(this::labelFor).toList());
    }

    void arrange(BoardGeometry geometry) {
        for (int index = 0; index < marks.size(); index++) {
            Label label = (Label) getChildren().get(index);
            Direction way = marks.get(index).direction();
            label.applyCss();
            label.autosize();
            label.relocate(
                    Math.rint(geometry.left() + beside(geometry.width(), label.getWidth(), way.columnStep())),
                    Math.rint(geometry.top() + beside(geometry.height(), label.getHeight(), way.rowStep())));
        }
    }

    private static double beside(double board, double label, int step) {
        return (board - label + step * (board + label)) / 2;
    }

    private Label labelFor(MoveMark mark) {
        Direction way = mark.direction();
        boolean atTheSide = way.columnStep() != 0;
        Region arrow = Styles.styled(new Region(), "mark-arrow");
        arrow.setRotate(Math.toDegrees(Math.atan2(way.rowStep(), way.columnStep())));
        Label label = new Label(
                String.join(atTheSide ? "\n" : " · ", mark.lines()), Styles.styled(new StackPane(arrow), "mark-disc"));
        label.setContentDisplay(
                mark.lines().isEmpty()
                        ? ContentDisplay.GRAPHIC_ONLY
                        : atTheSide ? ContentDisplay.TOP : ContentDisplay.LEFT);
        label.setOnMouseClicked(click -> Optional.ofNullable(move).ifPresent(mover -> mover.accept(way)));
        return Styles.styled(label, Styles.MOVE_MARK, Styles.named(Styles.TONE, mark.tone()));
    }
}
