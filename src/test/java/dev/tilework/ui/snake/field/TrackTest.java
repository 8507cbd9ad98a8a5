package dev.tilework.ui.snake.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tilework.grid.Direction;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class TrackTest {
    private SnakeGame game = Snakes.grown(Snakes.SMALL_WRAP, 50);
    private Track track = Track.resting(game.snake());

    @Test
    void theTailTapersToItsTip() {
        List<Double> radii = places().mapToObj(place -> track.radius(place, 1)).toList();

        assertThat(radii).isSortedAccordingTo(Comparator.reverseOrder()).startsWith(Track.RADIUS);
        assertThat(track.radius(track.tip(1), 1)).isLessThan(Track.RADIUS / 2);
    }

    @Test
    void aBiteMakesABulgeThatTravelsDownAndIsGoneBeforeTheStillMiddle() {
        while (game.length() == 50) {
            step(Snakes.tour(game));
        }
        List<Double> bulges = new ArrayList<>();
        for (int steps = 0; steps < 12 && game.length() == 51; steps++) {
            step(Snakes.tour(game));
            places().filter(place -> track.radius(place, 1) > Track.RADIUS)
                    .max()
                    .ifPresent(bulges::add);
        }

        assertThat(bulges).hasSizeBetween(6, 11).isSorted().doesNotHaveDuplicates();
        assertThat(bulges.get(bulges.size() - 1)).isLessThan(Track.LIVELY_CELLS - 2);
    }

    @Test
    void neitherEndJumpsBetweenOneStepAndTheNext() {
        game = SnakeGame.start(SnakeOptions.BRISK, 1);
        track = Track.resting(game.snake());
        while (game.eaten() < 15) {
            Track before = track;
            step(Snakes.greedy(game));

            assertThat(track.point(track.neck(0)).distance(before.point(before.neck(1))))
                    .isCloseTo(0, within(1e-6));
            assertThat(track.point(track.tip(0)).distance(before.point(before.tip(1))))
                    .isCloseTo(0, within(1e-6));
        }
    }

    private void step(Direction way) {
        game = game.step(way);
        track = track.then(game.snake());
    }

    private DoubleStream places() {
        return DoubleStream.iterate(track.neck(1), place -> place <= track.tip(1), place -> place + 0.125);
    }
}
