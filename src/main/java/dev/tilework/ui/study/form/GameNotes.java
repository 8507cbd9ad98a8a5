package dev.tilework.ui.study.form;

import dev.tilework.history.Summary;
import dev.tilework.storage.Store;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A note on each game that the coach has looked at. Every method reads the disk. */
public record GameNotes(Store store) {
    private static final String NOTEBOOK = "levels";

    /** Returns the notes that still hold for these games, by id. */
    public Map<String, GameNote> on(List<? extends Summary> games) {
        Map<String, String> written = store.notebook(NOTEBOOK).values();
        Map<String, GameNote> notes = new HashMap<>();
        for (Summary game : games) {
            Optional.ofNullable(written.get(game.id()))
                    .flatMap(GameNote::parse)
                    .filter(note -> note.describes(game))
                    .ifPresent(note -> notes.put(game.id(), note));
        }
        return notes;
    }

    public void put(String gameId, GameNote note) {
        if (!note.text().equals(store.notebook(NOTEBOOK).values().get(gameId))) {
            store.notebook(NOTEBOOK).put(gameId, note.text());
        }
    }
}
