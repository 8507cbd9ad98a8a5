package dev.tilework.ui.kit.input;

import static dev.tilework.grid.Direction.DOWN;
import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.grid.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GestureTracesTest {
    private static final int FRAME = 16;

    private SwipeDetector swipes = new SwipeDetector(false);
    private final List<Direction> moves = new ArrayList<>();
    private long millis;

    @Test
    void onMacOsAFlickWithASecondOfInertiaIsOneMove() {
        swipes = new SwipeDetector(true);
        for (int flick = 0; flick < 2; flick++) {
            swipes.start(millis);
            scroll(12, -9, 2, 8);
            swipes.finish();
            for (int frame = 0; frame < 60; frame++) {
                swipes.scroll(frame - 60, 3, true, millis += 16).ifPresent(moves::add);
            }
        }

        assertThat(moves).containsExactly(LEFT, LEFT);
    }

    @Test
    void onMacOsFingersThatRestAndGoOnAreOneMove() {
        swipes = new SwipeDetector(true);
        swipes.start(millis);
        scroll(8, 0, 6, 16);
        scroll(8, 0, 6, 400);

        assertThat(moves).containsExactly(DOWN);
    }

    @Test
    void onMacOsTheSystemsSwipeAndItsScrollAreOneMove() {
        swipes = new SwipeDetector(true);
        swipes.start(millis);
        scroll(10, 8, 0, 8);
        swipes.finish();
        swipes.swipe(RIGHT, millis + 20).ifPresent(moves::add);

        assertThat(moves).containsExactly(RIGHT);
    }

    @Test
    void onWindowsFractionsAddUpAndUnflaggedInertiaIsNoSecondMove() {
        for (int frame = 0; frame < 70; frame++) {
            scroll(1, 0.4, -12 * Math.pow(0.95, frame), 15);
        }

        assertThat(moves).containsExactly(UP);
    }

    @ParameterizedTest
    @CsvSource({"300, 60", "400, 60", "500, 40", "600, 40", "900, 25", "1400, 25", "1900, 60", "2200, 60"})
    void onWindowsEachOfTenFlicksIsAMoveThoughTheLastStillCoasts(int apart, double everyOtherPeak) {
        for (int flick = 0; flick < 10; flick++) {
            long began = millis;
            windowsFlick(flick % 2 == 0 ? 60 : everyOtherPeak)
                    .limit(apart / FRAME)
                    .forEach(step -> scroll(1, step, 0, FRAME));
            millis = began + apart;
        }

        assertThat(moves).hasSize(10).containsOnly(RIGHT);
    }

    @Test
    void onWindowsInertiaThatABusyWindowGetsLateIsNoSecondMove() {
        double[] steps = windowsFlick(60).toArray();
        for (int frame = 0; frame < steps.length; frame++) {
            boolean bunched = frame > 20 && frame < 28;
            scroll(1, frame == 40 ? 6 * steps[frame] : steps[frame], 0, frame == 20 ? 8 * FRAME : bunched ? 0 : FRAME);
        }

        assertThat(moves).containsExactly(RIGHT);
    }

    @Test
    void onWindowsAnUnevenSlowStrokeIsOneMove() {
        new Random(1).doubles(300, 1, 7).forEach(step -> scroll(1, 0, step, 8));

        assertThat(moves).containsExactly(DOWN);
    }

    @Test
    void aHeldTiltWheelIsOneMove() {
        scroll(1, -40, 0, 1);
        swipes.moveMade(millis);
        scroll(1, -40, 0, 410);
        scroll(20, -40, 0, 95);

        assertThat(moves).containsExactly(LEFT);
    }

    @Test
    void aWheelThatIsTurnedANotchAtATimeMovesEachTime() {
        scroll(3, 0, 40, 300);

        assertThat(moves).containsExactly(DOWN, DOWN, DOWN);
    }

    @Test
    void onMacOsASlowNotchIsAMoveAndAFingersPixelIsNone() {
        swipes = new SwipeDetector(true);
        scroll(2, 0, -1, 600);
        swipes.start(millis);
        scroll(3, 1, 0, 2500);

        assertThat(moves).containsExactly(UP, UP);
    }

    @Test
    void onLinuxASlantedBurstAmongZerosIsOneMove() {
        for (int notch = 0; notch < 25; notch++) {
            scroll(1, 0, 0, 3);
            scroll(1, notch % 3 == 2 ? 0 : 40, notch % 3 == 2 ? 40 : 0, 9);
        }

        assertThat(moves).containsExactly(RIGHT);
    }

    @Test
    void onLinuxInertiaThatDiesAwayInLongerGapsIsNoSecondMove() {
        for (double gap = 8; gap < 400; gap *= 1.4) {
            scroll(1, 0, 40, (long) gap);
        }

        assertThat(moves).containsExactly(DOWN);
    }

    @Test
    void aQuietGapOrAClearTurnArmsItAgain() {
        scroll(10, 40, 0, 10);
        millis += 200;
        scroll(10, 40, 0, 10);
        scroll(10, 0, -40, 10);

        assertThat(moves).containsExactly(RIGHT, RIGHT, UP);
    }

    @Test
    void aSlowFirstFrameIsNoPause() {
        scroll(1, 40, 0, 10);
        swipes.moveMade(millis += 500);
        millis += 180;
        scroll(24, 40, 0, 1);

        assertThat(moves).containsExactly(RIGHT);
    }

    @Test
    void aSmallScrollIsNoMove() {
        scroll(1, 5, 0, 10);
        scroll(20, 5, 0, 300);

        assertThat(moves).isEmpty();
    }

    @Test
    void aSlowDragIsOneMoveHoweverItGoesOn() {
        drag(new DragDetector(false));

        assertThat(moves).containsExactly(RIGHT);
    }

    @Test
    void inSnakeADragTurnsAgainWithoutLifting() {
        drag(new DragDetector(true));

        assertThat(moves).containsExactly(RIGHT, DOWN);
    }

    /** A step a frame: the fingers speed up for five, and then inertia dies away over two seconds. */
    private static DoubleStream windowsFlick(double peak) {
        return IntStream.range(0, 125)
                .mapToDouble(
                        frame -> frame < 5 ? peak * (frame + 1) / 5 : 0.4 + 0.7 * peak * Math.pow(0.93, frame - 5));
    }

    private void drag(DragDetector drags) {
        drags.press(0, 0);
        IntStream.range(0, 100).forEach(pixel -> drags.drag(pixel, 0.8 * pixel).ifPresent(moves::add));
        IntStream.range(0, 100).forEach(pixel -> drags.drag(100, 80 + pixel).ifPresent(moves::add));
    }

    private void scroll(int events, double x, double y, long gap) {
        IntStream.range(0, events)
                .forEach(event -> swipes.scroll(x, y, false, millis += gap).ifPresent(moves::add));
    }
}
