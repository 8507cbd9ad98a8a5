package dev.tilework.coach.exact;

import dev.tilework.coach.board.Directions;
import dev.tilework.coach.board.PackedBoard;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Follows the best play through a solved endgame, a layer at a time, to find the slid boards that it meets most. */
final class Traffic {
    /** Of moves that are this close, play takes the one that more boards share, which narrows the traffic. */
    private static final double TIE = 0.00006;

    /** Some play strays to moves that are up to this much worse, as people and a search that is off the table do. */
    private static final double STRAY = 0.03;

    private static final double STRAYING_SHARE = 0.01;

    /** An endgame is entered with any small tiles, so until this sum much of the play strays. */
    private static final int ENTRY_SUM = 56;

    private static final double STRAYING_SHARE_ON_ENTRY = 0.2;

    /** Play goes on through boards that are this many times too rare to keep, since it soon comes back from them. */
    private static final double FOLLOWED = 4;

    private record Move(long slid, double value) {}

    /** A dealt board: the share of all play that meets it, and its moves that are nearly best, best first. */
    private record Choice(double share, List<Move> moves) {
        List<Move> ties() {
            return moves.stream()
                    .filter(move -> move.value() >= moves.get(0).value() - TIE)
                    .toList();
        }
    }

    private final Plan plan;
    private final LayerFiles table;
    private final double leastShare;
    private final BoardOrder order;
    private final PackedBoard moves = new PackedBoard();
    private final Map<Integer, Map<Long, Double>> dealtLayers = new HashMap<>();
    private final Map<Long, Double> kept = new HashMap<>();

    Traffic(Plan plan, LayerFiles table, double leastShare) {
        this.plan = plan;
        this.table = table;
        this.leastShare = leastShare;
        order = plan.order();
    }

    /** Returns the value of each slid board that at least the least share of its layer's play meets. */
    Map<Long, Double> busiest() throws IOException {
        deal(plan.subgame().walls(), 0, 1);
        for (int sum = 2; dealtLayers.containsKey(sum) && table.has(Table.valuesOf(sum)); sum += 2) {
            List<Choice> choices = choices(dealtLayers.remove(sum), sum);
            double least =
                    leastShare * choices.stream().mapToDouble(Choice::share).sum();
            keep(choices, least);
            Map<Long, Double> slid = new HashMap<>();
            double straying = sum < ENTRY_SUM ? STRAYING_SHARE_ON_ENTRY : STRAYING_SHARE;
            for (Choice choice : choices) {
                slid.merge(played(choice).slid(), (1 - straying) * choice.share(), Double::sum);
                choice.moves()
                        .forEach(move -> slid.merge(
                                move.slid(),
                                straying * choice.share() / choice.moves().size(),
                                Double::sum));
            }

            for (Map.Entry<Long, Double> board : slid.entrySet()) {
                if (board.getValue() * FOLLOWED >= least) {
                    deal(board.getKey(), sum, board.getValue());
                }
            }
        }
        return kept;
    }

    private void deal(long slid, int sum, double share) {
        long empty = moves.emptyCells(slid);
        double each = share / Long.bitCount(empty);
        double four = plan.subgame().chanceOfFour();
        for (long rest = empty; rest != 0; rest &= rest - 1) {
            long two = Long.lowestOneBit(rest);
            dealtLayer(sum + 2).merge(slid | two, (1 - four) * each, Double::sum);
            dealtLayer(sum + 4).merge(slid | (two << 1), four * each, Double::sum);
        }
    }

    private Map<Long, Double> dealtLayer(int sum) {
        return dealtLayers.computeIfAbsent(sum, same -> new HashMap<>());
    }

    private List<Choice> choices(Map<Long, Double> dealt, int sum) throws IOException {
        ByteBuffer keys = table.get(Table.keysOf(sum));
        ByteBuffer values = table.get(Table.valuesOf(sum));
        Sections.Reader layer =
                (number, offset, length) -> (number == Table.keysOf(sum) ? keys : values).slice(offset, length);
        List<Choice> choices = new ArrayList<>();
        for (Map.Entry<Long, Double> board : dealt.entrySet()) {
            List<Move> found = movesFrom(board.getKey(), sum, layer);
            double best = found.stream().mapToDouble(Move::value).max().orElse(0);
            if (best > 0) {
                found.removeIf(move -> move.value() < best - STRAY);
                found.sort(Comparator.comparingDouble(Move::value).reversed());
                choices.add(new Choice(board.getValue(), found));
            }
        }
        return choices;
    }

    /** There are none where the endgame can be won at once, since play then ends. */
    private List<Move> movesFrom(long board, int sum, Sections.Reader layer) throws IOException {
        List<Move> found = new ArrayList<>();
        for (int way = 0; way < Directions.COUNT; way++) {
            long next = plan.subgame().next(moves, board, way);
            if (plan.subgame().gain(moves, board, way, next) > 0) {
                return List.of();
            } else if (next != Subgame.NO_MOVE && next != Subgame.END) {
                found.add(new Move(
                        next,
                        LayerFormat.find(layer, sum, order.rank(next, sum)).orElse(0)));
            }
        }
        return found;
    }

    private void keep(List<Choice> choices, double least) {
        Map<Move, Double> wanted = new HashMap<>();
        choices.forEach(choice -> choice.ties().forEach(move -> wanted.merge(move, choice.share(), Double::sum)));
        Map<Move, Double> chosen = new HashMap<>();
        choices.forEach(choice -> chosen.merge(
                Collections.max(choice.ties(), Comparator.comparing(wanted::get)), choice.share(), Double::sum));
        chosen.forEach((move, share) -> {
            if (share >= least) {
                kept.put(move.slid(), move.value());
            }
        });
    }

    private Move played(Choice choice) {
        return choice.ties().stream()
                .filter(move -> kept.containsKey(move.slid()))
                .findFirst()
                .orElse(choice.moves().get(0));
    }
}
