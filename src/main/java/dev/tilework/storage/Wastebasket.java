package dev.tilework.storage;

import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Pattern;

/** Where deleted games lie, each with its attachments, until they are brought back. */
record Wastebasket(DataFolder folder) {
    void put(String id) throws Refusal {
        move(folder.game(id), folder.deleted());
        moveAttachments(id, folder.attachments(), attachments());
    }

    void takeBack(String id) throws Refusal {
        move(folder.deleted().resolve(Disk.spellable(id) + DataFolder.GAME_SUFFIX), folder.games());
        moveAttachments(id, attachments(), folder.attachments());
    }

    private Path attachments() {
        return folder.deleted().resolve("attachments");
    }

    /** Moves a game's file to another folder. A file of the same name that is there already makes way, and is kept. */
    private static void move(Path file, Path to) throws Refusal {
        String name = Disk.spellable(DataFolder.idOf(file));
        Path inTheWay = to.resolve(name + DataFolder.GAME_SUFFIX);
        try {
            if (Files.exists(file) && Files.exists(inTheWay)) {
                Disk.move(inTheWay, to, name, DataFolder.GAME_SUFFIX);
            }
            Disk.move(file, to, name, DataFolder.GAME_SUFFIX);
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_MOVE, file, Problem.reason(e));
        }
    }

    private static void moveAttachments(String id, Path from, Path to) {
        Pattern name = Pattern.compile(Pattern.quote(Disk.spellable(id)) + "\\.[^.]+");
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                from, file -> name.matcher(String.valueOf(file.getFileName())).matches())) {
            for (Path file : files) {
                Disk.makeFolder(to);
                Files.move(file, to.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
            }
        } catch (IOException | DirectoryIteratorException e) {
            // There may be none, and the game itself has moved: what is left behind can be worked out again.
        }
    }
}
