package dev.tilework.ui.kit.sound;

import java.util.Optional;
import javafx.scene.shape.Line;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Whichever output the system has as its default when a line is opened. */
final class DefaultAudioDevice implements AudioDevice {
    /** A cue is heard this long after it starts. Less would run dry whenever the machine is busy. */
    private static final int BUFFER_MILLIS = 50;

    @Override
    public Optional<Line> open() {
        try {
            AudioFormat format = new AudioFormat(Mixer.SAMPLES_A_SECOND, Short.SIZE, 1, true, false);
            SourceDataLine line = AudioSystem.getSourceDataLine(format);
            line.open(format, Mixer.samplesIn(BUFFER_MILLIS) * Short.BYTES);
            line.start();
            return Optional.of(new OpenLine(line));
        } catch (LineUnavailableException | IllegalArgumentException noDevice) {
            return Optional.empty();
        }
    }

    private record OpenLine(SourceDataLine line) implements Line {
        @Override
        public boolean write(byte[] block) {
            return line.write(block, 0, block.length) == block.length;
        }

        @Override
        public void close() {
            line.close();
        }
    }
}
