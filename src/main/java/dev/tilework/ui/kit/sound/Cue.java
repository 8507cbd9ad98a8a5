package dev.tilework.ui.kit.sound;

import static dev.tilework.ui.kit.sound.Timbre.BELL;
import static dev.tilework.ui.kit.sound.Timbre.BREATH;
import static dev.tilework.ui.kit.sound.Timbre.MALLET;

import java.util.ArrayList;
import java.util.List;

/**
 * Something that happened, and how it sounds. Pitches are steps of one {@linkplain Note pentatonic scale}, so cues that
 * overlap never clash.
 */
public sealed interface Cue {
    List<Note> notes();

    record Slide() implements Cue {
        @Override
        public List<Note> notes() {
            return List.of(new Note(BREATH, 6, 85, 0.07).glidingTo(3));
        }
    }

    /** One step up the scale for each doubling. Higher notes carry better, so they are played softer. */
    record Merge(long tile) implements Cue {
        private static final int HIGHEST_STEP = 15;

        @Override
        public List<Note> notes() {
            int step = Math.max(0, Math.min(HIGHEST_STEP, Long.numberOfTrailingZeros(tile) - 2));
            return List.of(new Note(MALLET, step, 200 + 20 * step, 0.22 - 0.007 * step));
        }
    }

    record FirstTile() implements Cue {
        @Override
        public List<Note> notes() {
            return arpeggio(new Note(BELL, 5, 650, 0.10).after(60), 45, 5, 7, 8, 10);
        }
    }

    record NewBest() implements Cue {
        @Override
        public List<Note> notes() {
            return arpeggio(new Note(BELL, 8, 450, 0.10).after(80), 90, 8, 10, 12);
        }
    }

    record Win() implements Cue {
        @Override
        public List<Note> notes() {
            List<Note> notes = new ArrayList<>(arpeggio(new Note(MALLET, 0, 350, 0.16), 95, 3, 5, 7, 8));
            notes.addAll(arpeggio(new Note(BELL, 0, 1300, 0.085).after(420), 18, 0, 5, 7, 8, 10));
            return notes;
        }
    }

    record Loss() implements Cue {
        @Override
        public List<Note> notes() {
            List<Note> notes = new ArrayList<>(arpeggio(new Note(MALLET, 0, 420, 0.16).after(160), 190, 2, 0));
            notes.addAll(arpeggio(new Note(MALLET, 0, 900, 0.13).after(540), 0, -1, -3));
            return notes;
        }
    }

    record Bite() implements Cue {
        @Override
        public List<Note> notes() {
            return List.of(new Note(BREATH, 14, 45, 0.10), new Note(MALLET, 3, 130, 0.20).glidingTo(10));
        }
    }

    record Thud() implements Cue {
        @Override
        public List<Note> notes() {
            return List.of(
                    new Note(BREATH, 0, 110, 0.16).glidingTo(-5), new Note(MALLET, -1, 260, 0.32).glidingTo(-11));
        }
    }

    record Right() implements Cue {
        @Override
        public List<Note> notes() {
            return arpeggio(new Note(MALLET, 0, 320, 0.17), 85, 5, 8);
        }
    }

    record Wrong() implements Cue {
        @Override
        public List<Note> notes() {
            return arpeggio(new Note(MALLET, 0, 240, 0.17), 120, 0, -1);
        }
    }

    /** Returns notes like the given one on each of the steps in turn. */
    private static List<Note> arpeggio(Note like, int gapMillis, int... steps) {
        List<Note> notes = new ArrayList<>();
        for (int step : steps) {
            notes.add(new Note(like.timbre(), step, like.millis(), like.level())
                    .after(like.delayMillis() + gapMillis * notes.size()));
        }
        return notes;
    }
}
