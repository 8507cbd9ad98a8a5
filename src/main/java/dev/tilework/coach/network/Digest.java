package dev.tilework.coach.network;

import static java.util.Objects.requireNonNull;

import dev.tilework.coach.board.PackedBoard;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;

/**
 * The part of a formation's table that good play meets most: some half a million slid boards, each with its chance of
 * success. The table was solved with shortcuts, so in a block a chance is too low: by half a point on a tidy board, and more on others.
 *
 * <p>A file is a gzip stream of {@linkplain Varints varints}: how many boards there are; the distance of each board's
 * {@linkplain #key key} from the one before; and how far each board's chance is from the one before, in steps.
 */
final class Digest {
    static final int STEP_BITS = 14;
    static final int STEPS = (1 << STEP_BITS) - 1;

    /** A free cell is empty, or holds a tile from 2 to 256. */
    private static final int DIGITS = LargeTiles.SMALLEST;

    /** Usual chances are kept for each stretch of this much in the sum of the free tiles, in this many levels. */
    private static final int STRETCH = 8;

    private static final int STRETCHES = 80;
    private static final int LEVEL_BITS = 8;

    private final long walls;
    private final float[] usualChances = new float[STRETCHES];

    /** A hash table, whose every slot has a key plus one and then its chance, or 0. */
    private final long[] slots;

    private Digest(Formation formation, Varints numbers) {
        walls = formation.walls();
        long[] keys = new long[numbers.next()];
        for (int index = 0; index < keys.length; index++) {
            keys[index] = (index == 0 ? 0 : keys[index - 1]) + numbers.nextLong();
        }
        slots = new long[keys.length + keys.length / 2 + 1];
        int[][] levels = new int[STRETCHES][1 << LEVEL_BITS];
        int steps = 0;
        for (long key : keys) {
            steps += numbers.nextSigned();
            slots[slotOf(key)] = ((key + 1) << STEP_BITS) | steps;
            levels[stretchOf(sumOf(key))][steps >>> (STEP_BITS - LEVEL_BITS)]++;
        }
        for (int stretch = 0; stretch < STRETCHES; stretch++) {
            // A lower median comes of the many bad boards that play passes through, and not of a more dangerous
            // stretch.
            usualChances[stretch] = Math.max(
                    usualChances[Math.max(0, stretch - 1)], (float) median(levels[stretch]) / (1 << LEVEL_BITS));
        }
    }

    private static int sumOf(long key) {
        int sum = 0;
        for (long rest = key; rest != 0; rest /= DIGITS) {
            sum += (1 << (int) (rest % DIGITS)) & ~1;
        }
        return sum;
    }

    private static int stretchOf(int sum) {
        return Math.min(STRETCHES - 1, sum / STRETCH);
    }

    private static int median(int[] counts) {
        int above = Arrays.stream(counts).sum() / 2;
        int level = counts.length - 1;
        for (; above > counts[level]; level--) {
            above -= counts[level];
        }
        return level;
    }

    /** Returns the chance of a middling board whose free tiles add up to about this sum. */
    float usualChance(int sum) {
        return usualChances[stretchOf(sum)];
    }

    static Digest read(Formation formation, InputStream compressed) throws IOException {
        try (InputStream in = new GZIPInputStream(compressed, 1 << 16)) {
            return new Digest(formation, new Varints(in.readAllBytes()));
        }
    }

    static Digest shipped(Formation formation) {
        String name = formation.fileName();
        try (InputStream in = requireNonNull(Digest.class.getResourceAsStream(name), name)) {
            return read(formation, in);
        } catch (IOException e) {
            throw new UncheckedIOException(name, e);
        }
    }

    /** Reads a board's free cells as the digits of a number. Those beside the walls, which change least, come first. */
    static long key(long board, long walls) {
        long key = 0;
        for (long free = PackedBoard.LOW_BITS & ~walls; free != 0; free &= free - 1) {
            key = DIGITS * key + ((board >>> Long.numberOfTrailingZeros(free)) & 0xF);
        }
        return key;
    }

    /** Returns the chance of a slid board that lies as its formation is drawn, or NaN if the board is not here. */
    float chance(long upright) {
        long slot = slots[slotOf(key(upright, walls))];
        return slot == 0 ? Float.NaN : (float) (slot & STEPS) / STEPS;
    }

    private int slotOf(long key) {
        int slot = (int) ((((key * 0x9E3779B97F4A7C15L) >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
        while (slots[slot] != 0 && slots[slot] >>> STEP_BITS != key + 1) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }
}
