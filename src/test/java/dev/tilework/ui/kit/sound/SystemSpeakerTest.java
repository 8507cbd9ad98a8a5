package dev.tilework.ui.kit.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import javafx.scene.shape.Line;
import org.junit.jupiter.api.Test;

class SystemSpeakerTest {
    private final Queue<Runnable> threads = new ArrayDeque<>();
    private final Device device = new Device();
    private double volume = 1;
    private long nanos;
    private final Speaker speaker = new SystemSpeaker(() -> volume, () -> device, threads::add, () -> nanos);

    @Test
    void theCallerNeverTouchesTheDevice() {
        speaker.play(new Cue.Slide());
        speaker.play(new Cue.Merge(4));

        assertThat(device.attempts).isZero();
        assertThat(threads).hasSize(1);
    }

    @Test
    void atVolumeZeroNothingStarts() {
        volume = 0;
        speaker.play(new Cue.Win());

        assertThat(threads).isEmpty();
    }

    @Test
    void theLineIsClosedAfterASilenceAndOpenedForTheNextCue() {
        playThrough(new Cue.Merge(4));

        assertThat(device.heard().peak())
                .isEqualTo(Recording.of(new Cue.Merge(4), 1).peak());
        assertThat(device.heard().millis() - SystemSpeaker.LINGER_MILLIS).isBetween(200.0, 220.0);
        assertThat(device.lineOpen).isFalse();

        playThrough(new Cue.Merge(4));

        assertThat(device.attempts).isEqualTo(2);
    }

    @Test
    void aCueJoinsTheOneThatIsSoundingOnTheSameLine() {
        device.onNextWrite = () -> speaker.play(new Cue.Thud());
        playThrough(new Cue.Slide());

        assertThat(device.attempts).isEqualTo(1);
        assertThat(device.heard().peak()).isGreaterThan(0.2);
    }

    @Test
    void aCueThatComesAsTheLineClosesIsStillPlayed() {
        device.onNextClose = () -> speaker.play(new Cue.Thud());
        playThrough(new Cue.Slide());

        assertThat(device.heard().peak()).isGreaterThan(0.2);
    }

    @Test
    void ofTheCuesThatWaitForASlowDeviceOnlyTheLatestArePlayed() {
        speaker.play(new Cue.Thud());
        for (int move = 0; move < 20; move++) {
            speaker.play(new Cue.Slide());
        }
        playThrough(new Cue.Slide());

        assertThat(device.heard().peak()).isBetween(0.01, 0.1);
    }

    @Test
    void aMissingDeviceIsLeftAloneForAWhileAndFoundOnceItIsThere() {
        device.present = false;
        for (int move = 0; move < 100; move++) {
            playThrough(new Cue.Thud());
        }

        assertThat(device.attempts).isEqualTo(1);

        device.present = true;
        nanos += SystemSpeaker.RETRY_AFTER.toNanos();
        playThrough(new Cue.Slide());

        assertThat(device.heard().peak()).isBetween(0.01, 0.1);
    }

    @Test
    void aDeviceThatIsUnpluggedInMidSoundIsLetGo() {
        device.onNextWrite = () -> device.present = false;
        playThrough(new Cue.Win());
        playThrough(new Cue.Slide());

        assertThat(device.lineOpen).isFalse();
        assertThat(device.attempts).isEqualTo(1);
        assertThat(device.heard().millis()).isLessThan(20);
    }

    private void playThrough(Cue cue) {
        speaker.play(cue);
        while (!threads.isEmpty()) {
            threads.remove().run();
        }
    }

    private static final class Device implements AudioDevice, AudioDevice.Line {
        private final ByteArrayOutputStream written = new ByteArrayOutputStream();
        boolean present = true;
        boolean lineOpen;
        int attempts;
        Runnable onNextWrite = () -> {};
        Runnable onNextClose = () -> {};

        Recording heard() {
            return new Recording(written.toByteArray());
        }

        @Override
        public Optional<Line> open() {
            attempts++;
            lineOpen = present;
            return present ? Optional.of(this) : Optional.empty();
        }

        @Override
        public boolean write(byte[] block) {
            written.writeBytes(block);
            onNextWrite.run();
            onNextWrite = () -> {};
            return present;
        }

        @Override
        public void close() {
            lineOpen = false;
            onNextClose.run();
            onNextClose = () -> {};
        }
    }
}
