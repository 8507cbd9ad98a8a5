package dev.tilework.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.foreign.VerseReplay;
import dev.tilework.format.journal.JournalText;
import dev.tilework.format.typed.PositionCode;
import dev.tilework.history.GameRecord;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The formats that a game can leave in. */
public enum Export {
    TILEWORK("tilework"),
    VERSE("vrs"),
    CODE("txt");

    private final String extension;

    Export(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    public byte[] write(GameRecord record) throws Refusal {
        return switch (this) {
            case TILEWORK -> JournalText.replay(record).getBytes(UTF_8);
            case VERSE -> VerseReplay.write(record.history());
            case CODE -> (PositionCode.write(record.game().board()) + "\n").getBytes(UTF_8);
        };
    }

    public static void save(byte[] content, Path file) throws Refusal {
        try {
            Files.write(file, content);
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_WRITE, file, Problem.reason(e));
        }
    }
}
