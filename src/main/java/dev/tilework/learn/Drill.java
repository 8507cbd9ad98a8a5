package dev.tilework.learn;

import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** An endgame that players train: a formation whose smallest tile is to be made again, beside itself. */
public enum Drill {
    TO_2048("0 0 0 0/0 0 0 0/0 0 32 64/1024 512 256 128"),
    TO_4096("0 0 0 0/0 0 0 0/0 0 64 128/2048 1024 512 256"),
    TO_8192("0 0 0 0/0 0 0 0/0 64 128 256/4096 2048 1024 512"),
    TO_16384("0 0 0 0/0 0 0 0/0 128 256 512/8192 4096 2048 1024"),
    BLOCK_TO_16384("0 0 0 0/128 0 0 0/256 512 1024 0/8192 4096 2048 0"),
    CORNER_ROW_TO_16384("0 0 0 0/0 0 0 0/512 256 128 0/8192 4096 2048 1024"),
    TO_32768("0 0 0 0/0 0 0 0/0 256 512 1024/16384 8192 4096 2048"),
    BLOCK_TO_32768("0 0 0 0/256 0 0 0/512 1024 2048 0/16384 8192 4096 0"),
    CORNER_ROW_TO_32768("0 0 0 0/0 0 0 0/1024 512 256 0/16384 8192 4096 2048"),
    TWO_ROWS_TO_32768("0 0 0 0/0 0 0 0/128 256 512 1024/16384 8192 4096 2048");

    private static final int SMALL_TILES = 5;
    private static final int SMALL_VALUES = 3;

    private final String drawing;

    Drill(String drawing) {
        this.drawing = drawing;
    }

    /** Returns the large tiles alone. */
    public Setup formation(Home home) {
        return Mirror.lay(new Setup(Rules.CLASSIC, Board.parse(drawing)), home);
    }

    public long goal() {
        return Board.parse(drawing).tiles().stream()
                .mapToLong(Tile::value)
                .min()
                .orElseThrow();
    }

    /** Scatters a few small tiles around the formation, so that there is a choice of moves that keep it. */
    public Setup start(Home home, long seed) {
        Setup formation = formation(home);
        Aim.Endgame aim = Aim.Endgame.on(formation.board(), goal());
        return LongStream.iterate(0, deal -> deal + 1)
                .mapToObj(deal -> scatter(formation, SplitMix.at(seed, deal)))
                .filter(start -> aim.safeMoves(start.board()).size() > 1)
                .findFirst()
                .orElseThrow();
    }

    private Setup scatter(Setup formation, long seed) {
        Size size = formation.board().size();
        Setup start = formation;
        long allowance = goal() / 2;
        for (int tile = 0; tile < SMALL_TILES; tile++) {
            Board board = start.board();
            List<Cell> empty = IntStream.range(0, size.cells())
                    .mapToObj(size::cellAt)
                    .filter(cell -> board.valueAt(cell) == 0)
                    .toList();
            long value = 2L << SplitMix.below(seed, 2L * tile, SMALL_VALUES);
            if (value <= allowance) {
                allowance -= value;
                start = start.with(empty.get(SplitMix.below(seed, 2L * tile + 1, empty.size())), value);
            }
        }
        return start;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
