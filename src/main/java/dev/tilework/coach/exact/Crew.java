package dev.tilework.coach.exact;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Shares a layer's boards among all cores. Each worker marks a row of bits of its own, so none waits for another. */
final class Crew {
    /** Below this many boards, waking other threads costs more than it saves. */
    private static final int FEWEST_SHARED = 2000;

    /** Does something with some of a layer's boards, of which the first has this index in it. */
    @FunctionalInterface
    interface Job {
        void run(long[] boards, int count, int firstIndex, long[] marks);
    }

    private final long[][] boards;
    private final long[][] marks;

    Crew(int mostRanks) {
        int workers = Runtime.getRuntime().availableProcessors();
        boards = new long[workers][Layer.CHUNK_BOARDS];
        marks = new long[workers][Layer.wordsFor(mostRanks)];
    }

    long[][] marks() {
        return marks;
    }

    void run(Layer layer, Job job) {
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, layer.size() < FEWEST_SHARED ? 1 : marks.length)
                .parallel()
                .forEach(worker -> {
                    for (int chunk = next.getAndIncrement(); chunk < layer.chunks(); chunk = next.getAndIncrement()) {
                        int first = layer.boardsBefore(chunk);
                        if (layer.boardsBefore(chunk + 1) > first) {
                            job.run(boards[worker], layer.unpack(chunk, boards[worker]), first, marks[worker]);
                        }
                    }
                });
    }
}
