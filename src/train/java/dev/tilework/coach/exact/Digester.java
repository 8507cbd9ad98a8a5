package dev.tilework.coach.exact;

import dev.tilework.coach.board.PackedBoard;
import dev.tilework.coach.network.Formation;
import dev.tilework.coach.network.LargeTiles;
import dev.tilework.dist.Tools;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Solves a formation to 512 in a passing folder, and keeps the boards that good play meets most. */
public final class Digester {
    /** No tile above 32 in the far row. That makes eleven free cells affordable, and costs a tidy block half a point. */
    private static final long CEILINGS = 0x5555_8888_FFFF_FFFFL;

    private Digester() {}

    /** Returns the chance of each slid board that is kept. */
    public static Map<Long, Double> digest(Formation formation) throws IOException {
        Endgame endgame =
                new Endgame(formation.walls(), formation.targets(), LargeTiles.SMALLEST, Rules.CLASSIC.chanceOfFour());
        // Play among five held tiles spreads over far more boards, and seldom needs to pile up as much.
        boolean roomy = Long.bitCount(endgame.freeCells()) > 10;
        Plan plan = new Plan(endgame, Subgame.NO_MOVE, 2, roomy ? 592 : 608, CEILINGS);
        Path folder = Files.createTempDirectory("tilework-digest");
        try {
            LayerFiles table = new LayerFiles(folder);
            new Solver(plan, new PackedBoard(), table).run(Progress.UNWATCHED);
            return new Traffic(plan, table, roomy ? 7e-6 : 3e-6).busiest();
        } finally {
            Tools.deleteTree(folder);
        }
    }
}
