package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/**
 * Lays out a game's five parts: titles, scores, field, information and buttons. In a tall window they form one column,
 * as wide as the field; in a wide one the field takes the full height and the rest stand beside it.
 */
public final class GameFrame extends Pane {
    /** Beside the field, the column is this many times its least width. */
    private static final double ROOMY = 1.06;

    private static final double SIDE_GAPS = 1.6;

    /** The column beside the field keeps together: it is no taller than this many times its width, unless it must be. */
    private static final double SIDE_SHAPE = 1.12;

    private final ReadOnlyBooleanWrapper sideBySide = new ReadOnlyBooleanWrapper();

    public GameFrame() {
        getStyleClass().add(Styles.GAME_FRAME);
        setMinSize(0, 0);
    }

    public ReadOnlyBooleanProperty sideBySide() {
        return sideBySide.getReadOnlyProperty();
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        double side = snapSizeX(part(Part.BUTTONS).prefWidth(-1));
        double roomySide = Math.ceil(ROOMY * side);
        double fieldRoom = width - roomySide - SIDE_GAPS * snappedLeftInset();
        double fieldAlone = Math.min(width, part(Part.FIELD).prefWidth(height - aroundTheField(width)));
        sideBySide.set(width > height && Math.min(fieldRoom, part(Part.FIELD).prefWidth(height)) > fieldAlone);
        if (sideBySide.get()) {
            layOutSideBySide(Math.floor(Math.min(fieldRoom, part(Part.FIELD).prefWidth(height))), roomySide, height);
        } else {
            layOutInAColumn(Math.min(width, Math.max(side, fieldAlone)), height);
        }
    }

    private void layOutInAColumn(double width, double height) {
        double left = snapPositionX((getWidth() - width) / 2);
        double header = headerHeight(width);
        double scores = snapSizeX(part(Part.SCORES).prefWidth(-1));
        double room = Math.max(0, height - aroundTheField(width));
        // A field that is held back by the width leaves height over, which goes above and below the whole column.
        double field = fieldHeight(width, room);
        double top = snappedTopInset() + snapPositionY((room - field) / 2);
        part(Part.TITLES).resizeRelocate(left, top, width - scores, header);
        part(Part.SCORES).resizeRelocate(left + width - scores, top, scores, header);
        part(Part.FIELD).resizeRelocate(left, top + header, width, field);
        stack(Part.BUTTONS, left, stack(Part.INFO, left, top + header + field, width), width);
    }

    private void layOutSideBySide(double field, double side, double room) {
        double height = fieldHeight(field, room);
        double gap = snapSizeX(SIDE_GAPS * snappedLeftInset());
        double left = snapPositionX((getWidth() + snappedLeftInset() - snappedRightInset() - field - gap - side) / 2);
        double top = snappedTopInset() + snapPositionY((room - height) / 2);
        part(Part.FIELD).resizeRelocate(left, top, field, height);
        double x = left + field + gap;
        double needed = 0;
        for (Part part : List.of(Part.TITLES, Part.SCORES, Part.INFO, Part.BUTTONS)) {
            needed += heightOf(part, side);
        }
        double column = Math.min(height, Math.max(needed, snapSizeY(SIDE_SHAPE * side)));
        double columnTop = top + snapPositionY((height - column) / 2);
        double underTitles = stack(Part.TITLES, x, columnTop, side);
        double underScores = stack(Part.SCORES, x, underTitles, side);
        stack(Part.INFO, x, part(Part.SCORES).isVisible() ? underScores : underTitles, side);
        stack(Part.BUTTONS, x, columnTop + column - heightOf(Part.BUTTONS, side), side);
    }

    private double fieldHeight(double width, double room) {
        return Math.min(
                room, Math.ceil(room * width / Math.max(1, part(Part.FIELD).prefWidth(room))));
    }

    /** Places a part at its own height, and returns where the next one starts. */
    private double stack(Part part, double x, double y, double width) {
        part(part).resizeRelocate(x, y, width, heightOf(part, width));
        return y + heightOf(part, width);
    }

    /** The information counts at its least, since it may show more where it stands beside the field. */
    private double aroundTheField(double width) {
        double info = sideBySide.get() ? part(Part.INFO).minHeight(width) : heightOf(Part.INFO, width);
        return headerHeight(width) + info + heightOf(Part.BUTTONS, width);
    }

    private double headerHeight(double width) {
        return Math.max(heightOf(Part.TITLES, width), heightOf(Part.SCORES, width));
    }

    private double heightOf(Part part, double width) {
        return snapSizeY(Math.max(part(part).minHeight(width), part(part).prefHeight(width)));
    }

    private Node part(Part part) {
        return getChildren().get(List.of(Part.values()).indexOf(part));
    }

    private enum Part {
        TITLES,
        SCORES,
        FIELD,
        INFO,
        BUTTONS
    }
}
