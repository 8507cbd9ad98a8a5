package dev.tilework.ui.study.practice;

import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.ui.kit.answer.Answer;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.board.Sandbox;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;

/** Keeps up with a game that is played elsewhere, and advises on each of its positions. */
public final class FollowViewModel implements PageModel.Of<Route.Follow> {
    private final FreePlay play;
    private final ObservableValue<Answer> answer;
    private final ObservableValue<Boolean> canUndo;

    public FollowViewModel(FreePlay play, Messages messages) {
        this.play = play;
        play.togglePlacing();
        canUndo = messages.bind(play::canUndo, play.sandbox().board());
        answer = new FreePlayText(play, messages).answer().map(said -> guided(said, messages));
    }

    /** Says how to follow a game until the first move, and after it wherever the coach has no reason to give. */
    private Answer guided(Answer said, Messages messages) {
        if (play.sandbox().game().over()) {
            return said.saying(messages.get("followOver"));
        }
        return said.words().equals(messages.get("placeTileMove")) ? said.saying(messages.get("followHow")) : said;
    }

    FreePlay play() {
        return play;
    }

    ObservableValue<Answer> answer() {
        return answer;
    }

    ObservableValue<Boolean> canUndo() {
        return canUndo;
    }

    @Override
    public void opened(Route.Follow route) {
        Sandbox sandbox = play.sandbox();
        Board seen = route.position().board();
        Board known = sandbox.game().board();
        if (seen.equals(known)) {
            play.abandonSlide();
            return;
        }
        Stream.of(Direction.values())
                .flatMap(direction -> moveTo(seen, known, direction).stream())
                .findFirst()
                .ifPresentOrElse(play::enter, () -> play.skipTo(route.position()));
    }

    /** The move in this direction that, with its new tile, turns the one board into the other. */
    private static Optional<Move> moveTo(Board seen, Board known, Direction direction) {
        MoveResult slid = known.move(direction);
        return seen.tiles().stream()
                .filter(tile -> slid.moved() && seen.size().equals(known.size()) && tile.value() <= 4)
                .filter(tile -> slid.board().valueAt(tile.cell()) == 0
                        && slid.board().with(tile).equals(seen))
                .findFirst()
                .map(tile -> new Move(direction, tile, Move.UNTIMED));
    }

    @Override
    public void shown() {
        play.resume();
    }

    @Override
    public void hidden() {
        play.rest();
    }
}
