package dev.tilework.ui.kit.sound;

import java.util.List;

/**
 * One sound of a cue.
 *
 * @param step the pitch, in steps of the C major pentatonic scale from middle C; five make an octave
 * @param lastStep the pitch that it glides to by its end
 * @param level its loudest sample at full volume, where 1 is all that the output can carry
 */
public record Note(Timbre timbre, int step, int lastStep, int delayMillis, int millis, double level) {
    private static final double MIDDLE_C_HERTZ = 261.63;
    private static final List<Integer> SEMITONES = List.of(0, 2, 4, 7, 9);

    Note(Timbre timbre, int step, int millis, double level) {
        this(timbre, step, step, 0, millis, level);
    }

    static double hertz(int step) {
        int octaves = Math.floorDiv(step, SEMITONES.size());
        return MIDDLE_C_HERTZ * Math.pow(2, octaves + SEMITONES.get(Math.floorMod(step, SEMITONES.size())) / 12.0);
    }

    Note glidingTo(int last) {
        return new Note(timbre, step, last, delayMillis, millis, level);
    }

    Note after(int delay) {
        return new Note(timbre, step, lastStep, delay, millis, level);
    }
}
