package dev.tilework.ui.study.form;

import dev.tilework.coach.level.PlayedGame;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import dev.tilework.storage.Notebook;
import dev.tilework.storage.Store;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Whose moves a stored game's are, where its journal does not say. Every method reads the disk. */
public final class Authorship {
    private static final String HELPED = "helped.";
    private static final String MINE = "mine.";

    private final Notebook notebook;

    public Authorship(Store store) {
        notebook = store.notebook("authorship");
    }

    /** Notes that a move, counted from 0, is made after a hint or a warning, and so says nothing of its player. */
    public void helped(String gameId, int move) {
        Set<Integer> moves = helpedMoves(gameId);
        if (moves.add(move)) {
            notebook.put(HELPED + gameId, moves.stream().map(String::valueOf).collect(Collectors.joining(" ")));
        }
    }

    /** Marks an imported game as the player's own, or as someone else's again. */
    public void claim(String gameId, boolean mine) {
        if (mine) {
            notebook.put(MINE + gameId, "yes");
        } else {
            notebook.remove(MINE + gameId);
        }
    }

    public boolean isOwn(String gameId, GameRecord record) {
        return record.origin() != Origin.Undated.IMPORTED || notebook.values().containsKey(MINE + gameId);
    }

    /** Returns the games with those that the player has claimed as if they had been played here. */
    public List<Summary> withClaims(List<Summary> games) {
        Set<String> names = notebook.values().keySet();
        return games.stream()
                .map(game -> game instanceof Summary.Tiles tiles && tiles.imported() && names.contains(MINE + game.id())
                        ? tiles.claimed()
                        : game)
                .toList();
    }

    public PlayedGame played(String gameId, GameRecord record) {
        Set<Integer> helped = helpedMoves(gameId);
        return new PlayedGame(
                record.history(), move -> !record.byCoach(move) && !helped.contains(move), record.assisted());
    }

    private Set<Integer> helpedMoves(String gameId) {
        return Arrays.stream(notebook.values().getOrDefault(HELPED + gameId, "").split(" "))
                .filter(word -> word.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
