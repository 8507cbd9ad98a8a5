package dev.tilework.settings;

import dev.tilework.snake.SnakeOptions;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** One setting: its name in the file, its default, and how its text is read. */
public record Setting<T>(String name, T fallback, Function<String, T> parser) {
    public static final Setting<Theme> THEME = choice("theme", Theme.LIGHT);
    public static final Setting<AnimationSpeed> ANIMATION = choice("animation", AnimationSpeed.NORMAL);
    public static final Setting<LetterKeys> LETTER_KEYS = choice("letter-keys", LetterKeys.WASD);
    public static final Setting<Trackpad> TRACKPAD = choice("trackpad", Trackpad.WITH_CONTENT);
    public static final Setting<Language> LANGUAGE = new Setting<>("language", Language.SYSTEM, Language::new);
    public static final Setting<Asking> ASSISTANCE = choice("before-assistance", Asking.ASK);
    public static final Setting<SnakeOptions> SNAKE = new Setting<>("snake", SnakeOptions.CLASSIC, SnakeOptions::parse);

    /** A width of 0 means that the window has not been placed yet. */
    public static final Setting<Placement> WINDOW =
            new Setting<>("window", new Placement(0, 0, 0, 0, false), Placement::parse);

    static final List<Setting<?>> ALL =
            List.of(THEME, ANIMATION, LETTER_KEYS, TRACKPAD, LANGUAGE, ASSISTANCE, SNAKE, WINDOW);

    public enum Asking {
        ASK,
        DO_NOT_ASK
    }

    private static <E extends Enum<E>> Setting<E> choice(String name, E fallback) {
        return new Setting<>(
                name, fallback, text -> Enum.valueOf(fallback.getDeclaringClass(), text.toUpperCase(Locale.ROOT)));
    }
}
