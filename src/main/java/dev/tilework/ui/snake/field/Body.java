package dev.tilework.ui.snake.field;

import dev.tilework.grid.Cell;
import dev.tilework.ui.kit.theme.Styles;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;

/** A snake behind its head, as one piece a cell. A frame reshapes only those near the ends, whatever its length. */
final class Body extends Group {
    private static final String SKIN = "snake-skin";
    private static final int SLICES = 8;

    /** Pieces are grouped by row, so that the renderer can pass over most of them at a glance. */
    private final Group rows = new Group();

    private final Map<Cell, Piece> pieces = new HashMap<>();
    private final Circle tip = Styles.styled(new Circle(), SKIN);

    Body() {
        getChildren().addAll(rows, tip);
    }

    void lay(Track track) {
        pieces.values().forEach(piece -> piece.setVisible(false));
        for (int index = 1; index < track.cells().size(); index++) {
            shape(track, index, 1);
        }
    }

    void glide(Track track, double progress) {
        int count = track.cells().size();
        for (int index = 1; index < Math.min(count, Track.LIVELY_CELLS); index++) {
            shape(track, index, progress);
        }
        for (int index = Math.max(Track.LIVELY_CELLS, count - Track.LIVELY_CELLS); index < count; index++) {
            shape(track, index, progress);
        }
        Shapes.place(tip, track.point(track.tip(progress)));
        tip.setRadius(track.radius(track.tip(progress), progress));
    }

    private void shape(Track track, int index, double progress) {
        Passage passage = track.passage(index);
        Piece piece = pieces.computeIfAbsent(passage.cell(), this::newPiece);
        double front = Math.max(index, track.neck(progress));
        double back = Math.min(index + 1, track.tip(progress));
        piece.setVisible(front < back);
        if (front < back) {
            double[] radii = new double[SLICES + 1];
            Arrays.setAll(radii, slice -> track.radius(front + (back - front) * slice / SLICES, progress));
            piece.shape(passage, index + 1 - front, index + 1 - back, radii);
        }
    }

    private Piece newPiece(Cell cell) {
        while (rows.getChildren().size() <= cell.row()) {
            rows.getChildren().add(new Group());
        }
        Piece piece = Styles.styled(new Piece(), SKIN);
        ((Group) rows.getChildren().get(cell.row())).getChildren().add(piece);
        return piece;
    }

    private record Stretch(Passage passage, double from, double to) {}

    private static final class Piece extends Polygon {
        private @Nullable Stretch drawnStretch;
        private double[] drawnRadii = {};

        /** Outlines a passage between two shares of it. An outline that has not changed is not painted again. */
        void shape(Passage passage, double from, double to, double[] radii) {
            Stretch stretch = new Stretch(passage, from, to);
            if (stretch.equals(drawnStretch) && Arrays.equals(radii, drawnRadii)) {
                return;
            }
            drawnStretch = stretch;
            drawnRadii = radii;
            Double[] outline = new Double[4 * radii.length];
            for (int slice = 0; slice <= SLICES; slice++) {
                double share = from + (to - from) * slice / SLICES;
                put(outline, slice, passage.point(share, radii[slice]));
                put(outline, 2 * SLICES + 1 - slice, passage.point(share, -radii[slice]));
            }
            getPoints().setAll(outline);
        }

        private static void put(Double[] outline, int corner, Point2D point) {
            outline[2 * corner] = point.getX();
            outline[2 * corner + 1] = point.getY();
        }
    }
}
