package dev.tilework.ui.study.practice;

import dev.tilework.coach.Coach;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.grid.Direction;
import dev.tilework.job.Progress;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.ui.study.advice.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** An endgame studied for one goal. Breaking the formation ends an attempt, so it is never advised, nor graded against. */
record HeldStudy(Board board, Rules rules, long goal) implements Question<Advice> {
    @Override
    public Optional<Advice> put(Coach coach, Progress progress) {
        return coach.study(board, rules, goal, progress).map(HeldStudy::holding);
    }

    private static Advice holding(Advice advice) {
        List<RatedMove> exact = advice.moves().stream()
                .filter(move -> move.outlook() instanceof Outlook.ExactChance)
                .toList();
        if (exact.isEmpty()) {
            return advice;
        }
        Map<Direction, Double> shares = new HashMap<>(advice.sharesLost());
        boolean bestHolds = exact.get(0).equals(advice.moves().get(0));
        shares.keySet()
                .retainAll(bestHolds ? exact.stream().map(RatedMove::direction).toList() : List.of());
        return new Advice(exact, advice.unit(), shares);
    }
}
