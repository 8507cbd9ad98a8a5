package dev.tilework.ui.kit.controls;

import dev.tilework.ui.kit.theme.Styles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;

/** A line over a filled area that starts at zero, with marked points. */
public final class Graph extends Region {
    private static final double HEADROOM = 0.14;

    private final Polygon area = Styles.styled(new Polygon(), Styles.GRAPH_AREA);
    private final Polyline line = Styles.styled(new Polyline(), Styles.GRAPH_LINE);
    private final Group plot = new Group(area, line);
    private final Group marks = new Group();
    private final Group flags = new Group();
    private final Rectangle clip = new Rectangle();
    private double[] values = new double[0];
    private int[] marked = new int[0];
    private Map<Integer, Long> tiles = Map.of();
    private double drawnWidth;
    private double drawnHeight;

    public Graph() {
        getStyleClass().add(Styles.GRAPH);
        plot.getChildren().add(marks);
        plot.setCache(true);
        plot.setClip(clip);
        plot.setManaged(false);
        flags.setManaged(false);
        getChildren().addAll(plot, flags);
    }

    /** Shows values from 0 to 1. Where several fall on one point the least is drawn, so that no dip is lost. */
    public void show(double[] newValues, int[] newMarks) {
        values = newValues.length == 1 ? new double[] {newValues[0], newValues[0]} : newValues.clone();
        marked = newMarks.clone();
        drawnWidth = -1;
        requestLayout();
    }

    /** Puts small tiles along the foot, each under the value of its index. */
    public void flag(Map<Integer, Long> made) {
        tiles = made;
        drawnWidth = -1;
        requestLayout();
    }

    /** Returns how far from the first value to the last a place in this graph is. */
    public double shareAt(double x) {
        return (x - xOf(0)) / (xOf(1) - xOf(0));
    }

    @Override
    protected void layoutChildren() {
        if (drawnWidth != getWidth() || drawnHeight != getHeight()) {
            drawnWidth = getWidth();
            drawnHeight = getHeight();
            draw();
            drawFlags();
        }
    }

    /** Where two would overlap, the larger tile stays. Its pole shows why the line starts afresh there. */
    private void drawFlags() {
        flags.getChildren().clear();
        double free = getWidth();
        for (Map.Entry<Integer, Long> made :
                new TreeMap<>(tiles).descendingMap().entrySet()) {
            Label flag = Views.label(String.valueOf(made.getValue()), "flag", Styles.tile(made.getValue()));
            flags.getChildren().add(flag);
            flag.applyCss();
            flag.autosize();
            double at = xOf((double) made.getKey() / (values.length - 1));
            double x = Math.max(2, Math.min(getWidth() - flag.getWidth() - 2, at - flag.getWidth() / 2));
            flag.relocate(Math.rint(x), Math.rint(getHeight() - 1.2 * flag.getHeight()));
            flag.setVisible(x + flag.getWidth() < free);
            if (flag.isVisible()) {
                free = x;
                double top = Math.min(flag.getLayoutY(), heightOf(values[made.getKey()]));
                flags.getChildren().add(Styles.styled(new Line(at, top, at, flag.getLayoutY()), "flag-pole"));
            }
        }
    }

    private void draw() {
        int columns = (int) Math.min(values.length, Math.max(2, getWidth() / 3));
        List<Double> points = new ArrayList<>();
        for (int column = 0; column < columns; column++) {
            int from = (int) ((long) column * values.length / columns);
            int to = (int) ((long) (column + 1) * values.length / columns);
            points.add(xOf((double) column / (columns - 1)));
            points.add(heightOf(Arrays.stream(values, from, to).min().orElseThrow()));
        }
        if (!points.isEmpty()) {
            // The line runs level through the padding, which keeps the first and last marks whole.
            points.addAll(0, List.of(0.0, points.get(1)));
            points.addAll(List.of(getWidth(), points.get(points.size() - 1)));
        }
        line.getPoints().setAll(points);
        points.addAll(List.of(getWidth(), getHeight(), 0.0, getHeight()));
        area.getPoints().setAll(points);
        double radius = Math.max(2.5, Math.min(getHeight(), getWidth() / 6) / 18);
        marks.getChildren()
                .setAll(Arrays.stream(marked)
                        .mapToObj(index -> Styles.styled(
                                new Circle(xOf((double) index / (values.length - 1)), heightOf(values[index]), radius),
                                Styles.GRAPH_MARK))
                        .toList());
        double corner = getBackground() == null
                ? 0
                : 2 * getBackground().getFills().get(0).getRadii().getTopLeftHorizontalRadius();
        clip.setWidth(getWidth());
        clip.setHeight(getHeight());
        clip.setArcWidth(corner);
        clip.setArcHeight(corner);
    }

    private double xOf(double share) {
        return snappedLeftInset() + share * (getWidth() - snappedLeftInset() - snappedRightInset());
    }

    private double heightOf(double share) {
        return (getHeight() - 2) * (1 - share * (1 - HEADROOM));
    }
}
