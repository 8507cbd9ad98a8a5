package dev.tilework.learn;

import dev.tilework.coach.level.Home;
import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.MoveResult;
import dev.tilework.twenty48.Tile;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a lesson's wrong move comes to, once it can be seen on the board. */
public enum Harm {
    /** No move is left. */
    JAMMED,
    /** The only move is the shunned one, and it takes the largest tile from its corner. */
    FORCED,
    /** A smaller tile has the corner, and no move brings the largest there. */
    CORNER_TAKEN,
    /** A small tile lies on the player's line, right behind a large one. */
    WEDGED,
    /** A link of the chain touches neither its double nor a twin, and no move makes it. */
    CUT_OFF;

    private static final long LARGEST_SMALL_TILE = 4;

    /** Returns the tiles that show this harm, the smaller first, if the board has it. */
    public Optional<List<Tile>> on(Board board, Home home) {
        List<MoveResult> slides = Arrays.stream(Direction.values())
                .map(board::move)
                .filter(MoveResult::moved)
                .toList();
        Tile largest = board.tiles().stream()
                .max(Comparator.comparingLong(Tile::value))
                .orElseThrow();
        Tile corner = at(board, home.corner().cell(board.size()));
        boolean cornerLost = slides.stream().noneMatch(slide -> home.holdsLargest(slide.board()));
        return switch (this) {
            case JAMMED -> Optional.of(List.<Tile>of()).filter(none -> slides.isEmpty());
            case FORCED ->
                Optional.of(List.of(largest))
                        .filter(tiles -> slides.size() == 1
                                && slides.get(0).direction() == home.shunned()
                                && home.holdsLargest(board)
                                && cornerLost);
            case CORNER_TAKEN ->
                Optional.of(List.of(corner, largest))
                        .filter(tiles -> corner.value() > 0 && !home.holdsLargest(board) && cornerLost);
            case WEDGED -> wedged(board, home);
            case CUT_OFF -> cutOff(board, slides);
        };
    }

    private static Optional<List<Tile>> wedged(Board board, Home home) {
        return home.line(board.size()).stream()
                .map(cell -> List.of(at(board, cell), at(board, cell.next(home.shunned()))))
                .filter(pair -> isSmall(pair.get(0)) && pair.get(1).value() >= Rule.SMALLEST_LINK)
                .findFirst();
    }

    private static Optional<List<Tile>> cutOff(Board board, List<MoveResult> slides) {
        return board.tiles().stream()
                .filter(link -> link.value() >= Rule.SMALLEST_LINK
                        && !isLinked(board, link.value())
                        && slides.stream().noneMatch(slide -> isLinked(slide.board(), link.value())))
                .flatMap(link -> board.tiles().stream()
                        .filter(next -> next.value() == 2 * link.value())
                        .map(next -> List.of(link, next)))
                .findFirst();
    }

    /** A link that has merged away is as good as linked. */
    private static boolean isLinked(Board board, long link) {
        List<Tile> links =
                board.tiles().stream().filter(tile -> tile.value() == link).toList();
        return links.size() != 1
                || board.tiles().stream()
                        .anyMatch(next -> next.value() == 2 * link
                                && Rule.touch(next.cell(), links.get(0).cell()));
    }

    private static boolean isSmall(Tile tile) {
        return tile.value() > 0 && tile.value() <= LARGEST_SMALL_TILE;
    }

    private static Tile at(Board board, Cell cell) {
        return new Tile(cell, board.valueAt(cell));
    }
}
