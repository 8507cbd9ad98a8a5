package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.journal.JournalReader;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.GameRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens a journal for play, mending it if it is torn, once a copy of the original has been put aside. */
record JournalLoader(DataFolder folder, DiskWriter writer, StorageEvents events, Consumer<Journal<?>> onChange) {
    Optional<Journal<?>> load(String id) {
        Path path = folder.game(id);
        try {
            return Files.exists(path) ? load(id, path, Files.readAllBytes(path)) : Optional.empty();
        } catch (IOException e) {
            events.report(new StorageEvent.CannotRead(path, Problem.reason(e)));
            return Optional.empty();
        }
    }

    private Optional<Journal<?>> load(String id, Path path, byte[] bytes) {
        EncodedText text = EncodedText.of(bytes);
        JournalReader reader = new JournalReader(text);
        ReadResult<StoredGame> reading;
        try {
            reading = reader.read();
        } catch (Refusal refusal) {
            if (refusal.problem().code() == Code.NEWER_FORMAT) {
                events.report(new StorageEvent.NewerFile(path));
                return Optional.empty();
            }
            TextFile removal = new TextFile(path);
            events.report(new StorageEvent.FileDamaged(path, removal.keepOriginal(bytes, folder.damaged())));
            writer.submit(removal);
            return Optional.empty();
        }
        StoredGame game = reading.game();
        String sound;
        if (reader.mendedHeader() && game instanceof GameRecord record) {
            GameRecord rebuilt = record.withoutUndoneMoves();
            sound = JournalText.journal(rebuilt);
            game = rebuilt;
        } else {
            StringBuilder lines = new StringBuilder(bytes.length);
            text.lines()
                    .limit(reader.soundLines())
                    .forEach(line -> lines.append(line).append('\n'));
            sound = lines.toString();
        }
        TextFile file = new TextFile(path, sound, bytes.length);
        Journal<StoredGame> journal = new Journal<>(id, game, file, onChange);
        if (reading.damage().isPresent() || reader.mendedHeader()) {
            events.report(new StorageEvent.GameRepaired(
                    journal.summary().moves(), file.keepOriginal(bytes, folder.damaged())));
        }
        // Lines can only be added to a file in our own encoding that ends with a whole line.
        if (!Arrays.equals(bytes, sound.getBytes(UTF_8))) {
            file.replace(sound);
            writer.submit(file);
        }
        return Optional.of(journal);
    }
}
