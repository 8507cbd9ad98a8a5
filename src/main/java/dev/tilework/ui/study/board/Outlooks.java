package dev.tilework.ui.study.board;

import dev.tilework.coach.review.Slip;
import dev.tilework.ui.kit.controls.Graph;
import dev.tilework.ui.study.analysis.Findings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Draws how a reviewed game stood, move by move. */
public final class Outlooks {
    private Outlooks() {}

    public static void draw(Graph graph, Optional<Findings> findings, Function<Findings, List<Slip>> marked) {
        graph.show(
                findings.map(Findings::levels).orElse(new double[0]),
                findings.map(marked).orElse(List.of()).stream()
                        .mapToInt(Slip::move)
                        .toArray());
        graph.flag(findings.map(Findings::tilesMade).orElse(Map.of()));
    }
}
