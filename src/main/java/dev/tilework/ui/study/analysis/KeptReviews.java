package dev.tilework.ui.study.analysis;

import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.coach.review.Report;
import dev.tilework.grid.SplitMix;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Reviews on the disk, each beside its game. Every method reads the disk. */
record KeptReviews(Store store) {
    private static final String ATTACHMENT = "review";

    /** Returns the kept review, if it is whole, of exactly these moves, and was made under the same choice of level. */
    Optional<Report> find(String id, PlayedGame game, Optional<Level> chosen) {
        return store.attachments()
                .read(id, ATTACHMENT)
                .filter(bytes ->
                        bytes.length > Long.BYTES && ByteBuffer.wrap(bytes).getLong() == fingerprint(game, chosen))
                .flatMap(bytes -> Report.read(new ByteArrayInputStream(bytes, Long.BYTES, bytes.length - Long.BYTES)));
    }

    void keep(String id, PlayedGame game, Optional<Level> chosen, Report report) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(ByteBuffer.allocate(Long.BYTES)
                .putLong(fingerprint(game, chosen))
                .array());
        try {
            report.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        store.attachments().write(id, ATTACHMENT, bytes.toByteArray());
    }

    private static long fingerprint(PlayedGame game, Optional<Level> chosen) {
        History history = game.history();
        long print = (history.start().rules() + " " + history.start().board() + " "
                        + chosen.map(String::valueOf).orElse("own"))
                .hashCode();
        for (int index = 0; index < history.cursor(); index++) {
            Move move = history.moveAt(index);
            long tile =
                    8L * history.start().board().size().indexOf(move.newTile().cell())
                            + move.newTile().value();
            print = SplitMix.at(
                    print,
                    512 * tile
                            + 2 * move.direction().name().charAt(0)
                            + (game.ownMoves().test(index) ? 1 : 0));
        }
        return print;
    }
}
