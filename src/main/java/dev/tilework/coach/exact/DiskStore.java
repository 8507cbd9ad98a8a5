package dev.tilework.coach.exact;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Tables in the cache folder. A subgame's files are opened when it is first asked about. */
final class DiskStore implements TableStore {
    private final TableFolder folder;
    private final ConcurrentMap<Subgame, Map<Path, Table>> open = new ConcurrentHashMap<>();

    DiskStore(TableFolder folder) {
        this.folder = folder;
    }

    @Override
    public List<Table> tables(Subgame subgame) {
        Map<Path, Table> known = open.get(subgame);
        return List.copyOf((known == null ? reopen(subgame) : known).values());
    }

    @Override
    public void refresh(Subgame subgame) {
        reopen(subgame);
    }

    private Map<Path, Table> reopen(Subgame subgame) {
        return open.compute(subgame, (same, known) -> {
            Map<Path, Table> tables = new LinkedHashMap<>();
            for (Path file : folder.tablesOf(subgame.name())) {
                Optional.ofNullable(known)
                        .map(before -> before.get(file))
                        .or(() -> read(subgame, file))
                        .ifPresent(table -> tables.put(file, table));
            }
            return tables;
        });
    }

    private Optional<Table> read(Subgame subgame, Path file) {
        try {
            folder.noteUse(file);
            return Optional.of(new Table(subgame, new TableFile(file)));

        } catch (IOException damaged) {
            folder.discard(file);
            return Optional.empty();
        }
    }

    @Override
    public SectionWriter create(Subgame subgame) throws IOException {
        return new TableFileWriter(folder, subgame.name(), () -> refresh(subgame));
    }

    @Override
    public void discard(Table damaged) {
        open.replaceAll((subgame, tables) -> {
            Map<Path, Table> sound = new LinkedHashMap<>();
            tables.forEach((file, table) -> {
                if (table.equals(damaged)) {
                    folder.discard(file);
                } else {
                    sound.put(file, table);
                }
            });
            return sound;
        });
    }

    @Override
    public void clear() {
        open.clear();

        folder.clear();
    }

    void sweep() {
        folder.sweep();
    }

    long bytes() {
        return folder.bytes();
    }
}
