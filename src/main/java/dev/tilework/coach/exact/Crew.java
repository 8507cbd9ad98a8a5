package dev.tilework.coach.exact;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Shares a layer's boards among all cores. Each worker marks a row of bits of its own, so none waits for another. */
final class Crew {
    /** Below this many boards, waking other threads costs more than it saves. */
    private static final int FEWEST_SHARED = 2000;

    private final List<Batch> batches;
    private final long[][] marks;

    Crew(int mostRanks) {
        batches = Stream.generate(() -> new Batch(mostRanks))
                .limit(Runtime.getRuntime().availableProcessors())
                .toList();
        marks = batches.stream().map(batch -> batch.marks).toArray(long[][]::new);
    }

    long[][] marks() {
        return marks;
    }

    void run(Layer layer, Consumer<Batch> job) {
        AtomicInteger next = new AtomicInteger();
        Consumer<Batch> work = batch -> {
            for (int chunk = next.getAndIncrement(); chunk < layer.chunks(); chunk = next.getAndIncrement()) {
                layer.unpack(chunk, batch);
                job.accept(batch);
            }
        };
        if (layer.size() < FEWEST_SHARED) {
            work.accept(batches.get(0));
        } else {
            batches.parallelStream().forEach(work);
        }
    }
}
