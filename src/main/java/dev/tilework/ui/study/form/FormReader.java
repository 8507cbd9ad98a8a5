package dev.tilework.ui.study.form;

import dev.tilework.coach.Coach;
import dev.tilework.coach.review.Habits;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.storage.Journal;
import dev.tilework.storage.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out the player's form from the stored games, noting each game's level the first time. It reads the disk. */
record FormReader(Store store, Coach coach) {
    private static final int MOST_GAMES = 40;

    /** A game that was given up counts once it has this many moves. */
    private static final int MOVES_THAT_TELL = 100;

    Form read() {
        Authorship authorship = new Authorship(store);
        GameNotes notes = new GameNotes(store);
        List<Summary.Tiles> own = authorship.withClaims(store.games().list().games()).stream()
                .filter(game -> game.kind().equals(Kind.Tiles.DEFAULT))
                .map(Summary.Tiles.class::cast)
                .filter(game ->
                        !game.imported() && !game.setUp() && (game.finished() || game.moves() >= MOVES_THAT_TELL))
                .sorted(Summary.NEWEST_FIRST)
                .limit(2 * MOST_GAMES)
                .toList();
        Map<String, GameNote> known = notes.on(own);
        List<Form.Played> played = new ArrayList<>();
        for (Summary.Tiles game : own) {
            if (played.size() < MOST_GAMES) {
                Optional.ofNullable(known.get(game.id()))
                        .or(() -> note(game.id(), authorship, notes))
                        .ifPresent(note ->
                                note.level().ifPresent(level -> played.add(new Form.Played(game, level, note))));
            }
        }
        store.games().releaseFiled();
        return new Form(true, List.copyOf(played));
    }

    private Optional<GameNote> note(String id, Authorship authorship, GameNotes notes) {
        Optional<GameNote> note = store.games()
                .open(id)
                .flatMap(journal -> journal.as(GameRecord.class))
                .map(Journal::record)
                .map(record ->
                        GameNote.of(record.history(), coach.levelOf(authorship.played(id, record)), Habits.NONE));
        note.ifPresent(made -> notes.put(id, made));
        return note;
    }
}
