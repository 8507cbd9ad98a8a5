package dev.tilework.ui.game.play;

import dev.tilework.coach.review.Slip;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.Standing;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.text.StandingText;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.study.advice.AdviceText;
import dev.tilework.ui.study.analysis.Analyst;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The card and the choices at a win or a loss. */
public final class EndingViewModel {
    private static final long EARLY_LOSS_BELOW = 1024;
    private static final int LONGEST_REVIEWED_UNASKED = 5000;

    /** The review waits for the ending to have come in. */
    private static final long REVIEW_DELAY_MILLIS = 500;

    private final PlayViewModel play;
    private final Analyst analyst;
    private final Timekeeper time;
    private final PastGames past;

    private final Sharing sharing;
    private final Messages messages;
    private final ObjectProperty<Optional<Standing>> standing = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest ranking = new LatestRequest();

    public EndingViewModel(
            PlayViewModel play, PastGames past, Analyst analyst, Sharing sharing, Timekeeper time, Messages messages) {
        this.play = play;
        this.past = past;
        this.analyst = analyst;
        this.time = time;

        this.sharing = sharing;
        this.messages = messages;
        play.phase().subscribe(this::rank);
    }

    ObservableValue<Result> result() {
        return messages.bind(() -> isWin() ? win() : loss(), play.phase(), standing);
    }

    ObservableValue<Boolean> gold() {
        return messages.bind(
                () -> isWin() || play.moments().newBest().getValue(),
                play.phase(),
                play.moments().newBest());
    }

    ObservableValue<String> confirmButton() {
        return messages.bind(
                () -> messages.get(
                        play.phase().getValue() == Phase.WON
                                ? "keepPlaying"
                                : play.session().isDaily() ? "seeResult" : "playAgain"),
                play.phase());
    }

    ObservableValue<String> reviewButton() {
        return messages.bind(() -> messages.get(isWin() ? "review" : "seeWhy"), play.phase());
    }

    /** Names the move at which a lost game turned, once the coach has found it, and until then what it came to. */
    ObservableValue<String> turn() {
        return messages.bind(
                () -> isWin()
                        ? ""
                        : analyst.of(record().history())
                                .result()
                                .map(findings -> findings.lostAt()
                                        .map(this::turnedAt)
                                        .orElseGet(() -> messages.get("noOneMove")))
                                .orElseGet(() -> messages.get(
                                        "youMadeIn",
                                        record().game().board().topTile(),
                                        messages.count("moves", record().game().moves()))),
                play.phase(),
                analyst.analysis());
    }

    ObservableValue<Boolean> offersCoach() {
        return messages.bind(
                () -> play.phase().getValue() == Phase.OVER
                        && play.guard().isOffered()
                        && !play.guard().isOn()
                        && !play.session().isDaily()
                        && record().game().board().topTile() < EARLY_LOSS_BELOW,
                play.phase());
    }

    void playCoached() {
        play.playCoached();
    }

    ObservableValue<Boolean> hasMoves() {
        return play.session().record().map(GameRecord::canUndo);
    }

    void review() {
        play.review();
    }

    void share() {
        sharing.offer(play.session().journal().get());
    }

    private void rank(Phase phase) {
        LatestRequest.Ticket ticket = ranking.next();
        standing.set(Optional.empty());
        if (phase == Phase.OVER && record().origin() != Origin.Undated.IMPORTED) {
            past.rank(ticket, play.session().journal().get().summary(), found -> standing.set(Optional.of(found)));
            if (play.guard().isOffered() && record().game().moves() <= LONGEST_REVIEWED_UNASKED) {
                time.after(
                        REVIEW_DELAY_MILLIS,
                        ticket.guard(() ->
                                analyst.startUnlessBusy(play.session().journal().get())));
            }
        }
    }

    private String turnedAt(Slip slip) {
        String move = messages.number(slip.move() + 1L);
        return slip.fault()
                .map(fault -> messages.get(
                        "turnedAtBecause",
                        move,
                        new AdviceText(messages).commentary().label(fault)))
                .orElseGet(() -> messages.get("turnedAt", move));
    }

    private boolean isWin() {
        return play.phase().getValue() == Phase.WON || play.phase().getValue() == Phase.WON_AND_OVER;
    }

    private Result win() {
        return Result.news(messages.get("youMade", record().game().goal()), Figures.joined(honour(), effort()));
    }

    private String honour() {
        if (play.moments().latest().getValue().orElse(null) instanceof Moment.Win win && win.firstEver()) {
            return messages.get(record().assisted() ? "firstTime" : "firstTimeNoHelp");
        }
        boolean fastest = past.games()
                .bests()
                .bestRace(Kind.Tiles.of(record().game()))
                .filter(best -> best.millis() == record().playMillis())
                .isPresent();
        return messages.get(record().assisted() ? "withHelp" : fastest ? "bestTime" : "noHelp");
    }

    private Result loss() {
        Optional<StandingText> place = standing.get().map(found -> new StandingText(found, messages));
        return new Result(
                messages.get("score"),
                messages.number(record().game().score()),
                place.map(StandingText::rank).orElse(""),
                place.map(StandingText::distance).orElseGet(this::effort));
    }

    private String effort() {
        return Figures.joined(messages.count("moves", record().game().moves()), Figures.clock(record().playMillis()));
    }

    private GameRecord record() {
        return play.session().record().get();
    }
}
