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
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Reads a data folder and never writes to it, so it is safe while a window has the folder open. */
public final class Archive {
    private final DataFolder folder;

    public Archive(DataFolder folder) {
        this.folder = folder;
    }

    public boolean holds(String id) {
        try {
            return DataFolder.isId(id) && Files.isRegularFile(folder.game(id));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    public ReadResult<StoredGame> read(String id) throws Refusal {
        try {
            return new JournalReader(EncodedText.of(Files.readAllBytes(folder.game(id)))).read();
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_READ, id, Problem.reason(e));
        }
    }

    /** Returns the id of the 2048 game last played. */
    public Optional<String> lastPlayed() {
        return slots(readSlots()).idIn(Slots.LAST_TILES);
    }

    public Listing list() {
        Index index = new Index(folder.index());
        List<Index.Line> lines = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        boolean added = false;
        for (String id : ids(problems)) {
            try {
                BasicFileAttributes file = Files.readAttributes(folder.game(id), BasicFileAttributes.class);
                long modified = file.lastModifiedTime().to(TimeUnit.MICROSECONDS);
                Optional<Index.Line> cached = index.find(id, file.size(), modified);
                lines.add(
                        cached.isPresent()
                                ? cached.get()
                                : new Index.Line(Summary.of(id, read(id).game()), file.size(), modified));
                added |= cached.isEmpty();
            } catch (IOException e) {
                problems.add(Problem.of(Code.CANNOT_READ, id, Problem.reason(e)));
            } catch (Refusal refusal) {
                problems.add(Problem.of(Code.IN_FILE, id, refusal.problem()));
            }
        }
        return new Listing(lines, problems, !index.newer() && (added || lines.size() != index.size()));
    }

    KeyValues readSlots() {
        return KeyValues.read(folder.current(), (slot, id) -> DataFolder.isId(id));
    }

    /** Trusts the file of slots if it is sound and its last game exists, and otherwise asks the journals. */
    Slots slots(KeyValues found) {
        Slots written = new Slots(found.values());
        boolean trusted = found.state() == KeyValues.State.SOUND
                && written.idIn(Slots.LAST_TILES).map(this::holds).orElse(true);
        return trusted ? written : list().slots();
    }

    private List<String> ids(List<Problem> problems) {
        List<String> ids = new ArrayList<>();
        if (!Files.isDirectory(folder.games())) {
            return ids;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.games())) {
            for (Path file : files) {
                String name = String.valueOf(file.getFileName());
                if (name.endsWith(DataFolder.GAME_SUFFIX) && !name.startsWith(".")) {
                    String id = name.substring(0, name.length() - DataFolder.GAME_SUFFIX.length());
                    if (DataFolder.isId(id)) {
                        ids.add(id);
                    } else {
                        problems.add(Problem.of(Code.BAD_GAME_NAME, Problem.quote(name)));
                    }
                }
            }
        } catch (IOException e) {
            problems.add(Problem.of(Code.CANNOT_READ, folder.games(), Problem.reason(e)));
        }
        return ids;
    }
}
