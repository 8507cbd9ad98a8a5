package dev.tilework.storage;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where each file lives. */
public record DataFolder(Path root) {
    static final String GAME_SUFFIX = ".tilework";

    public static DataFolder usual() {
        return usual(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static DataFolder usual(String system, Path home, Map<String, String> environment) {
        if (system.startsWith("Mac")) {
            return new DataFolder(home.resolve("Library/Application Support/Tilework"));
        }
        if (system.startsWith("Windows")) {
            return new DataFolder(named(environment, "APPDATA")
                    .orElse(home.resolve("AppData/Roaming"))
                    .resolve("Tilework"));
        }
        Path fallback = named(environment, "HOME").orElse(home).resolve(".local/share");
        return new DataFolder(
                named(environment, "XDG_DATA_HOME").orElse(fallback).resolve("tilework"));
    }

    private static Optional<Path> named(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable)).map(Path::of).filter(Path::isAbsolute);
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

    Path lock() {
        return root.resolve("lock");
    }
}
