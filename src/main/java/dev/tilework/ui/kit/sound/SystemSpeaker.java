package dev.tilework.ui.kit.sound;

import dev.tilework.job.Daemons;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Plays cues on the system's audio device. A cue starts a thread that opens a line, and both end after a few seconds
 * of silence. Without a device, cues are dropped.
 */
public final class SystemSpeaker implements Speaker {
    /** Opening a line can take longer than a slide lasts, so it stays open between the moves of a game. */
    static final int LINGER_MILLIS = 4000;

    /** How long a missing device is left alone. Headphones that are plugged in later are still found. */
    static final Duration RETRY_AFTER = Duration.ofSeconds(30);

    private static final int BLOCK_SAMPLES = 256;
    private static final int MOST_WAITING = 4;

    private record Request(Cue cue, double volume) {}

    private final DoubleSupplier volume;
    private final Supplier<AudioDevice> device;
    private final Executor thread;
    private final LongSupplier nanoClock;
    private final Queue<Request> waiting = new ArrayDeque<>();
    private boolean playing;
    private long nextAttempt;

    /** The volume runs from 0, which is silent and loads nothing, to 1. It is read on the thread that plays a cue. */
    public SystemSpeaker(DoubleSupplier volume) {
        this(volume, () -> new DefaultAudioDevice(), SystemSpeaker::startThread, System::nanoTime);
    }

    SystemSpeaker(DoubleSupplier volume, Supplier<AudioDevice> device, Executor thread, LongSupplier nanoClock) {
        this.volume = volume;
        this.device = device;
        this.thread = thread;
        this.nanoClock = nanoClock;
        nextAttempt = nanoClock.getAsLong();
    }

    @Override
    public void play(Cue cue) {
        double level = Math.min(1, volume.getAsDouble());
        if (level > 0) {
            request(new Request(cue, level));
        }
    }

    private synchronized void request(Request request) {
        if (nanoClock.getAsLong() - nextAttempt < 0) {
            return;
        }
        if (waiting.size() == MOST_WAITING) {
            waiting.remove();
        }
        waiting.add(request);
        startIfNeeded();
    }

    private synchronized void startIfNeeded() {
        if (!playing && !waiting.isEmpty()) {
            playing = true;
            thread.execute(this::playUntilSilent);
        }
    }

    private void playUntilSilent() {
        boolean deviceWorks = false;
        try {
            Optional<AudioDevice.Line> line = device.get().open();
            deviceWorks = line.isPresent() && feed(line.get());
        } finally {
            finish(deviceWorks);
        }
    }

    private boolean feed(AudioDevice.Line line) {
        Mixer mixer = new Mixer();
        byte[] block = new byte[BLOCK_SAMPLES * Short.BYTES];
        try (line) {
            do {
                startWaiting(mixer);
                mixer.fill(block);
                if (!line.write(block)) {
                    return false;
                }
            } while (!mixer.silentFor(LINGER_MILLIS));
            return true;
        }
    }

    private void startWaiting(Mixer mixer) {
        for (Optional<Request> next = take(); next.isPresent(); next = take()) {
            mixer.start(next.get().cue(), next.get().volume());
        }
    }

    private synchronized Optional<Request> take() {
        return Optional.ofNullable(waiting.poll());
    }

    private synchronized void finish(boolean deviceWorks) {
        playing = false;
        if (!deviceWorks) {
            waiting.clear();
            nextAttempt = nanoClock.getAsLong() + RETRY_AFTER.toNanos();
        }
        startIfNeeded();
    }

    private static void startThread(Runnable work) {
        Daemons.named("tilework-sound").newThread(work).start();
    }
}
