package dev.tilework.ui.kit.sound;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Adds up the cues that are sounding into one stream of 16-bit samples. */
final class Mixer {
    static final int SAMPLES_A_SECOND = 44_100;

    /** Sooner than this, a cue's repeat is no longer heard as a second sound but as a buzz. */
    private static final int SHORTEST_REPEAT_MILLIS = 45;

    private static final int MOST_VOICES = 48;
    private static final double CEILING = 0.9 * Short.MAX_VALUE;

    private final List<Voice> voices = new ArrayList<>();
    private final Map<Cue, Long> lastStarted = new HashMap<>();
    private final SplittableRandom chance = new SplittableRandom(0);
    private long now;
    private long lastSound;

    static int samplesIn(int millis) {
        return millis * SAMPLES_A_SECOND / 1000;
    }

    /** Starts a cue at a volume from 0 to 1, which is squared because that is nearer to how loudness is heard. */
    void start(Cue cue, double volume) {
        Long before = lastStarted.get(cue);
        if (voices.size() >= MOST_VOICES || (before != null && now - before < samplesIn(SHORTEST_REPEAT_MILLIS))) {
            return;
        }
        lastStarted.put(cue, now);
        for (Note note : cue.notes()) {
            voices.add(new Voice(note, volume * volume, chance));
        }
    }

    boolean silentFor(int millis) {
        return voices.isEmpty() && now - lastSound >= samplesIn(millis);
    }

    /** Fills the block with the next samples, little-endian. A pile of cues is bent under the ceiling, never cut. */
    void fill(byte[] block) {
        ByteBuffer samples = ByteBuffer.wrap(block).order(ByteOrder.LITTLE_ENDIAN);
        while (samples.hasRemaining()) {
            double sum = 0;
            for (int index = 0; index < voices.size(); index++) {
                sum += voices.get(index).next();
            }
            samples.putShort((short) Math.round(CEILING * sum / Math.sqrt(1 + sum * sum)));
        }
        now += block.length / Short.BYTES;
        if (!voices.isEmpty()) {
            lastSound = now;
            voices.removeIf(Voice::ended);
        }
    }
}
