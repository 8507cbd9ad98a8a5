package dev.tilework.ui.game.play;

import dev.tilework.settings.TutorialStep;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.game.session.BoardSession;
import dev.tilework.ui.game.session.BoardUpdate;
import dev.tilework.ui.game.session.MoveSounds;
import dev.tilework.ui.kit.text.Messages;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** Teaches a first game one line at a time. Each line goes when it is done, and never returns. */
public final class Tutorial {
    private static final int MOVES_TO_READ_A_LINE = 6;

    private final ObjectProperty<TutorialStep> step;
    private final ObservableValue<String> line;
    private int movesSinceMerge;

    public Tutorial(BoardSession session, ObjectProperty<TutorialStep> step, Messages messages) {
        this.step = step;
        line = messages.bind(() -> word(session.game(), messages), step, session.board());
        session.board().subscribe((before, update) -> {
            if (update instanceof BoardUpdate.Played played) {
                advance(played.turn());
            }
        });
    }

    /** Returns the line to show, which is empty once all is taught. */
    ObservableValue<String> line() {
        return line;
    }

    ObservableValue<Boolean> pointsAtHome() {
        return step.map(TutorialStep.HOME::equals);
    }

    private void advance(Turn turn) {
        step.set(
                switch (step.get()) {
                    case MOVE -> TutorialStep.MERGE;
                    case MERGE -> MoveSounds.largestMerge(turn).isPresent() ? TutorialStep.GOAL : TutorialStep.MERGE;
                    case GOAL -> ++movesSinceMerge < MOVES_TO_READ_A_LINE ? TutorialStep.GOAL : TutorialStep.HOME;
                    case HOME -> ++movesSinceMerge < 4 * MOVES_TO_READ_A_LINE ? TutorialStep.HOME : TutorialStep.DONE;
                    case DONE -> TutorialStep.DONE;
                });
    }

    private String word(Game game, Messages messages) {
        return switch (game.over() || game.won() ? TutorialStep.DONE : step.get()) {
            case MOVE -> messages.get("teachMove");
            case MERGE -> messages.get("teachMerge");
            case GOAL -> game.goal() > 0 ? messages.get("teachGoal", game.goal()) : messages.get("teachNoGoal");
            case HOME -> messages.get("teachHome");
            case DONE -> "";
        };
    }
}
