package dev.tilework.storage;

import java.nio.file.Path;
import java.util.Map;

/**
 * Where each file lives.
 *
 * @param cache for what can be computed again; it may not exist yet, and may be emptied at any time
 */
public record DataFolder(Path root, Path cache) {
    static final String GAME_SUFFIX = ".tilework";

    /** A folder that the user named, which holds its cache too. */
    public DataFolder(Path root) {
        this(root, root.resolve("cache"));
    }

    public static DataFolder usual() {
        return usual(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static DataFolder usual(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Mac")) {
            return new DataFolder(
                    home.resolve("Library/Application Support/Tilework"), home.resolve("Library/Caches/Tilework"));
        }
        if (system.startsWith("Windows")) {
            return new DataFolder(
                    named(environment, "APPDATA", home.resolve("AppData/Roaming"))
                            .resolve("Tilework"),
                    named(environment, "LOCALAPPDATA", home.resolve("AppData/Local"))
                            .resolve("Tilework/cache"));
        }
        Path user = named(environment, "HOME", home);
        return new DataFolder(
                named(environment, "XDG_DATA_HOME", user.resolve(".local/share"))
                        .resolve("tilework"),
                named(environment, "XDG_CACHE_HOME", user.resolve(".cache")).resolve("tilework"));
    }

    private static Path named(Map<String, String> environment, String variable, Path fallback) {
        Path named = Path.of(environment.getOrDefault(variable, ""));
        return named.isAbsolute() ? named : fallback;
    }

    /** Returns whether the text could name a game, and so cannot lead out of the games folder. */
    static boolean isId(String text) {
        return !text.isEmpty()
                && text.length() <= 100
                && text.chars().allMatch(c -> Character.isLetterOrDigit(c) || " -_().".indexOf(c) >= 0);
    }

    public Path games() {
        return root.resolve("games");
    }

    public Path game(String id) {
        return games().resolve(id + GAME_SUFFIX);
    }

    Path deletedGame(String id) {
        return root.resolve("deleted").resolve(id + GAME_SUFFIX);
    }

    Path damaged() {
        return root.resolve("damaged");
    }

    Path settings() {
        return root.resolve("settings.properties");
    }

    Path current() {
        return root.resolve("current.properties");
    }

    Path records() {
        return root.resolve("records.properties");
    }

    Path index() {
        return root.resolve("index.tsv");
    }

    public Path log() {
        return root.resolve("errors.log");
    }

    Path lock() {
        return root.resolve("lock");
    }
}
