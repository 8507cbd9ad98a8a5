package dev.tilework.ui.replay;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.ui.analysis.Analyst;
import dev.tilework.ui.session.ReplaySession;
import dev.tilework.ui.tasks.Timekeeper;
import dev.tilework.ui.text.GameNames;
import dev.tilework.ui.text.Messages;
import dev.tilework.ui.transfer.Sharing;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A stored game being played back, and the coach's review of it. */
public final class ReplayViewModel {
    private static final int MOST_MARKS = 40;
    private static final int FASTEST_ANIMATED = 4;

    private final ReplaySession replays;
    private final Analyst analyst;
    private final Sharing sharing;
    private final ObjIntConsumer<Journal<GameRecord>> playFrom;
    private final Messages messages;
    private final Playback playback;
    private ReplaySession.@Nullable Request handled;
    private boolean onShow;

    public ReplayViewModel(
            ReplaySession replays,
            Analyst analyst,
            Sharing sharing,
            ObjIntConsumer<Journal<GameRecord>> playFrom,
            Timekeeper time,
            Messages messages) {
        this.replays = replays;
        this.analyst = analyst;
        this.sharing = sharing;
        this.playFrom = playFrom;
        this.messages = messages;
        playback = new Playback(time, record().history());
        playback.load(record().history());
        replays.request().subscribe((before, request) -> {
            if (onShow) {
                shown();
            }
        });
        analyst.analysis().subscribe((before, analysis) -> openOnCostliestMove());
    }

    Playback playback() {
        return playback;
    }

    Analyst analyst() {
        return analyst;
    }

    GameRecord record() {
        return replays.request().get().journal().record();
    }

    Optional<Review> review() {
        return analyst.analysis().get().result();
    }

    ObservableValue<String> kind() {
        return messages.bind(() -> new GameNames(messages).title(record()), replays.request());
    }

    ObservableValue<String> score() {
        return messages.bind(
                () -> messages.number(playback.history().getValue().current().score()), playback.history());
    }

    ObservableValue<String> accuracy() {
        return messages.bind(
                () -> review().stream()
                        .flatMapToDouble(done -> done.accuracy().stream())
                        .mapToObj(value -> messages.percent(value / 100))
                        .findFirst()
                        .orElse("–"),
                analyst.analysis());
    }

    ObservableValue<String> moveNumber() {
        return messages.bind(
                () -> playback.cursor() == playback.length().get()
                        ? messages.get("lastPosition")
                        : messages.get(
                                "moveOf",
                                messages.number(playback.cursor() + 1L),
                                messages.number(playback.length().get())),
                playback.history(),
                playback.length());
    }

    /** Returns the graph's level at each position. The last is repeated, since there is one more position than moves. */
    double[] levels() {
        return review().filter(done -> done.moves() > 0)
                .map(done -> IntStream.rangeClosed(0, done.moves())
                        .mapToDouble(move -> done.graphLevel(Math.min(move, done.moves() - 1)))
                        .toArray())
                .orElse(new double[0]);
    }

    int[] marks() {
        return errors().filter(move -> gradeOf(move).compareTo(Grade.MISTAKE) >= 0)
                .limit(MOST_MARKS)
                .toArray();
    }

    /** Returns the verdict on the move that is about to be played from the board on show. */
    Optional<Verdict> verdict() {
        return review().filter(done -> playback.cursor() < done.moves()).map(done -> done.verdict(playback.cursor()));
    }

    /** Returns the move to point at: a better one than was played. */
    Optional<Direction> betterMove() {
        return verdict()
                .filter(shown ->
                        shown.grade().filter(grade -> grade != Grade.BEST).isPresent()
                                && !playback.playing().getValue())
                .map(Verdict::best);
    }

    /** A replay that runs faster than a slide would only ever show the start of each. */
    boolean tooFastToAnimate() {
        return playback.playing().getValue() && playback.speed().get() > FASTEST_ANIMATED;
    }

    void shown() {
        onShow = true;
        ReplaySession.Request request = replays.request().get();
        if (!request.equals(handled)) {
            handled = request;
            playback.load(record().history());
        }
        analyst.attend();
        openOnCostliestMove();
    }

    void hidden() {
        onShow = false;
        playback.pause();
        analyst.cancel();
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
        playFrom.accept(replays.request().get().journal(), playback.cursor());
    }

    void export() {
        playback.pause();
        sharing.offer(replays.request().get().journal());
    }

    void copyPosition() {
        sharing.exporter().copyPosition(playback.history().getValue().current().board());
    }

    /** A review opens on the costliest move, unless the player has already gone somewhere. */
    private void openOnCostliestMove() {
        boolean toReview = replays.request().get().purpose() == ReplaySession.Purpose.REVIEW;
        if (toReview && playback.cursor() == 0 && !playback.playing().getValue()) {
            review().flatMap(done -> errors().boxed()
                            .max(Comparator.comparingDouble(
                                    move -> done.verdict(move).shareLost())))
                    .ifPresent(playback::seek);
        }
    }

    private IntStream errors() {
        return review().map(Review::errors).orElse(IntStream.empty());
    }

    private Grade gradeOf(int move) {
        return review().flatMap(done -> done.grade(move)).orElse(Grade.BEST);
    }

    private OptionalInt mistake(int step) {
        int moves = review().map(Review::moves).orElse(0);
        return IntStream.iterate(playback.cursor() + step, move -> move >= 0 && move < moves, move -> move + step)
                .filter(move -> gradeOf(move).isError())
                .findFirst();
    }
}
