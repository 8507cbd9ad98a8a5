package dev.tilework.settings;

import dev.tilework.snake.SnakeOptions;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** One setting: its name in the file, its default, and how its text is read. */
public record Setting<T>(String name, T fallback, Function<String, T> parser) {
    public static final Setting<Theme> THEME = choice("theme", Theme.LIGHT);
    public static final Setting<AnimationSpeed> ANIMATION = choice("animation", AnimationSpeed.SYSTEM);
    public static final Setting<Toggle> SOUND = choice("sound", Toggle.ON);
    public static final Setting<Integer> VOLUME =
            new Setting<>("volume", 70, text -> Math.max(0, Math.min(100, Integer.parseInt(text))));
    public static final Setting<Toggle> SPLITS = choice("splits", Toggle.OFF);

    /** The keys that were rebound, as the keymap writes them. */
    public static final Setting<String> KEYS = new Setting<>("keys", "", text -> text);

    /** Only a new player's folder is given a first step, so that a player from an earlier release is not taught. */
    public static final Setting<TutorialStep> TUTORIAL = choice("tutorial", TutorialStep.DONE);

    public static final Setting<Toggle> ASSISTANCE_EXPLAINED = choice("assistance-explained", Toggle.OFF);

    /** The largest tile that the player has ever made, or -1 until the stored games have been asked. */
    public static final Setting<Long> LARGEST_TILE = new Setting<>("largest-tile", -1L, Long::parseLong);

    /** What the desktop last said, so that the first frame need not wait to ask it. */
    public static final Setting<Toggle> DESKTOP_DARK = choice("desktop-dark", Toggle.OFF);

    public static final Setting<Toggle> DESKTOP_STILL = choice("desktop-reduced-motion", Toggle.OFF);
    public static final Setting<LetterKeys> LETTER_KEYS = choice("letter-keys", LetterKeys.WASD);
    public static final Setting<Trackpad> TRACKPAD = choice("trackpad", Trackpad.WITH_CONTENT);
    public static final Setting<Language> LANGUAGE = new Setting<>("language", Language.SYSTEM, Language::new);
    public static final Setting<Asking> ASSISTANCE = choice("before-assistance", Asking.ASK);
    /** The level that the coach speaks to: a number or "best", and otherwise the player's own. */
    public static final Setting<String> LEVEL = new Setting<>("level", "own", text -> text);

    /** What the stored games last came to, so that a first hint need not wait for them; 0 until they have been asked. */
    public static final Setting<Integer> OWN_LEVEL = new Setting<>("own-level", 0, Integer::parseInt);

    /** The id of the game in which the coach holds back costly moves. */
    public static final Setting<String> COACHED_GAME = new Setting<>("coached-game", "", text -> text);

    public static final Setting<SnakeOptions> SNAKE = new Setting<>("snake", SnakeOptions.CLASSIC, SnakeOptions::parse);

    /** A width of 0 means that the window has not been placed yet. */
    public static final Setting<Placement> WINDOW =
            new Setting<>("window", new Placement(0, 0, 0, 0, false), Placement::parse);

    static final List<Setting<?>> ALL = List.of(
            THEME,
            ANIMATION,
            SOUND,
            VOLUME,
            SPLITS,
            KEYS,
            TUTORIAL,
            ASSISTANCE_EXPLAINED,
            LARGEST_TILE,
            DESKTOP_DARK,
            DESKTOP_STILL,
            LETTER_KEYS,
            TRACKPAD,
            LANGUAGE,
            ASSISTANCE,
            LEVEL,
            OWN_LEVEL,
            COACHED_GAME,
            SNAKE,
            WINDOW);

    public enum Asking {
        ASK,
        DO_NOT_ASK
    }

    /** Returns whether the setting of this name is a choice, rather than something that the game notes for itself. */
    public static boolean isChosenByPlayer(String name) {
        return Stream.of(
                        TUTORIAL,
                        ASSISTANCE_EXPLAINED,
                        LARGEST_TILE,
                        DESKTOP_DARK,
                        DESKTOP_STILL,
                        OWN_LEVEL,
                        COACHED_GAME,
                        SNAKE,
                        WINDOW)
                .noneMatch(noted -> noted.name.equals(name));
    }

    private static <E extends Enum<E>> Setting<E> choice(String name, E fallback) {
        return new Setting<>(
                name, fallback, text -> Enum.valueOf(fallback.getDeclaringClass(), text.toUpperCase(Locale.ROOT)));
    }
}
