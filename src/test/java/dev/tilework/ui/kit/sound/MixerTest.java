package dev.tilework.ui.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MixerTest {
    /** What a jump of a hundredth of full scale measures. */
    private static final double CLICK = 0.02;

    static List<Cue> cues() {
        return List.of(
                new Cue.Slide(),
                new Cue.Merge(4),
                new Cue.Merge(2048),
                new Cue.FirstTile(),
                new Cue.NewBest(),
                new Cue.Win(),
                new Cue.Loss(),
                new Cue.Bite(),
                new Cue.Thud(),
                new Cue.Right(),
                new Cue.Wrong());
    }

    @Test
    void everyKindOfCueIsTried() {
        assertThat(cues()).<Class<?>>map(Cue::getClass).contains(Cue.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @MethodSource("cues")
    void aCueIsShortSoftAndWithoutAClick(Cue cue) {
        Recording sound = Recording.of(cue, 1);

        assertThat(sound.millis()).isLessThan(2000);
        assertThat(sound.peak()).isBetween(0.02, 0.4);
        assertThat(sound.roughness()).isLessThan(CLICK);
    }

    @Test
    void aNoteThatIsCutOffCountsAsAClick() {
        Mixer mixer = new Mixer();
        mixer.start(new Cue.Merge(4), 1);
        byte[] start = new byte[Mixer.samplesIn(20) * Short.BYTES];
        mixer.fill(start);

        assertThat(new Recording(start).roughness()).isGreaterThan(CLICK);
    }

    @Test
    void tenMovesASecondNeitherClipNorClick() {
        Random chance = new Random(1);
        List<List<Cue>> moves = new ArrayList<>();
        for (int move = 1; move <= 200; move++) {
            Cue merge = new Cue.Merge(4L << chance.nextInt(10));
            moves.add(
                    move % 50 == 0
                            ? List.of(new Cue.Slide(), merge, new Cue.FirstTile(), new Cue.NewBest(), new Cue.Win())
                            : List.of(new Cue.Slide(), merge));
        }

        Recording game = Recording.of(moves, 100, 1);

        assertThat(game.peak()).isLessThan(0.6);
        assertThat(game.roughness()).isLessThan(CLICK);
    }

    @Test
    void everyCueAtOnceInEveryFrameStillDoesNotClip() {
        assertThat(Recording.of(Collections.nCopies(120, cues()), 16, 1).peak()).isLessThan(0.9);
    }

    @Test
    void aMergeClimbsWithItsTileAndStopsShortOfShrill() {
        List<Double> pitches = IntStream.rangeClosed(2, 17)
                .mapToObj(power -> Recording.of(new Cue.Merge(1L << power), 1).hertz())
                .toList();

        assertThat(pitches).isSorted().doesNotHaveDuplicates();
        assertThat(pitches.get(0)).isCloseTo(262, within(15.0));
        assertThat(Recording.of(new Cue.Merge(1L << 40), 1).hertz()).isCloseTo(2093, within(15.0));
    }

    @Test
    void equalCuesOfOneMoveSoundAsOne() {
        Cue merge = new Cue.Merge(8);

        assertThat(Recording.of(List.of(List.of(merge, merge, merge)), 10, 1).peak())
                .isEqualTo(Recording.of(merge, 1).peak());
    }

    @Test
    void halfTheVolumeIsAQuarterOfTheLevel() {
        Cue merge = new Cue.Merge(8);

        assertThat(Recording.of(merge, 0.5).peak() / Recording.of(merge, 1).peak())
                .isCloseTo(0.25, within(0.01));
    }
}
