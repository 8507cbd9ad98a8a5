package dev.tilework.coach.review;

import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.board.Directions;
import dev.tilework.grid.Direction;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A game's verdicts as rows of bytes, since a game may have millions. */
final class VerdictTable {
    private static final int DIRECTION_BYTES = Byte.BYTES + Float.BYTES + 2 * Character.BYTES;
    private static final int HEAD_BYTES = Character.BYTES + 4 * Byte.BYTES;
    static final int ROW_BYTES = HEAD_BYTES + Directions.COUNT * DIRECTION_BYTES;

    /** Shares and chances are kept in steps of one over this. Every grade starts on a step, so none changes. */
    private static final double STEPS = 50_000;

    /** Is added to the tag of a move that is warned of. */
    private static final int WARNED = 64;

    /** Keeps a share that lies on a step from falling to the one below. */
    private static final double ROUNDING = 1e-9;

    private static final char NO_SHARE = Character.MAX_VALUE;
    private static final List<Advice.Unit> UNITS = List.of(Advice.Unit.values());
    private static final List<Class<? extends Outlook>> KINDS = List.of(
            Outlook.ExactPoints.class,
            Outlook.ExactChance.class,
            Outlook.EstimatedChance.class,
            Outlook.Unsure.class,
            Outlook.LosesByForce.class,
            Outlook.WinsRace.class,
            Outlook.OwnChance.class);

    private final byte[] rows;

    VerdictTable(byte[] rows) {
        this.rows = rows;
    }

    static VerdictTable forMoves(int moves) {
        return new VerdictTable(new byte[moves * ROW_BYTES]);
    }

    int moves() {
        return rows.length / ROW_BYTES;
    }

    void writeTo(OutputStream out) throws IOException {
        out.write(rows);
    }

    void put(int move, Verdict verdict, double level) {
        Advice advice = verdict.advice();
        long goal = 1;
        long tile = 1;
        for (RatedMove rated : advice.moves()) {
            if (rated.outlook() instanceof Outlook.ExactChance exact) {
                goal = exact.goal();
                tile = exact.completes();
            } else if (rated.outlook() instanceof Outlook.EstimatedChance estimate) {
                tile = estimate.tile();
            } else if (rated.outlook() instanceof Outlook.OwnChance own) {
                tile = own.tile();
            }
        }
        ByteBuffer row = row(move)
                .putChar(steps(level))
                .put((byte) Directions.way(verdict.played()))
                .put((byte) UNITS.indexOf(advice.unit()))
                .put((byte) Long.numberOfTrailingZeros(goal))
                .put((byte) Long.numberOfTrailingZeros(tile));
        for (RatedMove rated : advice.moves()) {
            Double share = advice.sharesLost().get(rated.direction());
            int kind = 1 + KINDS.indexOf(rated.outlook().getClass());
            int warning = advice.warned().contains(rated.direction()) ? WARNED : 0;
            row.put((byte) (warning + kind * Directions.COUNT + Directions.way(rated.direction())))
                    .putFloat((float) rated.value())
                    .putChar(steps(chanceOf(rated.outlook())))
                    .putChar(share == null ? NO_SHARE : steps(share));
        }
    }

    double level(int move) {
        return row(move).getChar() / STEPS;
    }

    Verdict verdict(int move) {
        ByteBuffer row = row(move).position(Character.BYTES);
        Direction played = Directions.ALL.get(row.get());
        Advice.Unit unit = UNITS.get(row.get());
        long goal = 1L << row.get();
        long tile = 1L << row.get();
        List<RatedMove> moves = new ArrayList<>();
        Map<Direction, Double> shares = new EnumMap<>(Direction.class);
        Set<Direction> warned = EnumSet.noneOf(Direction.class);
        while (row.hasRemaining() && row.get(row.position()) != 0) {
            int tag = row.get();
            Direction direction = Directions.ALL.get(tag % Directions.COUNT);
            double value = row.getFloat();
            double chance = row.getChar() / STEPS;
            List<Outlook> byKind = List.of(
                    new Outlook.ExactPoints(value),
                    new Outlook.ExactChance(chance, goal, tile),
                    new Outlook.EstimatedChance(chance, tile),
                    new Outlook.Unsure(),
                    new Outlook.LosesByForce(),
                    new Outlook.WinsRace(),
                    new Outlook.OwnChance(Math.round(value * STEPS) / STEPS, tile));
            Outlook outlook = byKind.get(tag % WARNED / Directions.COUNT - 1);
            moves.add(
                    new RatedMove(direction, outlook instanceof Outlook.OwnChance own ? own.chance() : value, outlook));
            if (tag >= WARNED) {
                warned.add(direction);
            }
            char share = row.getChar();
            if (share != NO_SHARE) {
                shares.put(direction, share / STEPS);
            }
        }
        return new Verdict(played, new Advice(moves, unit, shares, warned));
    }

    private ByteBuffer row(int move) {
        return ByteBuffer.wrap(rows, move * ROW_BYTES, ROW_BYTES).slice();
    }

    private static char steps(double share) {
        return (char) (share * STEPS + ROUNDING);
    }

    private static double chanceOf(Outlook outlook) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return exact.chance();
        }
        return outlook instanceof Outlook.EstimatedChance estimate ? estimate.chance() : 0;
    }
}
