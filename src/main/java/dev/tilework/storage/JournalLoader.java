package dev.tilework.storage;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.journal.JournalReader;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Opens a journal for play, mending it if it is torn, once a copy of the original has been put aside. */
record JournalLoader(DataFolder folder, DiskWriter writer, StorageEvents events, Journal.Keeper keeper) {
    Optional<Journal<?>> load(String id) {
        Path path = folder.game(id);
        FileStamp found = FileStamp.of(path);
        try {
            return found.exists() ? load(id, path, found) : Optional.empty();
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            writer.logIfUnexpected(e);
            events.report(new StorageEvent.CannotRead(path, Problem.reason(e)));
            return Optional.empty();
        }
    }

    private Optional<Journal<?>> load(String id, Path path, FileStamp found) throws IOException {
        byte[] bytes = Disk.read(path, JournalFile.MOST_BYTES);
        EncodedText text = EncodedText.of(bytes);
        JournalReader reader = new JournalReader(text);
        ReadResult<StoredGame> result;
        try {
            result = reader.read();
        } catch (Refusal refusal) {
            if (refusal.problem().code() == Code.NEWER_FORMAT) {
                events.report(new StorageEvent.NewerFile(path));
            } else {
                JournalFile removal = new JournalFile(path, new StringBuilder(), found, events);
                events.report(new StorageEvent.FileDamaged(path, keepOriginal(removal, bytes)));
                writer.submit(removal);
            }
            return Optional.empty();
        }
        StoredGame game = reader.mendedHeader() && result.game() instanceof GameRecord record
                ? record.withoutUndoneMoves()
                : result.game();
        StringBuilder sound = reader.mendedHeader() ? rewritten(game) : firstLines(text, reader.soundLines());
        boolean asWeWriteIt = isSame(sound, bytes);
        JournalFile file = new JournalFile(path, sound, found, events);
        Journal<StoredGame> journal = new Journal<>(id, game, file, keeper);
        if (result.damage().isPresent() || reader.mendedHeader()) {
            events.report(new StorageEvent.GameRepaired(journal.summary().moves(), keepOriginal(file, bytes)));
        }
        // Lines can only be added to a file in our own encoding that ends with a whole line.
        if (asWeWriteIt) {
            file.markWritten();
        } else {
            writer.submit(file);
        }
        return Optional.of(journal);
    }

    private Path keepOriginal(JournalFile file, byte[] bytes) {
        KeptCopy copy = KeptCopy.ofDamaged(file.path(), bytes, folder);
        file.keepFirst(copy);
        return copy.path();
    }

    private static StringBuilder rewritten(StoredGame game) {
        return new StringBuilder(
                game instanceof GameRecord record
                        ? JournalText.journal(record)
                        : JournalText.journal((SnakeRecord) game));
    }

    private static StringBuilder firstLines(EncodedText text, long count) {
        // With room to spare, the first moves need not copy a long game into twice the memory.
        StringBuilder lines = new StringBuilder(text.mostCharacters() + text.mostCharacters() / 16);
        text.lines().limit(count).forEach(line -> lines.append(line).append('\n'));
        return lines;
    }

    /** Compares without making two more copies of a long game. A text that is not ASCII is simply written again. */
    private static boolean isSame(StringBuilder text, byte[] bytes) {
        int same = 0;
        while (same < bytes.length && same < text.length() && text.charAt(same) == bytes[same]) {
            same++;
        }
        return same == bytes.length && same == text.length();
    }
}
