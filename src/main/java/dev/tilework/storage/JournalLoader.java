package dev.tilework.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.EncodedText;
import dev.tilework.format.JournalReader;
import dev.tilework.format.JournalText;
import dev.tilework.format.Reading;
import dev.tilework.format.Refusal;
import dev.tilework.record.GameRecord;
import dev.tilework.record.Recorded;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;

/** Opens a journal for play, mending it if it is torn, once a copy of the original has been put aside. */
record JournalLoader(DataFolder folder, DiskWriter writer, Troubles troubles, Consumer<Journal<?>> onChange) {
    Optional<Journal<?>> load(String id) {
        Path path = folder.game(id);
        try {
            return Files.exists(path) ? load(id, path, Files.readAllBytes(path)) : Optional.empty();
        } catch (IOException e) {
            troubles.report(new Trouble.CannotRead(path, Refusal.reason(e)));
            return Optional.empty();
        }
    }

    private Optional<Journal<?>> load(String id, Path path, byte[] bytes) {
        EncodedText text = EncodedText.of(bytes);
        JournalReader reader = new JournalReader(text);
        Reading<Recorded> reading;
        try {
            reading = reader.read();
        } catch (Refusal.NewerVersion newer) {
            troubles.report(new Trouble.NewerFile(path));
            return Optional.empty();
        } catch (Refusal refusal) {
            TextFile removal = new TextFile(path);
            troubles.report(new Trouble.FileDamaged(path, removal.keepOriginal(bytes, folder.damaged())));
            writer.submit(removal);
            return Optional.empty();
        }
        Recorded game = reading.game();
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
        Journal<Recorded> journal = new Journal<>(id, game, file, onChange);
        if (reading.damage().isPresent() || reader.mendedHeader()) {
            troubles.report(
                    new Trouble.GameRepaired(journal.summary().moves(), file.keepOriginal(bytes, folder.damaged())));
        }
        // Lines can only be added to a file in our own encoding that ends with a whole line.
        if (!Arrays.equals(bytes, sound.getBytes(UTF_8))) {
            file.replace(sound);
            writer.submit(file);
        }
        return Optional.of(journal);
    }
}
