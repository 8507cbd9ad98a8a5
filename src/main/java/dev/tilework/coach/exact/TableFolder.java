package dev.tilework.coach.exact;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names and sizes of the files in the cache folder, which other processes may be using too.
 *
 * <p>Windows neither replaces nor deletes a file that is open. So every table has a name that no other will have, and
 * one that cannot be deleted gets a marker beside it, which hides it until a later sweep succeeds.
 */
final class TableFolder {
    private static final String TABLE = ".table";
    private static final String DRAFT = ".draft";
    private static final String DISCARDED = ".discarded";

    /** The subgame, the process that wrote the file, a random number, and the kind of file. */
    private static final Pattern NAME =
            Pattern.compile("([\\w-]+)\\.(\\d{1,18})\\.\\p{XDigit}+(\\.table|\\.draft|\\.table\\.discarded)");

    /** A growing table asks for room in steps of this share of the cap. */
    private static final int STEPS_TO_CAP = 64;

    private static final long COARSEST_FILE_TIME_MILLIS = 2000;

    /** Deletes a file if it exists. Tests stand in for systems that refuse. */
    @FunctionalInterface
    interface Deleter {
        void delete(Path file) throws IOException;
    }

    private final Path folder;
    private final long cap;
    private final Deleter deleter;

    TableFolder(Path folder, long cap, Deleter deleter) {
        this.folder = folder;
        this.cap = cap;
        this.deleter = deleter;
    }

    List<Path> tablesOf(String subgame) {
        return tables().filter(file -> name(file).startsWith(subgame + ".")).toList();
    }

    /** Returns the size of what clearing would delete: the tables that can be used, and abandoned drafts. */
    long bytes() {
        return Stream.concat(tables(), files().stream().filter(TableFolder::isAbandoned))
                .mapToLong(TableFolder::size)
                .sum();
    }

    /** Names a draft, which goes when the process ends in any way but a kill. */
    Path newDraft(String subgame) throws IOException {
        Files.createDirectories(folder);
        sweep();
        String unique = Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
        Path draft = folder.resolve(subgame + "." + ProcessHandle.current().pid() + "." + unique + DRAFT);
        draft.toFile().deleteOnExit();
        return draft;
    }

    void publish(Path draft) throws IOException {
        Files.move(draft, draft.resolveSibling(name(draft).replace(DRAFT, TABLE)), StandardCopyOption.ATOMIC_MOVE);
    }

    /**
     * Discards the tables that were used longest ago until a draft can grow to this size, and returns how far it may
     * grow before it asks again.
     */
    long makeRoom(Path draft, long needed) throws IOException {
        long wanted = Math.min(cap - 1, needed + cap / STEPS_TO_CAP);
        Iterator<Path> oldestFirst =
                tables().sorted(Comparator.comparingLong(TableFolder::lastUsed)).iterator();
        while (needed <= wanted && bytesBeside(draft) + wanted > cap && oldestFirst.hasNext()) {
            discard(oldestFirst.next());
        }
        long room = Math.min(wanted, cap - bytesBeside(draft));
        if (room < needed) {
            throw new IOException("The cache has no room for " + needed + " bytes");
        }
        return room;
    }

    private long bytesBeside(Path draft) {
        return files().stream()
                .filter(file -> !file.equals(draft))
                .mapToLong(TableFolder::size)
                .sum();
    }

    void noteUse(Path table) {
        // Where the folder is read-only, nothing will be evicted from it either.
        boolean unused = table.toFile().setLastModified(System.currentTimeMillis());
    }

    void discard(Path table) {
        if (!deleted(table)) {
            try {
                Files.write(marker(table), new byte[0]);
            } catch (IOException readOnly) {
                // The table stays. If it is damaged, its checksums will say so again.
            }
        }
    }

    void clear() {
        sweep();
        tables().forEach(this::discard);
    }

    /** Deletes the drafts of processes that were killed, and the tables that could not be deleted before. */
    void sweep() {
        for (Path file : files()) {
            if (isAbandoned(file)) {
                deleted(file);
            } else if (name(file).endsWith(DISCARDED)
                    && deleted(file.resolveSibling(name(file).replace(DISCARDED, "")))) {
                deleted(file);
            }
        }
    }

    /** A process that started after the draft was last written has only been given its writer's number. */
    private static boolean isAbandoned(Path file) {
        Matcher parts = NAME.matcher(name(file));
        return name(file).endsWith(DRAFT)
                && parts.matches()
                && ProcessHandle.of(Long.parseLong(parts.group(2)))
                        .map(process -> process.info().startInstant().orElse(Instant.EPOCH))
                        .filter(start -> start.toEpochMilli() <= lastUsed(file) + COARSEST_FILE_TIME_MILLIS)
                        .isEmpty();
    }

    private boolean deleted(Path file) {
        try {
            deleter.delete(file);
            return true;
        } catch (IOException inUse) {
            return false;
        }
    }

    private Stream<Path> tables() {
        Set<Path> files = Set.copyOf(files());
        return files.stream()
                .filter(file -> name(file).endsWith(TABLE) && !files.contains(marker(file)))
                .sorted();
    }

    /** Lists our own files, and leaves any others alone. */
    private List<Path> files() {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> NAME.matcher(name(file)).matches()).toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }

    private static Path marker(Path table) {
        return table.resolveSibling(name(table) + DISCARDED);
    }

    private static String name(Path file) {
        return file.getFileName().toString();
    }

    private static long size(Path file) {
        return file.toFile().length();
    }

    private static long lastUsed(Path file) {
        return file.toFile().lastModified();
    }
}
