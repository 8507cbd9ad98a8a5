package dev.tilework.ui.kit.sound;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Captured sound, with samples from -1 to 1. */
final class Recording {
    private final double[] samples;

    Recording(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        samples = IntStream.range(0, bytes.length / Short.BYTES)
                .mapToDouble(index -> buffer.getShort(index * Short.BYTES) / (double) Short.MAX_VALUE)
                .toArray();
    }

    static Recording of(Cue cue, double volume) {
        return of(List.of(List.of(cue)), 10, volume);
    }

    /** Mixes the cues of one move after another, and goes on until all is silent. */
    static Recording of(List<List<Cue>> moves, int gapMillis, double volume) {
        Mixer mixer = new Mixer();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[Mixer.samplesIn(gapMillis) * Short.BYTES];
        for (int move = 0; move < moves.size() || !mixer.silentFor(0); move++) {
            if (move < moves.size()) {
                moves.get(move).forEach(cue -> mixer.start(cue, volume));
            }
            mixer.fill(block);
            bytes.writeBytes(block);
        }
        return new Recording(bytes.toByteArray());
    }

    double millis() {
        return 1000.0 * samples.length / Mixer.SAMPLES_A_SECOND;
    }

    double peak() {
        return Arrays.stream(samples).map(Math::abs).max().orElse(0);
    }

    /**
     * Returns the largest third difference, with silence taken to lie before and after. It hardly sees a musical pitch,
     * and doubles a jump between two samples, which is what a click is.
     */
    double roughness() {
        return IntStream.range(0, samples.length + 3)
                .mapToDouble(index -> Math.abs(at(index) - 3 * at(index - 1) + 3 * at(index - 2) - at(index - 3)))
                .max()
                .orElse(0);
    }

    /** Returns the pitch of a single note, from how often it crosses zero in its first tenth of a second. */
    double hertz() {
        return 10.0
                * IntStream.range(1, Mixer.samplesIn(100))
                        .filter(index -> at(index - 1) < 0 && at(index) >= 0)
                        .count();
    }

    private double at(int index) {
        return index < 0 || index >= samples.length ? 0 : samples[index];
    }
}
