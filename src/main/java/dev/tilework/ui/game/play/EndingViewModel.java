package dev.tilework.ui.game.play;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.Standing;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.game.session.Result;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.kit.text.StandingText;
import dev.tilework.ui.library.transfer.Sharing;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The card and the choices at a win or a loss. */
public final class EndingViewModel {
    private final PlayViewModel play;
    private final PastGames past;

    private final Sharing sharing;
    private final Messages messages;
    private final ObjectProperty<Optional<Standing>> standing = new SimpleObjectProperty<>(Optional.empty());
    private final LatestRequest ranking = new LatestRequest();

    public EndingViewModel(PlayViewModel play, PastGames past, Sharing sharing, Messages messages) {
        this.play = play;
        this.past = past;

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

    /** The longer label is for where there is room for it. */
    ObservableValue<String> reviewButton(ObservableValue<Boolean> roomy) {
        return messages.bind(
                () -> messages.get(!isWin() && roomy.getValue() ? "whereLost" : "review"), play.phase(), roomy);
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
        }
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
                messages.get(record().assisted() ? "noMovesLeftAssisted" : "noMovesLeft"),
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
