package dev.tilework.ui.game.picker;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Size;
import dev.tilework.history.Kind;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.util.List;
import java.util.stream.IntStream;

/** A board that shows what a kind of game is about: a chain up to its goal, or a row that would cascade. */
final class Preview {
    private Preview() {}

    static Board of(Kind.Tiles kind) {
        Size size = kind.size();
        long goal = Rules.CLASSIC.goal(size);
        int length = Math.min(Long.numberOfTrailingZeros(goal), size.cells() - size.columns() / 2 - 1);
        List<Long> chain = kind.rules().chainsMerges()
                ? IntStream.range(0, size.columns())
                        .mapToObj(place -> Math.max(2, 1L << (size.columns() - 1 - place)))
                        .toList()
                : kind.rules().isRace()
                        ? List.of(goal / 2, goal / 2)
                        : IntStream.range(0, length)
                                .mapToObj(place -> goal >> place)
                                .toList();
        Board board = Board.empty(size);
        for (int place = 0; place < chain.size(); place++) {
            int row = place / size.columns();
            int along = place % size.columns();
            board = board.with(new Tile(
                    new Cell(size.rows() - 1 - row, row % 2 == 0 ? along : size.columns() - 1 - along),
                    chain.get(place)));
        }
        return board;
    }
}
