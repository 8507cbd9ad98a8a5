package dev.tilework.format.picture;

import dev.tilework.grid.Cell;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the cells of one grid, and weighs each against the others to tell which are certain. */
final class GridReader {
    private static final double CERTAIN = 0.98;
    private static final double LIKELY = 0.7;
    private static final int SAME_COLOUR = 5;
    private static final int LIKE_COLOUR = 16;

    /** Above 2048, most apps have one colour for all tiles. */
    private static final int LAST_OWN_COLOUR = 11;

    private final CellGrid grid;
    private final DigitNetwork network;
    private final List<Glance> glances;

    /** Where the writing usually sits in a face, and how high it is. */
    private final Box usualLine;

    private final List<Glance> clearTiles;

    private record Verdict(int exponent, boolean certain) {}

    GridReader(Bitmap picture, CellGrid grid, DigitNetwork network) {
        this.grid = grid;
        this.network = network;
        glances = grid.boxes().stream()
                .map(box -> Glance.at(new Face(picture, box), network))
                .toList();
        List<Box> lines = glances.stream()
                .filter(glance -> glance.isTile() && glance.chance() > CERTAIN)
                .flatMap(glance -> glance.line().stream())
                .toList();
        Box face = glances.get(0).face().bounds();
        usualLine = lines.size() < 3
                ? face.grown(0.35)
                : Box.around(median(lines, Box::centreX), median(lines, Box::centreY), 0, median(lines, Box::height));
        clearTiles = glances.stream()
                .filter(glance -> glance.isTile() && glance.chance() > CERTAIN && sitsWell(glance))
                .toList();
    }

    private static double median(List<Box> boxes, ToDoubleFunction<Box> measure) {
        return boxes.stream().mapToDouble(measure).sorted().toArray()[boxes.size() / 2];
    }

    /** The board, unless too little of the grid reads as one: a keypad, a calendar or another game. */
    Optional<Reading> read() {
        Size size = grid.size();
        Board board = Board.empty(size);
        List<Cell> doubts = new ArrayList<>();
        for (int index = 0; index < size.cells(); index++) {
            Verdict verdict = judge(index);
            if (verdict.exponent > 0) {
                board = board.with(new Tile(size.cellAt(index), 1L << verdict.exponent));
            }
            if (!verdict.certain) {
                doubts.add(size.cellAt(index));
            }
        }
        return isBoard(doubts) ? Optional.of(new Reading(board, doubts, grid.bounds())) : Optional.empty();
    }

    private boolean isBoard(List<Cell> doubts) {
        long strangers = glances.stream().filter(this::isStranger).count();
        Block all = new Block(0, 0, grid.size().rows() - 1, grid.size().columns() - 1);

        boolean edgesBelong = Stream.of(Direction.values())
                .map(all::edge)
                .allMatch(edge -> edge.share(doubts::contains) <= (all.square() ? 0.8 : 0.5)
                        && edge.share(cell -> doubts.contains(cell)
                                        && isHole(grid.size().indexOf(cell)))
                                == 0);
        return !clearTiles.isEmpty()
                && 2 * strangers <= clearTiles.size() + 1
                && doubts.size() <= 2 * clearTiles.size() + 1
                && doubts.size() <= 0.7 * all.count()
                && edgesBelong;
    }

    /** Bare panel or page where a cell should be: what lies beside it is no row of the board. */
    private boolean isHole(int index) {
        Glance glance = glances.get(index);
        return isBlank(glance)
                && (!grid.outlined().get(index)
                        || grid.panel().stream().anyMatch(panel -> hasGround(glance, panel, SAME_COLOUR)));
    }

    /** Something neatly written in the cell's middle that is no tile. */
    private boolean isStranger(Glance glance) {
        return glance.answer() == DigitNetwork.OTHER && glance.chance() > LIKELY && sitsWell(glance);
    }

    /** A number that has lost a digit to something on top of it is no longer in the middle. */
    private boolean sitsWell(Glance glance) {
        return glance.alone()
                && glance.line()
                        .filter(line -> Math.abs(line.centreX() - usualLine.centreX()) <= 0.17 * line.height() + 1.5
                                && Math.abs(line.centreY() - usualLine.centreY()) <= 0.12 * line.height() + 4)
                        .isPresent();
    }

    private Verdict judge(int index) {
        Glance glance = glances.get(index);
        if (clearTiles.contains(glance)) {
            return new Verdict(glance.answer(), !isOutvoted(glance));
        }
        if (isBlank(glance)) {
            return new Verdict(0, isEmptyCell(index));
        }
        int ground = glance.face().ground();
        Set<Integer> alike = clearTiles.stream()
                .filter(tile -> hasGround(tile, ground, SAME_COLOUR))
                .map(Glance::answer)
                .collect(Collectors.toSet());
        if (glance.isTile() && glance.chance() > LIKELY && sitsWell(glance)) {
            return new Verdict(
                    glance.answer(), alike.equals(Set.of(glance.answer())) && glance.answer() < LAST_OWN_COLOUR);
        }
        if (alike.isEmpty()
                && glances.stream()
                                .filter(other -> isBlank(other) && hasGround(other, ground, SAME_COLOUR))
                                .count()
                        >= 2) {
            // A pointer or a message lies over an empty cell, unless this app's tiles have no colours.
            return new Verdict(
                    0,
                    !glance.isTile()
                            && clearTiles.stream().noneMatch(tile -> hasGround(tile, ground, LIKE_COLOUR))
                            && !glance.line().filter(line -> sitsWell(glance)).isPresent());
        }
        return new Verdict(
                new CoveredTile(glance.face(), usualLine, network)
                        .likeliest(exponent -> plausibility(exponent, ground, alike)),
                false);
    }

    /** How well an exponent suits a colour, going by the tiles that were read. */
    private double plausibility(int exponent, int ground, Set<Integer> alike) {
        if (alike.contains(exponent)) {
            return alike.size() == 1 && exponent < LAST_OWN_COLOUR ? 300 : 2;
        }
        boolean hasAnotherColour = clearTiles.stream()
                .anyMatch(tile -> tile.answer() == exponent && !hasGround(tile, ground, LIKE_COLOUR));
        int largest = clearTiles.stream().mapToInt(Glance::answer).max().orElse(0);
        return (hasAnotherColour ? 0.02 : 1) * Math.pow(0.4, Math.max(0, exponent - largest - 1));
    }

    /** Whether a surer tile of the same number has another colour, while one of this colour has another number. */
    private boolean isOutvoted(Glance glance) {
        int ground = glance.face().ground();
        return glance.chance() < 0.999
                && clearTiles.stream()
                        .anyMatch(tile -> tile.chance() > glance.chance()
                                && tile.answer() == glance.answer()
                                && !hasGround(tile, ground, 2 * LIKE_COLOUR));
    }

    private static boolean isBlank(Glance glance) {
        return glance.answer() == DigitNetwork.EMPTY && glance.chance() > LIKELY;
    }

    /** A blank cell may also be a tile whose digits have faded away, or a part of a dialog. */
    private boolean isEmptyCell(int index) {
        int ground = glances.get(index).face().ground();
        List<Integer> blanks = IntStream.range(0, glances.size())
                .filter(i -> isBlank(glances.get(i)))
                .boxed()
                .toList();
        List<Integer> alike = blanks.stream()
                .filter(i -> hasGround(glances.get(i), ground, LIKE_COLOUR))
                .toList();
        boolean showsAsCell = alike.stream().anyMatch(grid.outlined()::get)
                || Rgb.distance(grid.panel().orElse(ground), ground) <= LIKE_COLOUR;
        boolean somethingOnTop = blanks.size() + clearTiles.size() + 1 < glances.size();
        return showsAsCell && 2 * alike.size() > blanks.size() && (alike.size() > 2 || !somethingOnTop);
    }

    private static boolean hasGround(Glance glance, int colour, int tolerance) {
        return Rgb.distance(glance.face().ground(), colour) <= tolerance;
    }
}
