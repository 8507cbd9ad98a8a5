package dev.tilework.ui.study.review;

import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.advice.Budget;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.Turn;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.Worker;
import dev.tilework.ui.study.analysis.TurningPoint;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Shows the best move, and how the coach would go on from it. The new tiles are random, so it is one line of many. */
public record BetterLine(Coach coach, Worker thinking, LongSupplier seeds, Timekeeper time) {
    private static final int MOVES = 6;
    private static final double THINKING_MILLIS = 20;
    private static final long STEP_MILLIS = 1100;

    void play(TurningPoint point, LatestRequest.Ticket ticket, Consumer<Turn> show, Runnable done) {
        Game start = Game.from(
                point.before().rules(), point.before().board(), point.before().score(), seeds.getAsLong());
        thinking.run(
                ticket,
                () -> line(start, point.verdict().best(), share -> ticket.stands()),
                turns -> step(turns.iterator(), ticket, show, done),
                done);
    }

    private List<Turn> line(Game start, Direction first, Progress progress) {
        Player player = coach.player(Budget.millis(THINKING_MILLIS));
        List<Turn> turns = new ArrayList<>();
        Optional<Turn> turn = start.play(first);
        while (turn.isPresent()) {
            turns.add(turn.get());
            Game game = turn.get().after();
            turn = turns.size() == MOVES
                    ? Optional.empty()
                    : player.choose(game.board(), game.rules(), progress).flatMap(game::play);
        }
        return turns;
    }

    private void step(Iterator<Turn> turns, LatestRequest.Ticket ticket, Consumer<Turn> show, Runnable done) {
        if (turns.hasNext()) {
            show.accept(turns.next());
            time.after(
                    turns.hasNext() ? STEP_MILLIS : 2 * STEP_MILLIS,
                    ticket.guard(() -> step(turns, ticket, show, done)));
        } else {
            done.run();
        }
    }
}
