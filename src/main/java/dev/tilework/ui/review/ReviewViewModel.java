package dev.tilework.ui.review;

import dev.tilework.coach.Knowledge;
import dev.tilework.coach.Review;
import dev.tilework.coach.Verdict;
import dev.tilework.record.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.History;
import dev.tilework.ui.game.Launcher;
import dev.tilework.ui.session.Assistance;
import dev.tilework.ui.state.Services;
import dev.tilework.ui.transfer.Exporter;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A stored game being watched, and the coach's review of it. */
public final class ReviewViewModel {
    private static final int PROGRESS_STEPS = 100;

    sealed interface Analysis {
        record NotStarted() implements Analysis {}

        record Running(double share) implements Analysis {}

        record Done(Review review) implements Analysis {}
    }

    final Services services;
    final Playback playback;
    final ObjectProperty<Analysis> analysis = new SimpleObjectProperty<>(new Analysis.NotStarted());

    private final Launcher launcher;
    private final Knowledge knowledge;
    private final Assistance assistance;
    private final AtomicInteger request = new AtomicInteger();
    private @Nullable History loaded;

    public ReviewViewModel(Services services, Launcher launcher, Knowledge knowledge) {
        this.services = services;
        this.launcher = launcher;
        this.knowledge = knowledge;
        assistance = new Assistance(services, launcher.openGame());
        playback = new Playback(services.workers().timer(), record().history());
    }

    GameRecord record() {
        return launcher.watched().get().record();
    }

    /** Returns the game in the viewer, which an import can change while the page is open. */
    ObservableValue<Journal<GameRecord>> watched() {
        return launcher.watched();
    }

    Optional<Review> review() {
        return analysis.get() instanceof Analysis.Done done ? Optional.of(done.review()) : Optional.empty();
    }

    /** Returns the verdict on the move that is about to be played from the board on show. */
    Optional<Verdict> verdict() {
        return review().filter(review -> playback.cursor() < review.moves())
                .map(review -> review.verdict(playback.cursor()));
    }

    void shown() {
        if (!record().history().equals(loaded)) {
            loaded = record().history();
            request.incrementAndGet();
            analysis.set(new Analysis.NotStarted());
            playback.load(record().history());
            if (Assistance.isFreeToStudy(record())) {
                analyse(launcher.reviewing());
            }
        }
    }

    void hidden() {
        playback.pause();
        cancel();
    }

    void analyse() {
        analyse(true);
    }

    private void analyse(boolean asked) {
        assistance.giveIfUnfinished(launcher.watched().get(), () -> {
            int number = request.incrementAndGet();
            History history = record().history();
            analysis.set(new Analysis.Running(0));
            services.workers()
                    .onCoach(
                            () -> Review.of(history, knowledge, done -> report(number, done, history.cursor())),
                            review -> review.filter(unused -> number == request.get())
                                    .ifPresent(done -> finish(done, asked)));
        });
    }

    void cancel() {
        if (analysis.get() instanceof Analysis.Running) {
            request.incrementAndGet();
            analysis.set(new Analysis.NotStarted());
        }
    }

    OptionalInt nextMistake() {
        return mistake(1);
    }

    OptionalInt previousMistake() {
        return mistake(-1);
    }

    void goTo(OptionalInt move) {
        move.ifPresent(target -> playback.step(target - playback.cursor()));
    }

    void playFromHere() {
        playback.pause();
        int moves = playback.cursor();
        assistance.giveIfUnfinished(launcher.watched().get(), () -> {
            GameRecord original = record();
            services.onDisk(
                    () -> services.games()
                            .draft(original.branch(moves, services.workers().now())),
                    launcher::playInstead);
        });
    }

    void export() {
        playback.pause();
        new Exporter(services).offerFormats(launcher.watched().get());
    }

    void copyPosition() {
        new Exporter(services).copyPosition(playback.history.get().current().board());
    }

    void copySeed() {
        new Exporter(services).copySeed(record().game());
    }

    /** A review that was asked for opens on the costliest move, unless the player has already gone somewhere. */
    private void finish(Review review, boolean asked) {
        analysis.set(new Analysis.Done(review));
        if (asked && playback.cursor() == 0 && !playback.playing.get()) {
            review.errors()
                    .boxed()
                    .max(Comparator.comparingDouble(move -> review.verdict(move).loss()))
                    .ifPresent(costliest -> {
                        playback.seek(costliest);
                        services.notices().say(services.messages().get("costliestMove"));
                    });
        }
    }

    private OptionalInt mistake(int step) {
        return review().map(review -> IntStream.iterate(
                                playback.cursor() + step,
                                move -> move >= 0 && move < review.moves(),
                                move -> move + step)
                        .filter(move -> review.grade(move).isError())
                        .findFirst())
                .orElse(OptionalInt.empty());
    }

    private boolean report(int number, int done, int total) {
        if (done % Math.max(1, total / PROGRESS_STEPS) == 0) {
            services.workers().ui().execute(() -> {
                if (number == request.get()) {
                    analysis.set(new Analysis.Running((double) done / total));
                }
            });
        }
        return number == request.get();
    }
}
