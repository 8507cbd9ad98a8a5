package dev.tilework.ui.kit.sound;

import java.util.SplittableRandom;

/** What a note is played on. */
public enum Timbre {
    /** A wooden bar: an overtone two octaves up gives the knock, and dies long before the note. */
    MALLET(4),
    /** Rounder and slower, for chords. */
    BELL(8),
    /** Air: noise, filtered around the pitch. */
    BREATH(18);

    private final int attackMillis;

    Timbre(int attackMillis) {
        this.attackMillis = attackMillis;
    }

    /** A wave within -1 and 1, a sample at a time. */
    interface Wave {
        /**
         * Returns the next sample.
         *
         * @param turn the pitch, in radians a sample
         * @param fade how much of the note is left, from 1 to 0
         */
        double next(double turn, double fade);
    }

    int attackMillis() {
        return attackMillis;
    }

    Wave wave(SplittableRandom chance) {
        return switch (this) {
            case MALLET -> new Struck(4, 0.14);
            case BELL -> new Struck(2, 0.25);
            case BREATH -> new Blown(chance);
        };
    }

    private static final class Struck implements Wave {
        private final int overtone;
        private final double overtoneShare;
        private double phase;

        Struck(int overtone, double overtoneShare) {
            this.overtone = overtone;
            this.overtoneShare = overtoneShare;
        }

        @Override
        public double next(double turn, double fade) {
            phase += turn;
            return (1 - overtoneShare) * Math.sin(phase) + overtoneShare * fade * fade * Math.sin(overtone * phase);
        }
    }

    /** White noise through a resonant low-pass filter, whose gain is evened out across pitches. */
    private static final class Blown implements Wave {
        private static final double DAMPING = 0.9;

        private final SplittableRandom chance;
        private double low;
        private double band;

        Blown(SplittableRandom chance) {
            this.chance = chance;
        }

        @Override
        public double next(double turn, double fade) {
            low += turn * band;
            band += turn * (chance.nextDouble(-1, 1) - low - DAMPING * band);
            return Math.tanh(low / Math.sqrt(turn));
        }
    }
}
