package dev.tilework.storage;

import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Which game is in progress in each slot, and which was played last. */
record Slots(Map<String, String> ids) {
    static final String DAILY = "daily";
    static final String LAST = "last";
    static final String LAST_TILES = "last-2048";
    static final String SNAKE = "snake";

    static final KeyValues.Schema SCHEMA = (slot, id) -> DataFolder.isId(id);

    Slots {
        ids = Map.copyOf(ids);
    }

    static String nameOf(Summary game) {
        if (!(game instanceof Summary.Tiles tiles)) {
            return SNAKE;
        }
        return tiles.origin() instanceof Origin.Daily ? DAILY : game.kind().key();
    }

    /** Works the slots out from the games themselves, given in the order that they were last written to. */
    static Slots of(List<Summary> oldestFirst) {
        Map<String, String> ids = new HashMap<>();
        oldestFirst.forEach(game -> put(ids, game));
        return new Slots(ids);
    }

    Optional<String> idIn(String slot) {
        return Optional.ofNullable(ids.get(slot));
    }

    Slots playing(Summary game) {
        Map<String, String> changed = new HashMap<>(ids);
        put(changed, game);
        return new Slots(changed);
    }

    Slots emptying(String slot) {
        Map<String, String> changed = new HashMap<>(ids);
        changed.remove(slot);
        return new Slots(changed);
    }

    /** Gives the game its slot if that is empty, without making it the game last played. */
    Slots refilling(Summary game) {
        Map<String, String> changed = new HashMap<>(ids);
        changed.putIfAbsent(nameOf(game), game.id());
        return new Slots(changed);
    }

    /** Returns these slots, with the others' games in those that are empty. */
    Slots or(Slots others) {
        Map<String, String> changed = new HashMap<>(others.ids);
        changed.putAll(ids);
        return new Slots(changed);
    }

    Slots without(String id) {
        Map<String, String> changed = new HashMap<>(ids);
        changed.values().removeIf(id::equals);
        return new Slots(changed);
    }

    private static void put(Map<String, String> ids, Summary game) {
        ids.put(nameOf(game), game.id());
        ids.put(LAST, game.id());
        if (game instanceof Summary.Tiles) {
            ids.put(LAST_TILES, game.id());
        }
    }
}
