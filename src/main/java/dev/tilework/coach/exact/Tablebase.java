package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.job.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.Stream;

/** Answers positions exactly, from the tables that it has or by solving new ones. It is safe to share among threads. */
public final class Tablebase {
    public static final double QUICK_SECONDS = Plan.QUICK_SECONDS;

    private static final long MEMORY_LIMIT = 200L << 20;
    private static final long MILLIS_BETWEEN_CHECKS = 20;

    private record MoveKind(Size size, boolean chainsMerges) {}

    private final Optional<DiskStore> disk;

    /** In the order in which a solve tries them. */
    private final List<TableStore> stores;

    private final ConcurrentMap<MoveKind, PackedBoard> moves = new ConcurrentHashMap<>();
    private final ConcurrentMap<Subgame, Lock> solving = new ConcurrentHashMap<>();
    private final ConcurrentMap<Subgame, Boolean> quick = new ConcurrentHashMap<>();

    /** Keeps tables in a folder, within a cap; or in memory, whenever the folder fails. */
    public Tablebase(Path folder, long capBytes) {
        this(Optional.of(new DiskStore(new TableFolder(folder, capBytes, Files::deleteIfExists))), MEMORY_LIMIT);
    }

    /** Keeps tables in memory. */
    public Tablebase() {
        this(Optional.empty(), MEMORY_LIMIT);
    }

    Tablebase(Optional<DiskStore> disk, long memoryLimit) {
        this.disk = disk;
        stores = Stream.<TableStore>concat(disk.stream(), Stream.of(new MemoryStore(memoryLimit)))
                .toList();
    }

    /** Returns the value of each move that the position's game allows, if a table has them. It never waits for a solve. */
    public Optional<Map<Direction, Double>> lookUp(ExactPosition position) {
        for (TableStore store : stores) {
            for (Table table : store.tables(position.subgame())) {
                try {
                    Optional<Map<Direction, Double>> values = table.values(position, movesOf(position.subgame()));
                    if (values.isPresent()) {
                        return values;
                    }
                } catch (IOException damaged) {
                    store.discard(table);
                }
            }
        }
        return Optional.empty();
    }

    /** Does as {@link #solveOrFail}, for a caller that can do without: a solve that fails gives no result. */
    public Optional<Map<Direction, Double>> solve(ExactPosition position, Progress progress) {
        try {
            return solveOrFail(position, progress);
        } catch (IOException noRoom) {
            return Optional.empty();
        }
    }

    /**
     * Looks a position up, and solves it first if need be. The result is empty if the solve is stopped, or is too large
     * to try.
     *
     * @throws IOException if the table can be kept neither in the folder, whose failure this is, nor in memory
     */
    public Optional<Map<Direction, Double>> solveOrFail(ExactPosition position, Progress progress) throws IOException {
        Optional<Map<Direction, Double>> known = lookUp(position);
        if (known.isPresent()) {
            return known;
        }
        Lock lock = solving.computeIfAbsent(position.subgame(), subgame -> new ReentrantLock());
        if (!await(lock, progress)) {
            return Optional.empty();
        }
        try {
            return solveAlone(position, progress);
        } finally {
            lock.unlock();
        }
    }

    public Cost costToSolve(ExactPosition position) {
        return plansFor(position).findFirst().map(Plan::cost).orElse(Cost.NOTHING);
    }

    /** Returns whether one quick solve would answer a position's whole game. */
    public boolean isQuickAsAWhole(ExactPosition position) {
        return quick.computeIfAbsent(
                position.subgame(), subgame -> Plan.main(subgame).isQuick());
    }

    private Stream<Plan> plansFor(ExactPosition position) {
        return position.plans().stream().filter(plan -> !(plan.isMain() && hasMainTable(plan.subgame())));
    }

    /** Another thread's solve of the same game will most likely answer this position too. */
    private static boolean await(Lock lock, Progress progress) {
        try {
            while (!lock.tryLock(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS)) {
                if (!progress.advance(0)) {
                    return false;
                }
            }
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private Optional<Map<Direction, Double>> solveAlone(ExactPosition position, Progress progress) throws IOException {
        stores.forEach(store -> store.refresh(position.subgame()));
        Optional<Map<Direction, Double>> values = lookUp(position);
        for (Plan plan : plansFor(position).toList()) {
            if (values.isEmpty()) {
                if (plan.cost().equals(Cost.TOO_LARGE) || !carryOut(plan, progress)) {
                    return Optional.empty();
                }
                values = lookUp(position);
            }
        }
        return values;
    }

    private boolean hasMainTable(Subgame subgame) {
        return stores.stream().flatMap(store -> store.tables(subgame).stream()).anyMatch(Table::isMain);
    }

    private boolean carryOut(Plan plan, Progress progress) throws IOException {
        List<IOException> failures = new ArrayList<>();
        for (TableStore store : stores) {
            try (SectionWriter table = store.create(plan.subgame())) {
                boolean finished = new Solver(plan, movesOf(plan.subgame()), table).run(progress);
                if (finished) {
                    table.finish();
                }
                return finished;
            } catch (IOException noRoom) {
                if (Thread.currentThread().isInterrupted()) {
                    return false;
                }
                failures.add(noRoom);
            }
        }
        throw failures.get(0);
    }

    private PackedBoard movesOf(Subgame subgame) {
        return moves.computeIfAbsent(
                new MoveKind(subgame.size(), subgame.chainsMerges()),
                kind -> new PackedBoard(kind.size(), kind.chainsMerges()));
    }

    /** Deletes what killed processes left in the folder. */
    public void sweep() {
        disk.ifPresent(DiskStore::sweep);
    }

    /** Returns the size of the tables and abandoned drafts in the folder. */
    public long bytes() {
        return disk.map(DiskStore::bytes).orElse(0L);
    }

    public void clear() {
        stores.forEach(TableStore::clear);
    }
}
