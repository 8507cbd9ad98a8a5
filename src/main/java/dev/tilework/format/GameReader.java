package dev.tilework.format;

import dev.tilework.format.foreign.Fx2048Save;
import dev.tilework.format.foreign.GnomeSave;
import dev.tilework.format.foreign.Position;
import dev.tilework.format.foreign.VerseReplay;
import dev.tilework.format.foreign.WebSave;
import dev.tilework.format.input.CleanText;
import dev.tilework.format.input.EncodedText;
import dev.tilework.format.input.Limits;
import dev.tilework.format.input.ReadResult;
import dev.tilework.format.journal.JournalReader;
import dev.tilework.format.picture.Bitmap;
import dev.tilework.format.picture.PictureFile;
import dev.tilework.format.typed.TypedBoard;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.StoredGame;
import dev.tilework.job.Progress;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Rules;
import java.time.Instant;
import java.util.Optional;

/**
 * The one reader behind paste, drop, Open and the command line. It tells formats apart by their content, and fills in
 * from its own fields what a format does not say.
 *
 * @param rules the preset for a bare board
 * @param seed for the tiles still to come
 * @param now the game's date
 */
public record GameReader(Rules rules, long seed, Instant now) {
    private static final int SNIFFED_CHARACTERS = 4096;

    /** Reads any board, save or replay of 2048 as a game from elsewhere. */
    public ReadResult<GameRecord> read(EncodedText text) throws Refusal {
        return read(text, Progress.UNWATCHED);
    }

    public ReadResult<GameRecord> read(EncodedText text, Progress progress) throws Refusal {
        ReadResult<? extends StoredGame> result = readEitherGame(text, progress);
        if (!(result.game() instanceof GameRecord record)) {
            throw new Refusal(Code.NOT_2048);
        }
        return new ReadResult<>(record, result.damage());
    }

    /** Reads as {@link #read} does, and takes a replay of Snake too. */
    public ReadResult<? extends StoredGame> readEitherGame(EncodedText text, Progress progress) throws Refusal {
        EncodedText.checkLength(text.byteCount());
        String head = CleanText.withoutPreamble(text.head(SNIFFED_CHARACTERS));
        if (JournalReader.recognises(head)) {
            ReadResult<StoredGame> result = JournalReader.readImport(text, seed, now, progress);
            return result.game() instanceof GameRecord record
                    ? new ReadResult<>(record.imported(), result.damage())
                    : result;
        }
        if (VerseReplay.recognises(head)) {
            return VerseReplay.read(text, seed, now, progress);
        }
        if (head.startsWith("replay_") || head.startsWith("replay:")) {
            throw new Refusal(Code.VERSE_OLDER_FORMAT);
        }
        if (head.startsWith("REPLAY_v")) {
            throw new Refusal(Code.NEXT_FORMAT);
        }
        String whole = text.head(Limits.BOARD_CHARACTERS + 1);
        if (whole.length() > Limits.BOARD_CHARACTERS) {
            CleanText.checkNesting(whole);
            throw new Refusal(WebSave.recognises(head) ? Code.UNKNOWN_JSON : Code.TOO_LONG_FOR_A_BOARD);
        }
        return ReadResult.intact(readPosition(CleanText.of(text.orLatin1().head(Limits.BOARD_CHARACTERS))));
    }

    private GameRecord readPosition(String text) throws Refusal {
        if (text.isBlank()) {
            throw new Refusal(Code.EMPTY_INPUT);
        }
        Optional<Position> save = readSave(text);
        return save.isPresent() ? begin(Rules.CLASSIC, save.get()) : begin(TypedBoard.read(text));
    }

    /** The game that starts from a bare board, such as one that was read from a picture. */
    public GameRecord begin(Board board) throws Refusal {
        return begin(rules, new Position(board, 0));
    }

    private GameRecord begin(Rules preset, Position position) throws Refusal {
        if (position.board().topTile() == 0) {
            throw new Refusal(Code.EMPTY_BOARD);
        }
        Game game = Game.from(preset, position.board(), position.score(), seed);
        return GameRecord.begin(game, Origin.Undated.IMPORTED, now).then(Entry.Mark.ASSISTED);
    }

    /** The picture that the input holds, if it is one. It is read apart from the rest, since its board may have doubts. */
    public static Optional<Bitmap> picture(EncodedText input) throws Refusal {
        return PictureFile.recognises(input.bytes())
                ? Optional.of(PictureFile.decode(input.bytes()))
                : Optional.empty();
    }

    private static Optional<Position> readSave(String text) throws Refusal {
        CleanText.checkNesting(text);
        if (WebSave.recognises(text)) {
            return Optional.of(WebSave.read(text));
        }
        if (Fx2048Save.recognises(text)) {
            return Optional.of(Fx2048Save.read(text));
        }
        return GnomeSave.recognises(text) ? Optional.of(GnomeSave.read(text)) : Optional.empty();
    }
}
