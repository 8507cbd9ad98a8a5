package dev.tilework.ui.study.review;

import static java.util.Objects.requireNonNull;

import dev.tilework.grid.Direction;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.ReplaySession;
import dev.tilework.ui.kit.sound.Cue;
import dev.tilework.ui.kit.sound.Speaker;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.shell.navigation.Page;
import dev.tilework.ui.study.analysis.Analyst;
import dev.tilework.ui.study.analysis.Findings;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Asks for a better move at each of a review's turning points, and then shows why. */
public final class TurningPointViewModel {
    private final ReplaySession replays;
    private final Analyst analyst;
    private final BetterLine betterLine;
    private final Consumer<Game> practise;
    private final Speaker speaker;
    private final Messages messages;
    private final ObjectProperty<Optional<Quiz>> quiz = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<BoardUpdate> board =
            new SimpleObjectProperty<>(new BoardUpdate.Jump(Board.empty(Kind.Tiles.DEFAULT.size())));
    private final LatestRequest demonstration = new LatestRequest();
    private List<TurningPoint> points = List.of();
    private ReplaySession.@Nullable Request handled;
    private int tries;

    public TurningPointViewModel(
            ReplaySession replays,
            Analyst analyst,
            BetterLine betterLine,
            Consumer<Game> practise,
            Speaker speaker,
            Messages messages) {
        this.replays = replays;
        this.analyst = analyst;
        this.betterLine = betterLine;
        this.practise = practise;
        this.speaker = speaker;
        this.messages = messages;
    }

    ObservableValue<Optional<Quiz>> quiz() {
        return quiz;
    }

    ObservableValue<BoardUpdate> board() {
        return board;
    }

    ObservableValue<String> title() {
        return messages.bind(
                () -> quiz.get()
                        .map(asked -> messages.get(
                                "moveNumber", messages.number(asked.point().move() + 1L)))
                        .orElse(""),
                quiz);
    }

    ObservableValue<String> place() {
        return messages.bind(() -> points.size() < 2 ? "" : messages.get("oneOf", index() + 1, points.size()), quiz);
    }

    ObservableValue<String> confirmButton() {
        return messages.bind(
                () -> messages.get(!isRevealed() ? "showMe" : index() + 1 < points.size() ? "next" : "done"), quiz);
    }

    void shown() {
        ReplaySession.Request request = replays.request().get();
        if (request.page() == Page.TURNING_POINT && !request.equals(handled)) {
            handled = request;
            points = analyst.findings().map(Findings::turningPoints).orElse(List.of());
            points.stream()
                    .filter(point -> point.move() == request.move())
                    .findFirst()
                    .ifPresent(this::ask);
        }
    }

    void hidden() {
        stopDemonstrating();
    }

    void answer(Direction move) {
        quiz.get().filter(asked -> !asked.revealed()).ifPresent(asked -> {
            Board position = asked.point().before().board();
            board.set(new BoardUpdate.Blocked(position, move, ++tries));
            if (asked.point().verdict().advice().of(move).isPresent()) {
                quiz.set(Optional.of(asked.answered(move)));
                speaker.play(asked.accepts(move) ? new Cue.Right() : new Cue.Wrong());
            }
        });
    }

    /** Gives the answer away, and after that goes on to the next turning point or back to the summary. */
    void confirm() {
        if (quiz.get().isPresent() && !isRevealed()) {
            quiz.set(quiz.get().map(asked -> asked.showing(Optional.empty())));
        } else if (index() + 1 < points.size()) {
            ask(points.get(index() + 1));
        } else {
            replays.review(replays.journal());
        }
    }

    void showHow() {
        stopDemonstrating();
        quiz.get()
                .ifPresent(asked -> betterLine.play(
                        asked.point(),
                        demonstration.next(),
                        turn -> {
                            quiz.set(Optional.of(asked.showing(Optional.of(turn.direction()))));
                            board.set(new BoardUpdate.Played(turn));
                        },
                        this::stopDemonstrating));
    }

    void practise() {
        quiz.get().map(asked -> asked.point().before()).ifPresent(practise);
    }

    private void ask(TurningPoint point) {
        demonstration.cancel();
        quiz.set(Optional.of(
                Quiz.of(point, requireNonNull(handled).journal().record().origin() != Origin.Undated.IMPORTED)));
        board.set(new BoardUpdate.Jump(point.before().board()));
    }

    private void stopDemonstrating() {
        demonstration.cancel();
        quiz.get().filter(asked -> asked.demonstrating().isPresent()).ifPresent(asked -> {
            quiz.set(Optional.of(asked.showing(Optional.empty())));
            board.set(new BoardUpdate.Jump(asked.point().before().board()));
        });
    }

    private boolean isRevealed() {
        return quiz.get().filter(Quiz::revealed).isPresent();
    }

    private int index() {
        return quiz.get().map(asked -> points.indexOf(asked.point())).orElse(0);
    }
}
