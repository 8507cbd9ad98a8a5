package dev.tilework.ui.kit.sound;

import java.util.SplittableRandom;

/** A note while it sounds. It swells from silence and fades to silence, which is what keeps clicks out. */
final class Voice {
    private final Timbre.Wave wave;
    private final double level;
    private final int attack;
    private final int length;
    private final double glide;
    private double turn;
    private int age;

    Voice(Note note, double gain, SplittableRandom chance) {
        wave = note.timbre().wave(chance);
        level = gain * note.level();
        attack = Mixer.samplesIn(note.timbre().attackMillis());
        length = Mixer.samplesIn(note.millis());
        glide = Math.pow(Note.hertz(note.lastStep()) / Note.hertz(note.step()), 1.0 / length);
        turn = 2 * Math.PI * Note.hertz(note.step()) / Mixer.SAMPLES_A_SECOND;
        age = -Mixer.samplesIn(note.delayMillis());
    }

    boolean ended() {
        return age >= length;
    }

    double next() {
        age++;
        if (age <= 0 || ended()) {
            return 0;
        }
        double rise = Math.min(1, (double) age / attack);
        double left = 1 - (double) age / length;
        double fade = left * left * left;
        turn *= glide;
        return level * rise * rise * (3 - 2 * rise) * fade * wave.next(turn, fade);
    }
}
