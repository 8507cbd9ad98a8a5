package dev.tilework.coach.network;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Writes the form that {@link Digest} reads. */
final class DigestWriter {
    private DigestWriter() {}

    static void write(Formation formation, Map<Long, Double> chances, OutputStream out) throws IOException {
        SortedMap<Long, Integer> steps = new TreeMap<>();
        chances.forEach((board, chance) ->
                steps.put(Digest.key(board, formation.walls()), (int) Math.round(Digest.STEPS * chance)));
        ByteArrayOutputStream keys = new ByteArrayOutputStream();
        ByteArrayOutputStream values = new ByteArrayOutputStream();
        VarintWriter.write(steps.size(), keys);
        Map.Entry<Long, Integer> previous = Map.entry(0L, 0);
        for (Map.Entry<Long, Integer> board : steps.entrySet()) {
            VarintWriter.write(board.getKey() - previous.getKey(), keys);
            VarintWriter.writeSigned(board.getValue() - previous.getValue(), values);
            previous = board;
        }
        try (OutputStream packed = new GZIPOutputStream(out)) {
            keys.writeTo(packed);
            values.writeTo(packed);
        }
    }
}
