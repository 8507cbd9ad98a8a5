package dev.tilework.coach.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TablebaseTest {
    private static final long CAP = 50_000_000;
    private static final ExactPosition POSITION = endgame(Rules.CLASSIC);

    @TempDir
    private Path folder;

    @Test
    void touchesNoFileUntilItSolves() {
        Tablebase tablebase = new Tablebase(folder.resolve("cache"), CAP);

        assertThat(tablebase.lookUp(POSITION)).isEmpty();
        assertThat(tablebase.bytes()).isZero();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aSecondProcessUsesTheFirstOnesTable() {
        Tablebase second = new Tablebase(folder, CAP);
        assertThat(second.lookUp(POSITION)).isEmpty();
        Map<Direction, Double> values = solve(new Tablebase(folder, CAP), POSITION);

        assertThat(second.solve(POSITION, share -> false)).contains(values);
        assertThat(new Tablebase(folder, CAP).lookUp(POSITION)).contains(values);
    }

    @Test
    void aDamagedTableGivesTheRightFigureOrNone() throws IOException {
        Map<Direction, Double> values = solve(new Tablebase(folder, CAP), POSITION);
        Path table = files().get(0);
        byte[] whole = Files.readAllBytes(table);
        int unanswered = 0;
        for (int trial = 0; trial < 40; trial++) {
            byte[] damaged = whole.clone();
            Arrays.fill(damaged, whole.length * trial / 40, whole.length * (trial + 1) / 40, (byte) 0x55);
            Optional<Map<Direction, Double>> answer = lookUpIn(damaged, table, "smudged" + trial);

            assertThat(answer).isIn(Optional.empty(), Optional.of(values));
            unanswered += answer.isEmpty() ? 1 : 0;
        }

        assertThat(unanswered).isGreaterThanOrEqualTo(3);
    }

    @Test
    void aTornTableIsSolvedAgain() throws IOException {
        Map<Direction, Double> values = solve(new Tablebase(folder, CAP), POSITION);
        Path table = files().get(0);
        byte[] whole = Files.readAllBytes(table);

        for (int length : List.of(0, 5, whole.length / 2, whole.length - 1)) {
            assertThat(lookUpIn(Arrays.copyOf(whole, length), table, "torn" + length))
                    .isEmpty();
        }
        assertThat(solve(new Tablebase(folder.resolve("torn5"), CAP), POSITION)).isEqualTo(values);
    }

    @Test
    void aTableThatIsShortenedWhileInUseIsSolvedAgain() throws IOException {
        Tablebase tablebase = new Tablebase(folder, CAP);
        Map<Direction, Double> values = solve(tablebase, POSITION);
        Files.write(files().get(0), new byte[0]);

        assertThat(tablebase.lookUp(POSITION)).isEmpty();
        assertThat(solve(tablebase, POSITION)).isEqualTo(values);
    }

    @Test
    void aTableThatWasSolvedWithACutOffIsNotBelieved() throws IOException {
        ExactPosition untidy = ExactPosition.endgame(
                        Board.parse("8192 4096 2048 1024/64 128 256 512/8 0 64 32/2 2 2 2"), Rules.CLASSIC, 128)
                .orElseThrow();
        Plan cutOff = new Plan(untidy.subgame(), untidy.board(), untidy.sum(), 128 + 96, Plan.NO_CEILINGS);
        try (SectionWriter table =
                new TableFileWriter(new TableFolder(folder, CAP, Files::delete), untidy.game(), () -> {})) {
            new Solver(cutOff, new PackedBoard(), table).run(Progress.UNWATCHED);
            table.finish();
        }

        assertThat(new Tablebase(folder, CAP).lookUp(untidy)).isEmpty();
        assertThat(files()).isEmpty();
    }

    @Test
    void aTableUnderAnotherEndgamesNameIsNotBelieved() throws IOException {
        solve(new Tablebase(folder, CAP), endgame(Rules.EVEN));
        Path table = files().get(0);
        Path renamed = Path.of(
                table.getFileName().toString().replace(endgame(Rules.EVEN).game(), POSITION.game()));

        assertThat(lookUpIn(Files.readAllBytes(table), renamed, "renamed")).isEmpty();
    }

    @Test
    void aStoppedSolveLeavesNothing() throws IOException {
        Tablebase tablebase = new Tablebase(folder, CAP);

        assertThat(tablebase.solve(POSITION, share -> share < 0.2)).isEmpty();
        assertThat(tablebase.solve(POSITION, share -> share < 0.8)).isEmpty();
        assertThat(tablebase.lookUp(POSITION)).isEmpty();
        assertThat(files()).isEmpty();
    }

    @Test
    void whatAKilledProcessLeftIsSweptAndOtherFilesAreNot() throws IOException {
        Path draft = Files.writeString(folder.resolve(POSITION.game() + ".2000000001.ab.draft"), "half a table");
        Path other = Files.writeString(folder.resolve("notes.table"), "not ours");
        Tablebase tablebase = new Tablebase(folder, CAP);
        solve(tablebase, POSITION);
        tablebase.clear();

        assertThat(draft).doesNotExist();
        assertThat(other).exists();
    }

    @Test
    void aDraftIsCountedAndSweptOnceItsWriterIsGoneThoughAnotherProcessHasItsNumber() throws IOException {
        String ours = POSITION.game() + "." + ProcessHandle.current().pid();
        Path beingWritten = Files.writeString(folder.resolve(ours + ".ab.draft"), "growing");
        Path old = Files.writeString(folder.resolve(ours + ".cd.draft"), "12345");
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        Tablebase tablebase = new Tablebase(folder, CAP);

        assertThat(tablebase.bytes()).isEqualTo(5);
        tablebase.sweep();
        assertThat(files()).containsExactly(beingWritten);
    }

    @Test
    void withNoRoomOnDiskTheAnswerComesFromMemory() throws IOException {
        Map<Direction, Double> values = solve(new Tablebase(), POSITION);
        Path notAFolder = Files.writeString(folder.resolve("file"), "");

        assertThat(solve(new Tablebase(notAFolder, CAP), POSITION)).isEqualTo(values);
        assertThat(solve(new Tablebase(folder, 10_000), POSITION)).isEqualTo(values);
        assertThat(files()).containsExactly(notAFolder);
    }

    @Test
    void withNoRoomAnywhereASolveFailsWithTheFoldersReason() throws IOException {
        TableFolder blocked = new TableFolder(Files.writeString(folder.resolve("file"), ""), CAP, Files::delete);
        Tablebase tablebase = new Tablebase(Optional.of(new DiskStore(blocked)), 10_000);

        assertThat(tablebase.solve(POSITION, Progress.UNWATCHED)).isEmpty();
        assertThatThrownBy(() -> tablebase.solveOrFail(POSITION, Progress.UNWATCHED))
                .isInstanceOf(FileAlreadyExistsException.class);
    }

    @Test
    void theTableUsedLongestAgoMakesWay(@TempDir Path elsewhere) throws IOException {
        Tablebase first = new Tablebase(elsewhere, CAP);
        solve(first, endgame(Rules.EVEN));
        long cap = first.bytes() * 5 / 2;

        try (Stream<Path> solved = Files.list(elsewhere)) {
            Path table = solved.findFirst().orElseThrow();
            Path copy = Files.copy(table, folder.resolve(table.getFileName()));
            Files.setLastModifiedTime(copy, FileTime.fromMillis(0));
        }
        Tablebase capped = new Tablebase(folder, cap);
        solve(capped, endgame(Rules.MEADOW));
        solve(capped, POSITION);

        Tablebase later = new Tablebase(folder, cap);
        assertThat(later.bytes()).isLessThanOrEqualTo(cap);
        assertThat(later.lookUp(endgame(Rules.EVEN))).isEmpty();
        assertThat(later.lookUp(POSITION)).isPresent();
    }

    @Test
    void aTableThatCannotBeDeletedIsHiddenUntilItCan() throws IOException {
        AtomicBoolean inUse = new AtomicBoolean(true);
        TableFolder likeWindows = new TableFolder(folder, CAP, file -> {
            if (inUse.get() && file.toString().endsWith(".table")) {
                throw new IOException("in use");
            }
            Files.deleteIfExists(file);
        });
        Tablebase tablebase = new Tablebase(Optional.of(new DiskStore(likeWindows)), 0);
        Map<Direction, Double> values = solve(tablebase, POSITION);
        Path stuck = files().get(0);
        tablebase.clear();

        assertThat(stuck).exists();
        assertThat(tablebase.bytes()).isZero();
        assertThat(new Tablebase(folder, CAP).lookUp(POSITION)).isEmpty();
        assertThat(solve(tablebase, POSITION)).isEqualTo(values);
        inUse.set(false);
        tablebase.clear();
        assertThat(new Tablebase(folder, CAP).bytes()).isZero();
    }

    @Test
    void whileOneThreadSolvesAnotherCanLookUpOrGiveUpWaiting() {
        Tablebase tablebase = new Tablebase(folder, CAP);
        List<Optional<Map<Direction, Double>>> meanwhile = new ArrayList<>();
        Progress askingMeanwhile = share -> {
            if (meanwhile.isEmpty()) {
                meanwhile.add(CompletableFuture.supplyAsync(() -> tablebase.lookUp(POSITION))
                        .join());
                meanwhile.add(CompletableFuture.supplyAsync(() -> tablebase.solve(POSITION, waited -> false))
                        .join());
            }
            return true;
        };

        assertThat(tablebase.solve(POSITION, askingMeanwhile)).isPresent();
        assertThat(meanwhile).containsExactly(Optional.empty(), Optional.empty());
    }

    private Optional<Map<Direction, Double>> lookUpIn(byte[] content, Path named, String newFolder) throws IOException {
        Path cache = Files.createDirectory(folder.resolve(newFolder));
        Files.write(cache.resolve(named.getFileName()), content);
        return new Tablebase(cache, CAP).lookUp(POSITION);
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    private static ExactPosition endgame(Rules rules) {
        return ExactPosition.endgame(Board.parse("8192 4096 2048 1024/64 128 256 512/32 4 2 0/2 0 0 2"), rules, 32)
                .orElseThrow();
    }

    private static Map<Direction, Double> solve(Tablebase tablebase, ExactPosition position) {
        return tablebase.solve(position, Progress.UNWATCHED).orElseThrow();
    }
}
