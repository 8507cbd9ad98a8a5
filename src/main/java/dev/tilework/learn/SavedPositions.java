package dev.tilework.learn;

import dev.tilework.storage.Notebook;
import dev.tilework.storage.Store;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The positions that the player has named, and the one that the practice board had last. */
public final class SavedPositions {
    private static final String NAMED = "named.";
    private static final String LAST = "last";

    private final Notebook notebook;

    public record Saved(String name, Setup setup) {}

    public SavedPositions(Store store) {
        notebook = store.notebook("positions");
    }

    /** Reads the disk. */
    public List<Saved> all() {
        return notebook.values().entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(NAMED))
                .flatMap(entry -> Fields.ifSound(entry.getValue(), Setup::parse)
                        .map(setup -> new Saved(entry.getKey().substring(NAMED.length()), setup))
                        .stream())
                .sorted(Comparator.comparing(Saved::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Takes the place of any position of the same name. */
    public void save(Saved position) {
        notebook.put(NAMED + position.name(), position.setup().text());
    }

    public void delete(Saved position) {
        notebook.remove(NAMED + position.name());
    }

    /** Reads the disk. */
    public Optional<Setup> last() {
        return Fields.ifSound(notebook.values().get(LAST), Setup::parse);
    }

    public void rememberAsLast(Setup setup) {
        notebook.put(LAST, setup.text());
    }
}
