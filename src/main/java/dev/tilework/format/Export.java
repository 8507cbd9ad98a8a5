package dev.tilework.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tilework.format.foreign.VerseReplay;
import dev.tilework.format.journal.JournalText;
import dev.tilework.format.typed.PositionCode;
import dev.tilework.history.GameRecord;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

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

    public byte[] write(StoredGame game) throws Refusal {
        if (!(game instanceof SnakeRecord snake)) {
            return writeTiles((GameRecord) game);
        }
        if (this != TILEWORK) {
            throw new Refusal(Code.NOT_2048);
        }
        return JournalText.journal(snake).getBytes(UTF_8);
    }

    private byte[] writeTiles(GameRecord record) throws Refusal {
        return switch (this) {
            case TILEWORK -> JournalText.replay(record).getBytes(UTF_8);
            case VERSE -> VerseReplay.write(record.history());
            case CODE -> (PositionCode.write(record.game().board()) + "\n").getBytes(UTF_8);
        };
    }

    /**
     * Saves under a name from a file chooser, adding this format's extension if the name lacks it, and returns the
     * file. The chooser has not asked about replacing a file of the longer name, so none is replaced.
     */
    public Path saveAs(byte[] content, Path chosen) throws Refusal {
        String name = String.valueOf(chosen.getFileName());
        String lowerCase = name.toLowerCase(Locale.ROOT);
        Path file = lowerCase.endsWith("." + extension) || lowerCase.endsWith(".txt")
                ? chosen
                : WholeFile.freeName(chosen.resolveSibling(""), name, "." + extension);
        save(content, file);
        return file;
    }

    /** Saves under exactly this name. A failure leaves the file that was there as it was. */
    public static void save(byte[] content, Path file) throws Refusal {
        if (Files.isDirectory(file)) {
            throw new Refusal(Code.IS_A_FOLDER, file);
        }
        try {
            // A device or a pipe cannot be replaced, and a file that is read-only must not be.
            if (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file))) {
                Files.write(file, content);
            } else {
                WholeFile.replace(file, content);
            }
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_WRITE, file, Problem.reason(e));
        }
    }
}
