package dev.tilework.ui.study.analysis;

import dev.tilework.coach.review.Review;
import dev.tilework.grid.SplitMix;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.storage.Store;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reviews on the disk: each beside its game, and a note of it for the lists. Every method reads the disk. */
public record KeptReviews(Store store) {
    private static final String ATTACHMENT = "review";
    private static final String NOTEBOOK = "reviews";
    private static final int RECENT_GAMES = 10;

    /** Returns the notes that still hold for these games, by id. */
    public Map<String, ReviewNote> notesOn(List<Summary> games) {
        Map<String, String> written = store.notebook(NOTEBOOK).values();
        Map<String, ReviewNote> notes = new HashMap<>();
        for (Summary game : games) {
            Optional.ofNullable(written.get(game.id()))
                    .flatMap(ReviewNote::parse)
                    .filter(note -> note.describes(game))
                    .ifPresent(note -> notes.put(game.id(), note));
        }
        return notes;
    }

    /** Returns the kept review, if it is whole and of exactly these moves. */
    Optional<Review> find(String id, History history) {
        return store.attachments()
                .read(id, ATTACHMENT)
                .filter(bytes ->
                        bytes.length > Long.BYTES && ByteBuffer.wrap(bytes).getLong() == fingerprint(history))
                .flatMap(bytes -> Review.read(new ByteArrayInputStream(bytes, Long.BYTES, bytes.length - Long.BYTES)));
    }

    void keep(String id, History history, Review review) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(
                ByteBuffer.allocate(Long.BYTES).putLong(fingerprint(history)).array());
        try {
            review.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        store.attachments().write(id, ATTACHMENT, bytes.toByteArray());
    }

    void note(String id, GameRecord record, Review review) {
        review.accuracy(move -> Findings.isOwn(record, move)).ifPresent(accuracy -> {
            String text = ReviewNote.of(record, review, accuracy).text();
            if (!text.equals(store.notebook(NOTEBOOK).values().get(id))) {
                store.notebook(NOTEBOOK).put(id, text);
            }
        });
    }

    /** Returns the accuracies of the last few other games of the same kind that are still stored, newest first. */
    List<Double> recent(String id, GameRecord record) {
        String kind = Kind.Tiles.of(record.game()).key();
        return store.notebook(NOTEBOOK).values().entrySet().stream()
                .filter(entry -> !entry.getKey().equals(id) && store.games().holds(entry.getKey()))
                .flatMap(entry -> ReviewNote.parse(entry.getValue()).stream())
                .filter(note -> note.kind().equals(kind))
                .sorted(Comparator.comparing(ReviewNote::started).reversed())
                .limit(RECENT_GAMES)
                .map(ReviewNote::accuracy)
                .toList();
    }

    private static long fingerprint(History history) {
        long print = (history.start().rules() + " " + history.start().board()).hashCode();
        for (int index = 0; index < history.cursor(); index++) {
            Move move = history.moveAt(index);
            long tile =
                    8L * history.start().board().size().indexOf(move.newTile().cell())
                            + move.newTile().value();
            print = SplitMix.at(print, 256 * tile + move.direction().name().charAt(0));
        }
        return print;
    }
}
