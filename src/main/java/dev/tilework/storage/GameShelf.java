package dev.tilework.storage;

import static java.util.Objects.requireNonNull;

import dev.tilework.format.journal.JournalText;
import dev.tilework.history.Bests;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.StoredGame;
import dev.tilework.history.Summary;
import dev.tilework.problem.Code;
import dev.tilework.problem.Problem;
import dev.tilework.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.time.LocalDate;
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
    private final DataFolder folder;
    private final Archive archive;
    private final DiskWriter writer;
    private final BestsFile bestsFile;
    private final JournalLoader loader;
    private final KeyValueFile slotFile;
    private final TextFile indexFile;
    private final AtomicInteger serial =
            new AtomicInteger(ThreadLocalRandom.current().nextInt());

    /** Journals in a slot stay in memory, and so do others until the disk is known to have them. */
    private final Map<String, Journal<?>> open = new ConcurrentHashMap<>();

    private Slots slots;

    GameShelf(DataFolder folder, DiskWriter writer, StorageEvents events) {
        this.folder = folder;
        this.writer = writer;
        archive = new Archive(folder);
        indexFile = new TextFile(folder.index());
        KeyValues found = archive.readSlots();
        slotFile = new KeyValueFile(folder.current(), found, folder, writer, events);
        slots = archive.slots(found);
        if (found.state() == KeyValues.State.DAMAGED) {
            slotFile.save(slots.ids());
        }
        bestsFile = new BestsFile(folder, archive, writer, events);
        loader = new JournalLoader(folder, writer, events, this::keep);
    }

    public Bests bests() {
        return bestsFile.bests();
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
        bestsFile.count(List.of(journal.summary()));
    }

    /** Makes this the game last played and its slot's game in progress. The one that it displaces stays stored. */
    public synchronized void play(Journal<?> journal) {
        Summary game = journal.summary();
        keep(journal);
        displacedBy(journal).map(open::get).ifPresent(this::dropIfUntouched);
        change(slots.playing(game));
    }

    /** Returns the id of the game that playing this one would push out of its slot. */
    public synchronized Optional<String> displacedBy(Journal<?> journal) {
        return slots.idIn(Slots.nameOf(journal.summary())).filter(id -> !id.equals(journal.id()));
    }

    /** Files the game of Snake away before the next has begun. */
    public synchronized void leaveSnake() {
        change(slots.emptying(Slots.SNAKE));
    }

    public synchronized boolean snakeWasLast() {
        return slots.idIn(Slots.LAST).isPresent() && !slots.idIn(Slots.LAST).equals(slots.idIn(Slots.LAST_TILES));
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

    /** Reads the disk. Returns the day's unfinished attempt, even if another day's game has taken the slot since. */
    public Optional<Journal<GameRecord>> daily(LocalDate date) {
        Predicate<Summary> running = game -> game instanceof Summary.Tiles tiles
                && tiles.origin() instanceof Origin.Daily daily
                && daily.date().equals(date)
                && !game.finished();
        Optional<Journal<GameRecord>> kept =
                inSlot(Slots.DAILY, GameRecord.class).filter(journal -> running.test(journal.summary()));
        if (kept.isPresent() || !bests().attemptedDaily(date)) {
            return kept;
        }
        return list().games().stream()
                .filter(running)
                .findFirst()
                .flatMap(game -> open(game.id()))
                .flatMap(journal -> journal.as(GameRecord.class));
    }

    /** Reads the disk. There is only ever one journal in memory for a game. */
    public Optional<Journal<?>> open(String id) {
        Journal<?> known = open.get(id);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<Journal<?>> loaded = loader.load(id);
        loaded.ifPresent(journal -> bestsFile.count(List.of(journal.summary())));
        return loaded.map(journal -> open.computeIfAbsent(id, unused -> journal));
    }

    /** Waits for the disk, then lets go of the games that it has and that are in no slot. */
    public void releaseFiled() {
        List<String> idle = idleIds();
        if (writer.flush()) {
            idle.stream().filter(idleIds()::contains).forEach(open::remove);
        }
    }

    /** Reads the disk. Games that a failing disk does not have yet are listed too. */
    public Listing list() {
        releaseFiled();
        Listing listing = archive.list();
        listing.freshIndex().ifPresent(text -> {
            indexFile.replace(text);
            writer.submit(indexFile);
            bestsFile.count(listing.games());
        });
        return listing.with(open.values().stream().map(Journal::summary).toList());
    }

    /** Reads the disk. The file is moved aside, from where {@link #restore} brings it back. */
    public void delete(String id) throws Refusal {
        if (!writer.flush() && open.containsKey(id)) {
            throw new Refusal(Code.DELETE_WHILE_UNSAVED);
        }
        move(folder.game(id), folder.deletedGame(id));
        open.remove(id);
        synchronized (this) {
            change(slots.without(id));
        }
    }

    /** Reads the disk. */
    public Optional<Journal<?>> restore(String id) throws Refusal {
        move(folder.deletedGame(id), folder.game(id));
        Optional<Journal<?>> restored = open(id);
        synchronized (this) {
            restored.ifPresent(journal -> change(slots.refilling(journal.summary())));
        }
        return restored;
    }

    private <T extends StoredGame> Journal<T> draft(T record, String text) {
        String id = idFor(record.started());
        TextFile file = new TextFile(folder.game(id));
        file.replace(text);
        return new Journal<>(id, record, file, this::keep);
    }

    private String idFor(Instant started) {
        String day = LocalDate.ofEpochDay(Math.floorDiv(started.getEpochSecond(), 86_400))
                .toString()
                .replaceAll("\\D", "");
        return day + "-" + HexFormat.of().toHexDigits(serial.getAndIncrement());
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
        Optional<String> id;
        synchronized (this) {
            id = slots.idIn(slot);
        }
        return id.flatMap(this::open).flatMap(journal -> journal.as(kind));
    }

    private synchronized List<String> idleIds() {
        return open.keySet().stream()
                .filter(id -> !slots.ids().containsValue(id))
                .toList();
    }

    private void change(Slots changed) {
        if (!changed.ids().equals(slots.ids())) {
            slots = changed;
            slotFile.save(changed.ids());
        }
    }

    private static void move(Path from, Path to) throws Refusal {
        try {
            Files.createDirectories(requireNonNull(to.getParent()));
            Files.move(from, to, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException e) {
            throw new Refusal(Code.CANNOT_MOVE, from, Problem.reason(e));
        }
    }
}
