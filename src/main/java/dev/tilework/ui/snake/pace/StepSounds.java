package dev.tilework.ui.snake.pace;

import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.snake.field.FieldStep;

/** What a step sounds like. */
public record StepSounds(Speaker speaker) {
    public void play(FieldStep step) {
        if (step.bites()) {
            speaker.play(new Cue.Bite());
        }
        if (step.crashes()) {
            speaker.play(new Cue.Thud());
        } else if (step.bites() && step.after().food().isEmpty()) {
            speaker.play(new Cue.Win());
        }
    }
}
