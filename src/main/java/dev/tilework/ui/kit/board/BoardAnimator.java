package dev.tilework.ui.kit.board;

import dev.tilework.settings.AnimationSpeed;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import dev.tilework.twenty48.TileMove;
import dev.tilework.ui.game.session.BoardUpdate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.animation.Interpolator;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Shows how a board came about. The move is already made, so any animation can be dropped at any moment. */
final class BoardAnimator {
    private static final double SLIDE_MILLIS = 90;
    private static final double POP_MILLIS = 140;
    private static final double CHAINED_POP_MILLIS = 60;
    private static final double NUDGE_MILLIS = 150;
    private static final double POP_SWELL = 0.16;

    /** Starting this far in means that the very next frame shows movement, however soon it comes. */
    private static final double HEAD_START_MILLIS = 6;

    private final TileLayer tiles;
    private final Node whole;
    private final Deque<Supplier<Motion>> stages = new ArrayDeque<>();
    private @Nullable Motion running;
    private List<TileMove> underWay = List.of();
    private AnimationSpeed speed = AnimationSpeed.NORMAL;

    BoardAnimator(TileLayer tiles, Node whole) {
        this.tiles = tiles;
        this.whole = whole;
    }

    boolean atRest() {
        return running == null;
    }

    void jumpTo(Board board) {
        stop();
        tiles.settle(board);
    }

    void show(BoardUpdate update, AnimationSpeed newSpeed) {
        speed = newSpeed;
        if (speed == AnimationSpeed.NONE || update instanceof BoardUpdate.Jump) {
            jumpTo(update.board());
            return;
        }
        stop();
        if (update instanceof BoardUpdate.Played played) {
            queueForwards(played.turn().slides(), Optional.of(played.turn().newTile()));
        } else if (update instanceof BoardUpdate.Slid slid) {
            queueForwards(slid.slides(), Optional.empty());
        } else if (update instanceof BoardUpdate.Undone undone) {
            undone.turn().slides().forEach(slide -> stages.addFirst(() -> slide(slide, true)));
        } else if (update instanceof BoardUpdate.Blocked blocked) {
            stages.add(() -> nudge(blocked));
        }
        runNextStage(update.board());
    }

    private void queueForwards(List<MoveResult> slides, Optional<Tile> newTile) {
        for (int index = 0; index < slides.size(); index++) {
            MoveResult slide = slides.get(index);
            boolean last = index == slides.size() - 1;
            stages.add(() -> slide(slide, false));
            stages.add(() -> pop(slide, last ? newTile : Optional.empty()));
        }
    }

    private void runNextStage(Board end) {
        arrive();
        Supplier<Motion> stage = stages.poll();
        if (stage == null) {
            jumpTo(end);
            return;
        }
        running = stage.get();
        running.setOnFinished(event -> runNextStage(end));
        running.playFrom(javafx.util.Duration.millis(HEAD_START_MILLIS));
    }

    private Motion slide(MoveResult slide, boolean backwards) {
        tiles.settle(slide.before());
        BoardGeometry geometry = tiles.geometry();
        List<TileMove> journeys = slide.tileMoves();
        underWay = backwards ? List.of() : journeys;
        DoubleConsumer place = progress -> {
            double done = backwards ? 1 - progress : progress;
            for (TileMove journey : journeys) {
                tiles.at(journey.from())
                        .relocateTo(
                                between(geometry.x(journey.from()), geometry.x(journey.to()), done),
                                between(geometry.y(journey.from()), geometry.y(journey.to()), done));
            }
        };
        return motion(SLIDE_MILLIS, Motion.EASE_OUT, place);
    }

    private Motion pop(MoveResult slide, Optional<Tile> newTile) {
        tiles.settle(newTile.map(slide.board()::with).orElse(slide.board()));
        List<TileNode> merged = slide.tileMoves().stream()
                .filter(TileMove::merges)
                .map(journey -> tiles.at(journey.to()))
                .toList();
        Optional<TileNode> born = newTile.map(tile -> tiles.at(tile.cell()));
        return motion(newTile.isPresent() ? POP_MILLIS : CHAINED_POP_MILLIS, Interpolator.LINEAR, progress -> {
            merged.forEach(node -> node.setScale(1 + POP_SWELL * Math.sin(Math.PI * Math.pow(progress, 0.75))));
            born.ifPresent(node -> node.setScale(Motion.EASE_OUT.interpolate(0.2, 1.0, progress)));
        });
    }

    private Motion nudge(BoardUpdate.Blocked blocked) {
        tiles.settle(blocked.board());
        double distance = Math.max(3, tiles.geometry().gap() / 2);
        return motion(NUDGE_MILLIS, Motion.EASE_OUT, progress -> {
            double offset = Math.rint(distance * Math.sin(Math.PI * progress));
            whole.setTranslateX(offset * blocked.direction().columnStep());
            whole.setTranslateY(offset * blocked.direction().rowStep());
        });
    }

    private Motion motion(double millis, Interpolator easing, DoubleConsumer frame) {
        frame.accept(0);
        return new Motion(speed.scale(millis), easing, frame);
    }

    private void stop() {
        if (running != null) {
            running.stop();
            running = null;
        }
        stages.clear();
        arrive();
        whole.setTranslateX(0);
        whole.setTranslateY(0);
    }

    private void arrive() {
        if (!underWay.isEmpty()) {
            tiles.follow(underWay);
            underWay = List.of();
        }
    }

    private static double between(double from, double to, double progress) {
        return Math.rint(from + (to - from) * progress);
    }
}
