package dev.tilework.ui.study.practice;

import dev.tilework.coach.Goal;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.study.advice.Adviser;
import dev.tilework.ui.study.advice.Hint;
import dev.tilework.ui.study.advice.Question;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** An expert's say in which endgame the coach rates. It has nothing to offer below a tile that few players make. */
final class GoalChoice {
    static final long EXPERTS_TILE = 4096;

    private final Adviser adviser;
    private final LatestRequest listing = new LatestRequest();
    private final ReadOnlyObjectWrapper<Goals> goals = new ReadOnlyObjectWrapper<>(Goals.NONE);

    /**
     * The goals of the board.
     *
     * @param chosen the player's, or nothing if the coach chooses
     * @param rated the one that the exact figures are of, or 0
     */
    record Goals(List<Goal> offered, OptionalLong chosen, long rated) {
        static final Goals NONE = new Goals(List.of(), OptionalLong.empty(), 0);

        Optional<Goal> marked() {
            return offered.stream()
                    .filter(goal -> goal.tile() == chosen.orElse(rated))
                    .findFirst();
        }

        List<OptionalLong> choices() {
            return Stream.concat(
                            Stream.of(OptionalLong.empty()), offered.stream().map(goal -> OptionalLong.of(goal.tile())))
                    .toList();
        }

        /** A choice that has lapsed can still be taken back. */
        boolean isShown() {
            return !offered.isEmpty() || chosen.isPresent();
        }
    }

    GoalChoice(Adviser adviser) {
        this.adviser = adviser;
        adviser.hint()
                .subscribe(hint -> hint.filter(Hint::considered)
                        .ifPresent(considered -> goals.set(
                                new Goals(goals.get().offered(), goals.get().chosen(), ratedGoal(considered)))));
    }

    ReadOnlyObjectProperty<Goals> goals() {
        return goals.getReadOnlyProperty();
    }

    void choose(OptionalLong goal) {
        adviser.aimAt(goal);
        goals.set(new Goals(goals.get().offered(), goal, 0));
    }

    void lookAt(Game game) {
        if (game.board().topTile() < EXPERTS_TILE) {
            listing.cancel();
            offer(List.of());
        } else {
            adviser.studies()
                    .ask(
                            listing.next(),
                            new Question.Goals(game.board(), game.rules()),
                            found -> offer(found.orElse(List.of())));
        }
    }

    private void offer(List<Goal> offered) {
        goals.set(new Goals(offered, goals.get().chosen(), goals.get().rated()));
    }

    private static long ratedGoal(Hint hint) {
        return hint.advice().moves().stream()
                .mapToLong(move -> move.outlook() instanceof Outlook.ExactChance exact ? exact.goal() : 0)
                .max()
                .orElse(0);
    }
}
