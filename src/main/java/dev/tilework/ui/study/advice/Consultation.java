package dev.tilework.ui.study.advice;

import dev.tilework.coach.Coach;
import dev.tilework.job.Progress;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Worker;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/**
 * A screen's line to the coach. Questions are answered one at a time and in order, each is worked out only once, and
 * one is dropped, even half done, when no ticket for it stands.
 */
public final class Consultation {
    private static final int ANSWERS_KEPT = 64;

    private final Supplier<Coach> coach;
    private final Worker worker;
    private final Queue<Asked<?>> waiting = new ConcurrentLinkedQueue<>();
    private final Map<Question<?>, Optional<?>> known = new LinkedHashMap<>();
    private final ReadOnlyObjectWrapper<Double> share = new ReadOnlyObjectWrapper<>(0.0);
    private boolean busy;

    private record Asked<T>(LatestRequest.Ticket ticket, Question<T> question, Consumer<Optional<T>> then) {
        @SuppressWarnings("unchecked") // An answer is filed under the question that gave it.
        void answer(Optional<?> answer) {
            ticket.guard(() -> then.accept((Optional<T>) answer)).run();
        }
    }

    public Consultation(Supplier<Coach> coach, Worker worker) {
        this.coach = coach;
        this.worker = worker;
    }

    /** Returns how far the present question has come, from 0 to 1. */
    public ReadOnlyObjectProperty<Double> share() {
        return share.getReadOnlyProperty();
    }

    /** A question that fails is reported, and answered as if the coach knew nothing. */
    public <T> void ask(LatestRequest.Ticket ticket, Question<T> question, Consumer<Optional<T>> then) {
        waiting.add(new Asked<>(ticket, question, then));
        goOn();
    }

    /** Drops the answers so far, as when a solve has made better ones possible. */
    public void forget() {
        known.clear();
    }

    private void goOn() {
        while (!busy && !waiting.isEmpty()) {
            Asked<?> next = waiting.element();
            if (next.ticket().stands() && !known.containsKey(next.question())) {
                put(next.question());
            } else {
                waiting.remove().answer(known.getOrDefault(next.question(), Optional.empty()));
            }
        }
    }

    private void put(Question<?> question) {
        busy = true;
        share.set(0.0);
        Coach asked = coach.get();
        AtomicBoolean dropped = new AtomicBoolean();
        DoublePredicate wanted = worker.progress(() -> isWanted(question), share::set);
        Progress progress = done -> {
            dropped.compareAndSet(false, !wanted.test(done));
            return !dropped.get();
        };
        worker.<Optional<?>>run(
                LatestRequest.Ticket.ALWAYS,
                () -> progress.advance(0) ? question.put(asked, progress) : Optional.empty(),
                answer -> {
                    if (!dropped.get()) {
                        remember(question, answer);
                    }
                    busy = false;
                    goOn();
                },
                () -> {
                    busy = false;
                    waiting.remove().answer(Optional.empty());
                    goOn();
                });
    }

    private boolean isWanted(Question<?> question) {
        for (Asked<?> asked : waiting) {
            if (asked.ticket().stands() && asked.question().equals(question)) {
                return true;
            }
        }
        return false;
    }

    private void remember(Question<?> question, Optional<?> answer) {
        if (known.size() == ANSWERS_KEPT) {
            known.remove(known.keySet().iterator().next());
        }
        known.put(question, answer);
    }
}
