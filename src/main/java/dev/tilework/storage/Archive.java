package dev.tilework.storage;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.journal.JournalReader;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a data folder and never writes to it, so it is safe while a window has the folder open. */
public final class Archive {
    /** How many of the newest journals are tried for the game last played, so that the start stays quick. */
    private static final int NEWEST_TRIED = 50;

    private final DataFolder folder;

    private record GameFile(String id, Path path, FileStamp stamp) {}

    public Archive(DataFolder folder) {
        this.folder = folder;
    }

    public boolean holds(String id) {
        return DataFolder.isId(id) && Files.isRegularFile(folder.game(id));
    }

    public ReadResult<StoredGame> read(String id) throws Refusal {
        return read(id, folder.game(id));
    }

    /** Returns the id of the 2048 game last played. */
    public Optional<String> lastPlayed() {
        KeyValues found = KeyValues.peek(folder.current(), Slots.SCHEMA);
        Slots written = new Slots(found.values());
        return trusts(found.state(), written)
                ? written.idIn(Slots.LAST_TILES)
                : latestSlots().idIn(Slots.LAST_TILES).or(() -> list().slots().idIn(Slots.LAST_TILES));
    }

    /** Lists the games. A file that cannot be read, for whatever reason, is passed over by name. */
    public Listing list() {
        Index index = new Index(folder.index());
        List<Index.Line> lines = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        boolean added = false;
        for (GameFile file : files(problems)) {
            Optional<Index.Line> cached =
                    index.find(file.id(), file.stamp().bytes(), file.stamp().modified());
            Optional<Index.Line> line = cached.or(() -> summarise(file, problems));
            line.ifPresent(lines::add);
            added |= cached.isEmpty() && line.isPresent();
        }
        return new Listing(lines, problems, !index.newer() && (added || lines.size() != index.size()));
    }

    /** The file of slots is trusted if it is sound and its last game exists. */
    boolean trusts(KeyValues.State state, Slots written) {
        return state == KeyValues.State.SOUND
                && written.idIn(Slots.LAST_TILES).map(this::holds).orElse(true);
    }

    /** Works out what was played last from the newest journals alone, as far back as the last game of 2048. */
    Slots latestSlots() {
        List<Problem> ignored = new ArrayList<>();
        List<GameFile> files = files(ignored);
        files.sort(Comparator.comparingLong((GameFile file) -> file.stamp().modified())
                .thenComparing(GameFile::id)
                .reversed());
        Slots slots = new Slots(Map.of());
        for (GameFile file : files.subList(0, Math.min(NEWEST_TRIED, files.size()))) {
            slots = slots.or(Slots.of(
                    summarise(file, ignored).map(Index.Line::summary).stream().toList()));
            if (slots.idIn(Slots.LAST_TILES).isPresent()) {
                break;
            }
        }
        return slots;
    }

    private static Optional<Index.Line> summarise(GameFile file, List<Problem> problems) {
        try {
            Summary summary = Summary.of(file.id(), read(file.id(), file.path()).game());
            return Optional.of(
                    new Index.Line(summary, file.stamp().bytes(), file.stamp().modified()));
        } catch (Refusal | RuntimeException | OutOfMemoryError e) {
            Problem problem = Problem.from(e);
            problems.add(problem.code() == Code.CANNOT_READ ? problem : Problem.of(Code.IN_FILE, file.id(), problem));
            return Optional.empty();
        }
    }

    private static ReadResult<StoredGame> read(String id, Path path) throws Refusal {
        try {
            return new JournalReader(EncodedText.of(Disk.read(path, JournalFile.MOST_BYTES))).read();
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_READ, id, Problem.reason(e));
        }
    }

    private List<GameFile> files(List<Problem> problems) {
        List<GameFile> found = new ArrayList<>();
        if (!Files.isDirectory(folder.games())) {
            return found;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.games())) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (!name.endsWith(DataFolder.GAME_SUFFIX) || name.startsWith(".")) {
                    continue;
                }
                if (DataFolder.isId(DataFolder.idOf(file))) {
                    found.add(new GameFile(DataFolder.idOf(file), file, FileStamp.of(file)));
                } else {
                    problems.add(Problem.of(Code.BAD_GAME_NAME, Problem.quote(name)));
                }
            }
        } catch (IOException | DirectoryIteratorException e) {
            problems.add(Problem.of(Code.CANNOT_READ, folder.games(), Problem.reason(e)));
        }
        return found;
    }
}
