package dev.tilework.ui.kit.board;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.settings.AnimationSpeed;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.kit.answer.MoveMark;
import dev.tilework.ui.kit.answer.Tone;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.text.Text;

/** A board that follows an observable value, and fills the room that it is given. */
public final class BoardView extends SpokenRegion {
    private final BoardGround ground = new BoardGround();
    private final TileLayer tiles = new TileLayer();

    private final MoveMarks marks = new MoveMarks();
    private final Flourish flourish = new Flourish();
    private final Rings rings = new Rings();
    private final Rings cursor = new Rings();
    private final Rings held = new Rings();
    private final Rings targets = new Rings();
    private final BoardAnimator animator = new BoardAnimator(tiles, this);

    /** Never seen: CSS gives it the theme's font, which the tiles then take at their own sizes. */
    private final Text fontProbe = new Text();

    private Board board = Board.empty(new Size(4, 4));

    private String arrangedFamily = "";

    public BoardView() {
        getStyleClass().add(Styles.BOARD);
        fontProbe.setVisible(false);
        fontProbe.setManaged(false);
        fontProbe.fontProperty().subscribe(this::requestLayout);

        // A gesture goes to the node where it began, and would end with a tile that merges away.
        tiles.setMouseTransparent(true);
        getChildren().addAll(fontProbe, ground, tiles, flourish, held, targets, rings, cursor, marks);
        setMinSize(0, 0);
    }

    public void follow(ObservableValue<BoardUpdate> updates, Supplier<AnimationSpeed> speed, Messages messages) {
        updates.subscribe(update -> {
            boolean resized = !update.board().size().equals(board.size());
            board = update.board();
            if (resized || arrangedFamily.isEmpty()) {
                arrange();
                requestLayout();
            } else {
                animator.show(update, speed.get());
            }
            ground.describe(board, messages);
        });
        messages.bundle().subscribe((before, language) -> ground.describe(board, messages));
    }

    /** Shows a board at rest. */
    public void show(Board still, Messages messages) {
        board = still;
        arrange();
        requestLayout();
        ground.describe(board, messages);
    }

    /** Returns the cell at a point of this view, such as the pointer's. */
    public Optional<Cell> cellAt(double x, double y) {
        return tiles.geometry().cellAt(x, y);
    }

    /** Lets a click on the arrow beside an edge make its move. */
    public void onMarkClicked(Consumer<Direction> move) {
        marks.onClick(move);
    }

    /** Shows arrows in the padding around the board. */
    public void mark(List<MoveMark> moves) {
        marks.show(moves);
        marks.arrange(tiles.geometry());
    }

    /** Rings the cells that a sentence speaks of. */
    public void ring(List<Cell> cells, Tone tone) {
        rings.show(cells, Styles.RING, Styles.named(Styles.TONE, tone));
        rings.arrange(tiles.geometry());
    }

    /** Marks an endgame: the cells whose tiles are to stay still, and those on which its goal is to be made. */
    public void markEndgame(List<Cell> heldCells, List<Cell> targetCells) {
        held.show(heldCells, Styles.RING, "held");
        targets.show(targetCells, Styles.RING, "target");
        held.arrange(tiles.geometry());
        targets.arrange(tiles.geometry());
    }

    /** Shows which cell the keyboard is on, if any. */
    public void highlight(Optional<Cell> cell) {
        cursor.show(cell.stream().toList(), Styles.CURSOR);
        cursor.arrange(tiles.geometry());
    }

    /** Sends rings out from a tile that deserves notice. */
    public void flourish(Cell cell, int rings, AnimationSpeed speed) {
        if (speed != AnimationSpeed.NONE) {
            flourish.play(cell, rings, tiles.geometry(), speed);
        }
    }

    /** Returns whether no animation is running, so that the tiles on screen are the board's. */
    public boolean atRest() {
        return animator.atRest();
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.VERTICAL;
    }

    /** Returns the width of the board that fills this height. */
    @Override
    protected double computePrefWidth(double height) {
        return height <= 0
                ? 0
                : BoardGeometry.fit(board.size(), Short.MAX_VALUE, height - snappedTopInset() - snappedBottomInset())
                                .width()
                        + 2 * snappedLeftInset();
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        // Layout also runs when a tile is added, and that must not cut an animation short.
        if (!fitted().coincidesWith(tiles.geometry())
                || !fontProbe.getFont().getFamily().equals(arrangedFamily)) {
            arrange();
        }
    }

    private BoardGeometry fitted() {
        return BoardGeometry.fit(
                        board.size(),
                        getWidth() - 2 * snappedLeftInset(),
                        getHeight() - snappedTopInset() - snappedBottomInset())
                .shifted(snappedLeftInset(), snappedTopInset());
    }

    private void arrange() {
        BoardGeometry geometry = fitted();
        ground.arrange(geometry);
        // Until it has room there is nothing to draw, and drawing tiles twice would slow the start.
        if (getWidth() > 0) {
            arrangedFamily = fontProbe.getFont().getFamily();
            tiles.arrange(geometry, arrangedFamily);
            animator.jumpTo(board);
            applyCss();
            held.arrange(geometry);
            targets.arrange(geometry);
            rings.arrange(geometry);
            cursor.arrange(geometry);
            marks.arrange(geometry);
        }
    }
}
