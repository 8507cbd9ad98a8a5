package dev.tilework.history;

import dev.tilework.twenty48.Game;
import java.util.ArrayList;
import java.util.List;

/**
 * What a game has reached, which no undo takes back.
 *
 * @param unassistedScore the score when assistance began, or the score now if it has not
 * @param peakScore the highest score at any time
 * @param milestones the tiles reached without assistance
 * @param completed whether the game has at some time ended or reached its goal
 */
public record Achievements(long unassistedScore, long peakScore, List<Milestone> milestones, boolean completed) {
    static final Achievements NONE = new Achievements(0, 0, List.of(), false);

    public Achievements {
        milestones = List.copyOf(milestones);
    }

    Achievements after(Game game, long playMillis, boolean assisted) {
        return new Achievements(
                assisted ? unassistedScore : game.score(),
                Math.max(peakScore, game.score()),
                assisted ? milestones : milestonesAfter(game, playMillis),
                completed || game.won() || game.over());
    }

    private List<Milestone> milestonesAfter(Game game, long playMillis) {
        long top = game.board().topTile();
        long next = Milestone.SMALLEST_TILE << milestones.size();
        if (top < next) {
            return milestones;
        }
        List<Milestone> more = new ArrayList<>(milestones);
        for (long tile = next; tile <= top; tile *= 2) {
            more.add(new Milestone(tile, game.moves(), playMillis));
        }
        return more;
    }
}
