package dev.tilework.ui.snake.field;

import dev.tilework.grid.Size;
import dev.tilework.ui.kit.board.SpokenRegion;
import dev.tilework.ui.kit.theme.Styles;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Shows a field as large as its room allows, and plays a game's last step by itself, when the clock has stopped. */
public final class SnakeField extends SpokenRegion {
    private static final double MARGIN = 6;
    private static final double THUMBNAIL_CELL = 8;
    private static final Duration CRASH = Duration.millis(520);
    private static final Duration LAST_BITE = Duration.millis(140);

    /** The outer wall. It takes up what whole cells leave over, so the field lines up with what is around it. */
    private final Rectangle frame = Styles.styled(new Rectangle(), "snake-frame");

    private final Scale scale = new Scale();
    private final Ending ending = new Ending();
    private @Nullable FieldDrawing drawing;
    private @Nullable Node prompt;
    private @Nullable FieldState state;
    private Size size = new Size(1, 1);
    private boolean animated;

    public SnakeField() {
        setMinSize(0, 0);
        frame.setManaged(false);
        getChildren().add(frame);
    }

    /** Lays a node over the field, wherever it hides neither the food nor a head. */
    public void setPrompt(Node node) {
        prompt = node;
        getChildren().add(node);
        node.visibleProperty().subscribe(this::requestLayout);
    }

    public @Nullable Node getPrompt() {
        return prompt;
    }

    public void show(FieldState still) {
        show(FieldStep.still(still), false);
    }

    /** Begins a step. Without animation it is shown whole at once. */
    public void show(FieldStep step, boolean withAnimation) {
        ending.stop();
        animated = withAnimation;
        state = step.after();
        drawingOf(step.before()).show(step);
        draw(step.ends() ? 0 : 1);
        if (animated && step.ends()) {
            ending.play(step.crashes() ? CRASH : LAST_BITE);
        }
        if (prompt != null && prompt.isVisible()) {
            requestLayout();
        }
    }

    /** Shows the step this far done, from 0 to 1. */
    public void glide(double progress) {
        if (state != null && !state.over()) {
            draw(progress);
        }
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.VERTICAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return height <= 0 ? 0 : height * span(size.columns()) / span(size.rows());
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    /** Except in a thumbnail, cells are whole pixels, or the seams between the pieces of a snake would show. */
    @Override
    protected void layoutChildren() {
        if (drawing == null || state == null) {
            return;
        }
        double exact = Cells.SIDE * Math.min(getWidth() / span(size.columns()), getHeight() / span(size.rows()));
        double pixel = snapSizeX(Float.MIN_NORMAL);
        double cell = exact < THUMBNAIL_CELL ? exact : pixel * Math.floor(exact / pixel);
        scale.setX(cell / Cells.SIDE);
        scale.setY(cell / Cells.SIDE);
        double width = cell * size.columns();
        double height = cell * size.rows();
        layOutFrame(exact / Cells.SIDE, width, height);
        drawing.setLayoutX(snapPositionX((getWidth() - width) / 2));
        drawing.setLayoutY(snapPositionY((getHeight() - height) / 2));
        if (prompt != null && prompt.isVisible()) {
            double across = snapSizeX(Math.min(width - cell, prompt.prefWidth(-1)));
            double down = snapSizeY(prompt.prefHeight(across));
            double top = drawing.getLayoutY() + state.promptHeight() * height - down / 2;
            prompt.resizeRelocate(snapPositionX((getWidth() - across) / 2), snapPositionY(top), across, down);
        }
    }

    private void layOutFrame(double exactScale, double width, double height) {
        double across = exactScale * span(size.columns()) - width;
        double thickness = Math.min(across, exactScale * span(size.rows()) - height) / 2;
        frame.setWidth(width + across);
        frame.setHeight(height + 2 * thickness);
        frame.setArcWidth(2 * thickness);
        frame.setArcHeight(2 * thickness);
        frame.relocate((getWidth() - frame.getWidth()) / 2, (getHeight() - frame.getHeight()) / 2);
    }

    private FieldDrawing drawingOf(FieldState start) {
        if (drawing == null || !drawing.suits(start)) {
            getChildren().remove(drawing);
            drawing = new FieldDrawing(start);
            drawing.getTransforms().add(scale);
            drawing.setManaged(false);
            // A stroke that began on a piece of the snake would end when that piece left the field.
            drawing.setMouseTransparent(true);
            getChildren().add(1, drawing);
            Styles.toggle(frame, "wraps", start.wraps());
            size = start.plan().size();
            requestLayout();
        }
        return drawing;
    }

    private void draw(double progress) {
        if (drawing != null) {
            drawing.glide(animated ? progress : 1, animated);
        }
    }

    private static double span(int cells) {
        return cells * Cells.SIDE + 2 * MARGIN;
    }

    private final class Ending extends Transition {
        void play(Duration length) {
            setCycleDuration(length);
            setInterpolator(Interpolator.LINEAR);
            playFromStart();
        }

        @Override
        protected void interpolate(double progress) {
            draw(progress);
        }
    }
}
