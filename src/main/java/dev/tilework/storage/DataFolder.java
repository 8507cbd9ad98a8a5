package dev.tilework.storage;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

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
        boolean plain = !text.isEmpty();
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            plain &= !Character.isISOControl(character) && character != '/' && character != File.separatorChar;
        }
        // On Windows a colon would name another drive.
        return plain && (File.separatorChar == '/' || text.indexOf(':') < 0);
    }

    static String idOf(Path game) {
        String name = String.valueOf(game.getFileName());
        return name.substring(0, name.length() - GAME_SUFFIX.length());
    }

    public Path games() {
        return root.resolve("games");
    }

    public Path game(String id) {
        try {
            return games().resolve(id + GAME_SUFFIX);
        } catch (InvalidPathException e) {
            return listedAs(id + GAME_SUFFIX);
        }
    }

    /** Finds a file whose name the system's encoding cannot spell. If there is none, neither is there the result. */
    private Path listedAs(String name) {
        Path absent = games().resolve(name.replaceAll("[^\\w. ()-]", "_"));
        try (Stream<Path> files = Files.list(games())) {
            return files.filter(file -> String.valueOf(file.getFileName()).equals(name))
                    .findFirst()
                    .orElse(absent);
        } catch (IOException | UncheckedIOException e) {
            return absent;
        }
    }

    Path deleted() {
        return root.resolve("deleted");
    }

    Path notebook(String name) {
        return root.resolve("notebooks").resolve(checked(name) + ".properties");
    }

    Path attachments() {
        return root.resolve("attachments");
    }

    Path attachment(String gameId, String kind) {
        if (!isId(gameId)) {
            throw new IllegalArgumentException(gameId);
        }
        return attachments().resolve(Disk.spellable(gameId) + "." + checked(kind));
    }

    private static String checked(String name) {
        if (!name.matches("[a-z0-9-]+")) {
            throw new IllegalArgumentException(name);
        }
        return name;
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
