package dev.tilework.storage;

import dev.tilework.format.input.Limits;
import dev.tilework.format.journal.HeaderValues;
import dev.tilework.format.journal.JournalText;
import dev.tilework.history.Bests;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/**
 * The stored games of a folder that is open for writing. Methods that say they read the disk belong on a background
 * thread; the others return at once.
 */
public final class GameShelf {
    /** A journal is split before it passes the limits on input, so that every game can be exported and read back. */
    static final int LONGEST_JOURNAL = Limits.BYTES - 1024;

    private final OpenFolder folder;
    private final DiskWriter writer;
    private final int longestJournal;
    private final BestsFile bests;
    private final SlotsFile slots;
    private final Catalogue catalogue;
    private final Journal.Keeper keeper = new Keeper();
    private final AtomicInteger serial =
            new AtomicInteger(ThreadLocalRandom.current().nextInt());

    /** Journals in a slot stay in memory, and so do others until the disk is known to have them. */
    private final Map<String, Journal<?>> open = new ConcurrentHashMap<>();

    GameShelf(OpenFolder folder, int longestJournal) {
        this.folder = folder;
        this.longestJournal = longestJournal;
        writer = folder.writer();
        Archive archive = new Archive(folder.paths());
        boolean hasGames = Files.isDirectory(folder.paths().games());
        slots = new SlotsFile(folder, archive, hasGames);
        bests = new BestsFile(folder, hasGames);
        catalogue = new Catalogue(folder, archive, bests, slots);
        if (hasGames) {
            catalogue.rebuildIfNeeded();
        }
        writer.whenFolderIsRemade(() -> open.values().forEach(journal -> writer.submit(journal.file())));
    }

    public Bests bests() {
        return bests.bests();
    }

    /** Returns false from the loss of the bests' file until every stored game has been counted again. */
    public boolean knowsBests() {
        return bests.isComplete();
    }

    /**
     * Makes a journal for a game of 2048 that has nothing to redo. It is stored once it is kept, played or changed.
     * Its text takes time in proportion to its moves.
     */
    public Journal<GameRecord> draft(GameRecord record) {
        return draft(record, JournalText.journal(record));
    }

    public Journal<SnakeRecord> draft(SnakeRecord record) {
        return draft(record, JournalText.journal(record));
    }

    public void keep(Journal<?> journal) {
        open.putIfAbsent(journal.id(), journal);
        writer.submit(journal.file());
        bests.count(List.of(journal.summary()));
    }

    /** Makes this the game last played and its slot's game in progress. The one that it displaces stays stored. */
    public synchronized void play(Journal<?> journal) {
        keep(journal);
        displacedBy(journal).map(open::get).ifPresent(this::dropIfUntouched);
        if (slots.change(known -> known.playing(journal.summary()))) {
            // After a kill only the game last played is counted again at once, so the one before it is settled now.
            bests.saveNow();
        }
    }

    /** Returns the id of the game that playing this one would push out of its slot. */
    public Optional<String> displacedBy(Journal<?> journal) {
        return slots.slots().idIn(Slots.nameOf(journal.summary())).filter(id -> !id.equals(journal.id()));
    }

    /** Files the game of Snake away before the next has begun. */
    public void leaveSnake() {
        slots.change(known -> known.emptying(Slots.SNAKE));
        bests.saveNow();
    }

    public boolean snakeWasLast() {
        Slots now = slots.slots();
        return now.idIn(Slots.LAST).isPresent() && !now.idIn(Slots.LAST).equals(now.idIn(Slots.LAST_TILES));
    }

    /** Reads the disk. */
    public Optional<Journal<GameRecord>> lastPlayed() {
        return inSlot(Slots.LAST_TILES, GameRecord.class);
    }

    /** Reads the disk. */
    public Optional<Journal<GameRecord>> inProgress(Kind.Tiles kind) {
        return inSlot(kind.key(), GameRecord.class);
    }

    /** Reads the disk. */
    public Optional<Journal<SnakeRecord>> lastSnake() {
        return inSlot(Slots.SNAKE, SnakeRecord.class);
    }

    /**
     * Reads the disk. Returns the day's unfinished attempt, even if another day's game has taken the slot since.
     * Afterwards {@link #bests()} knows whether the day was attempted, even if their file was lost.
     */
    public Optional<Journal<GameRecord>> daily(LocalDate date) {
        Predicate<Summary> running = game -> game instanceof Summary.Tiles tiles
                && tiles.origin() instanceof Origin.Daily daily
                && daily.date().equals(date)
                && !game.finished();
        Optional<Journal<GameRecord>> kept =
                inSlot(Slots.DAILY, GameRecord.class).filter(journal -> running.test(journal.summary()));
        if (bests.isComplete() && (kept.isPresent() || !bests().attemptedDaily(date))) {
            return kept;
        }
        Optional<Summary> listed = list().games().stream().filter(running).findFirst();
        return kept.or(() -> listed.flatMap(game -> open(game.id())).flatMap(journal -> journal.as(GameRecord.class)));
    }

    /** Reads the disk. There is only ever one journal in memory for a game. */
    public Optional<Journal<?>> open(String id) {
        Journal<?> known = open.get(id);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<Journal<?>> loaded = new JournalLoader(folder.paths(), writer, folder.events(), keeper).load(id);
        loaded.ifPresent(journal -> bests.count(List.of(journal.summary())));
        return loaded.map(journal -> open.computeIfAbsent(id, unused -> journal));
    }

    /** Reads the disk. Returns the journal of an earlier import of the same moves, or else a draft. */
    public Journal<GameRecord> draftOnce(GameRecord imported) {
        return list().games().stream()
                .filter(game -> game instanceof Summary.Tiles tiles
                        && tiles.imported()
                        && game.moves() == imported.game().moves()
                        && game.score() == imported.game().score())
                .flatMap(game -> open(game.id()).flatMap(journal -> journal.as(GameRecord.class)).stream())
                .filter(journal -> journal.record().hasTheMovesOf(imported))
                .findFirst()
                .orElseGet(() -> draft(imported));
    }

    /** Waits for the disk, then lets go of the games that it has and that are in no slot. */
    public void releaseFiled() {
        writer.flush();
        synchronized (this) {
            Collection<String> inPlay = slots.slots().ids().values();
            open.values()
                    .removeIf(journal ->
                            !inPlay.contains(journal.id()) && journal.file().isWritten());
        }
    }

    /** Reads the disk. Games that a failing disk does not have yet are listed too. */
    public Listing list() {
        releaseFiled();
        return catalogue
                .list()
                .with(open.values().stream().map(Journal::summary).toList());
    }

    /** Reads the disk. The file is moved aside, from where {@link #restore} brings it back. A refusal changes nothing. */
    public void delete(String id) throws Refusal {
        if (unsaved().stream().anyMatch(journal -> journal.id().equals(id))) {
            throw new Refusal(Code.DELETE_WHILE_UNSAVED);
        }
        new Wastebasket(folder.paths()).put(id);
        open.remove(id);
        slots.change(known -> known.without(id));
    }

    /** Reads the disk. */
    public Optional<Journal<?>> restore(String id) throws Refusal {
        new Wastebasket(folder.paths()).takeBack(id);
        Optional<Journal<?>> restored = open(Disk.spellable(id));
        restored.ifPresent(journal -> slots.change(known -> known.refilling(journal.summary())));
        return restored;
    }

    /** Waits for the disk, and returns the games that it still lacks some of. */
    List<Journal<?>> unsaved() {
        return writer.flushPatiently()
                ? List.of()
                : open.values().stream()
                        .filter(journal -> !journal.file().isWritten())
                        .toList();
    }

    void close() {
        catalogue.close();
    }

    private <T extends StoredGame> Journal<T> draft(T record, String text) {
        String id = idFor(record.started());
        JournalFile file =
                new JournalFile(folder.paths().game(id), new StringBuilder(text), FileStamp.ABSENT, folder.events());
        return new Journal<>(id, record, file, keeper);
    }

    private String idFor(Instant started) {
        return HeaderValues.dayOf(started).toString().replace("-", "") + "-"
                + HexFormat.of().toHexDigits(serial.getAndIncrement());
    }

    /** A fresh deal that was never moved is no game, and would only clutter the library. */
    private void dropIfUntouched(Journal<?> journal) {
        if (journal.record() instanceof GameRecord record && record.untouched()) {
            open.remove(journal.id());
            journal.file().replace("");
            writer.submit(journal.file());
        }
    }

    private <T extends StoredGame> Optional<Journal<T>> inSlot(String slot, Class<T> kind) {
        return slots.slots().idIn(slot).flatMap(this::open).flatMap(journal -> journal.as(kind));
    }

    private final class Keeper implements Journal.Keeper {
        @Override
        public void changed(Journal<?> journal) {
            keep(journal);
        }

        @Override
        public boolean isFull(Journal<GameRecord> journal) {
            return journal.file().length() >= longestJournal
                    || journal.record().game().moves() >= Limits.MOVES;
        }

        @Override
        public void fileCopy(Journal<GameRecord> journal) {
            Path earlierPart = folder.paths().game(idFor(journal.record().started()));
            journal.file().keepFirst(new KeptCopy(earlierPart, journal.file().content()));
            folder.events()
                    .report(new StorageEvent.GameSplit(journal.record().game().moves()));
        }
    }
}
