package dev.tilework.ui.study.replay;

import dev.tilework.coach.advice.Grade;
import dev.tilework.coach.review.Review;
import dev.tilework.coach.review.Verdict;
import dev.tilework.grid.Direction;
import dev.tilework.history.GameRecord;
import dev.tilework.storage.Journal;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Findings;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** A stored game being played back, and the coach's review of it. */
public final class ReplayViewModel {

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
            if (onShow && request.page() == Page.REPLAY) {
                shown();
            }
        });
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

    /** Returns whether the game on show is the session's. Another page may have moved the session on meanwhile. */
    boolean isInStep() {
        return replays.request().get().equals(handled);
    }

    Optional<Review> review() {
        return analyst.findings().filter(findings -> isInStep()).map(Findings::review);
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
                () -> new AdviceText(messages)
                        .accuracy(analyst.findings().map(Findings::accuracy).orElse(OptionalDouble.empty())),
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
            playback.seek(request.move());
        }
        analyst.startIfFree();
    }

    void showSummary() {
        replays.review(replays.journal());
    }

    void hidden() {
        onShow = false;
        playback.pause();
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

    void practise() {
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
