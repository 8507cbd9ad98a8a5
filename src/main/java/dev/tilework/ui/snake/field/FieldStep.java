package dev.tilework.ui.snake.field;

/** A step that has been made, with the field before it, for the screen to glide between. */
public record FieldStep(FieldState before, FieldState after) {
    public static FieldStep still(FieldState state) {
        return new FieldStep(state, state);
    }

    public FieldStep then(FieldState next) {
        return new FieldStep(after, next);
    }

    public boolean bites() {
        return !before.food().equals(after.food());
    }

    public boolean ends() {
        return after.over() && !before.over();
    }

    public boolean crashes() {
        return ends() && !after.crashed().isEmpty();
    }
}
