package dev.tilework.cli;

import dev.tilework.grid.Size;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.settings.Language;
import dev.tilework.settings.Theme;
import dev.tilework.storage.DataFolder;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** What the command line asks of the window. */
public record WindowRequest(
        DataFolder folder,
        Optional<Boolean> snake,
        Optional<Rules> rules,
        Optional<Size> size,
        Optional<Long> seed,
        Optional<Board> position,
        Optional<Theme> theme,
        Optional<Language> language,
        Optional<Path> file) {

    /** Recognises the everyday launch, which should not wait for the option parser to load. */
    public static Optional<WindowRequest> ifPlain(String[] args) {
        if (args.length == 0) {
            return Optional.of(plain(DataFolder.usual()));
        }
        boolean onlyFolder = args.length == 2 && args[0].equals("--data-dir") && !args[1].startsWith("-");
        try {
            return onlyFolder ? Optional.of(plain(new DataFolder(Path.of(args[1])))) : Optional.empty();
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    public static WindowRequest plain(DataFolder folder) {
        return new WindowRequest(
                folder,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** Returns the new game that the options ask for, if they ask for one. */
    public Optional<GameRecord> newGame(long randomSeed, Instant now) {
        if (rules.isEmpty() && size.isEmpty() && seed.isEmpty() && position.isEmpty()) {
            return Optional.empty();
        }
        Rules preset = rules.orElse(Rules.CLASSIC);
        long chosenSeed = seed.orElse(randomSeed);
        Game game = position.isPresent()
                ? Game.from(preset, position.get(), 0, chosenSeed)
                : Game.start(preset, size.orElse(Kind.Tiles.DEFAULT.size()), chosenSeed);
        boolean chosen = seed.isPresent() || position.isPresent();
        return Optional.of(GameRecord.begin(game, chosen ? Origin.Undated.CHOSEN : Origin.Undated.FRESH, now));
    }
}
