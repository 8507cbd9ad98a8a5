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
    private static final double MOSTLY = 0.75;
    private static final int SAME_COLOUR = 5;
    private static final int LIKE_COLOUR = 16;

    /** Above 2048, most apps have one colour for all tiles. */
    private static final int LAST_OWN_COLOUR = 11;

    private static final int LOGO = 11;

    private final Bitmap picture;
    private final CellGrid grid;
    private final DigitNetwork network;
    private final List<Glance> glances;

    /** Where the writing usually sits in a face, and how high it is. */
    private final Box usualLine;

    private final List<Glance> clearTiles;

    /** Less contrast than this, in what reads as no tile, is the texture of an empty cell. */
    private final double texture;

    private final EmptyCells emptyCells;

    private record Verdict(int exponent, boolean certain) {}

    GridReader(Bitmap picture, CellGrid grid, DigitNetwork network) {
        this.picture = picture;
        this.grid = grid;
        this.network = network;
        glances = grid.slots().stream()
                .map(slot -> Glance.at(new Face(picture, slot.box()), network))
                .toList();
        List<Box> lines = glances.stream()
                .filter(glance -> glance.isTile() && glance.chance() > CERTAIN)
                .flatMap(glance -> glance.line().stream())
                .toList();
        Box face = glances.get(0).face().bounds();
        usualLine = lines.size() < 3
                ? face.grown(0.35)
                : Box.around(median(lines, Box::centreX), median(lines, Box::centreY), 0, median(lines, Box::height));
        clearTiles = glances.stream().filter(this::isClearTile).toList();
        texture = Math.min(Glance.FAINT, 0.4 * median(clearTiles, Glance::contrast));
        List<EmptyCells.Blank> blanks = IntStream.range(0, glances.size())
                .filter(index -> isBlank(glances.get(index)))
                .mapToObj(this::blank)
                .toList();
        List<Integer> gaps = clearTiles.stream()
                .flatMap(tile -> grid.slots().get(glances.indexOf(tile)).gaps().stream())
                .toList();
        boolean unreadInk =
                glances.stream().anyMatch(glance -> !isBlank(glance) && !(glance.isTile() && glance.alone()));
        emptyCells = new EmptyCells(blanks, (int) median(gaps, Integer::doubleValue), unreadInk);
    }

    private EmptyCells.Blank blank(int index) {
        return new EmptyCells.Blank(
                grid.slots().get(index), glances.get(index).face().ground());
    }

    private static <T> double median(List<T> things, ToDoubleFunction<T> measure) {
        return things.stream()
                .mapToDouble(measure)
                .sorted()
                .skip(things.size() / 2)
                .findFirst()
                .orElse(0);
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
        Block all = grid.block();

        boolean edgesBelong = Stream.of(Direction.values())
                .map(all::edge)
                .allMatch(edge -> edge.share(doubts::contains) <= (all.square() ? 0.8 : 0.5)
                        && edge.share(cell -> doubts.contains(cell)
                                        && isHole(grid.size().indexOf(cell)))
                                == 0);
        return !clearTiles.isEmpty()
                && 2 * strangers <= clearTiles.size() + 1
                && doubts.size() <= 2 * clearTiles.size() + 1
                && doubts.size() <= (hasOblongCells() ? 0.35 : 0.7) * all.count()
                && edgesBelong
                && !startsWithHeader(doubts)
                && !hasTilesBeyond();
    }

    /** A logo and score boxes may stand right above the board, with or without bare page between them. */
    private boolean startsWithHeader(List<Cell> doubts) {
        Block top = grid.block().edge(Direction.UP);
        double unclear = top.share(doubts::contains);
        boolean logo = top.share(cell -> glances.get(cell.column()).answer() == LOGO) > 0;
        boolean barePage = top.share(this::continuesThePage) > 0;
        return (logo && unclear > 0 && !grid.block().square()) || ((logo || barePage) && unclear > 0.5);
    }

    private boolean continuesThePage(Cell inTopRow) {
        Glance glance = glances.get(inTopRow.column());
        return !glance.isTile()
                && hasGround(glance, picture.median(grid.box(inTopRow.next(Direction.UP))), SAME_COLOUR);
    }

    /** A row that is partly covered looks like one of oblong cells, whose lattice then misses the other rows. */
    private boolean hasOblongCells() {
        Box face = glances.get(0).face().bounds();
        return Math.max(face.width(), face.height()) > 1.2 * Math.min(face.width(), face.height());
    }

    /** Tiles in line with the grid show that it is only a part of the board. A logo does not, nor one score by the usual size. */
    private boolean hasTilesBeyond() {
        Block all = grid.block();
        int allowed = all.square() && all.rows() > 3 ? 1 : 0;
        return Stream.of(Direction.values())
                .anyMatch(side -> all.beyond(side).cells().stream()
                                .map(grid::box)
                                .filter(box -> box.sharedArea(picture.bounds()) > 0.6 * box.area())
                                .map(box -> Glance.at(new Face(picture, box), network))
                                .filter(glance -> isClearTile(glance) && glance.answer() != LOGO)
                                .count()
                        > allowed);
    }

    private boolean isClearTile(Glance glance) {
        return glance.isTile() && glance.chance() > CERTAIN && sitsWell(glance);
    }

    /** Bare panel or page where a cell should be: what lies beside it is no row of the board. */
    private boolean isHole(int index) {
        return isBlank(glances.get(index))
                && (grid.slots().get(index).sides() < 3 || emptyCells.isBarePanel(blank(index)));
    }

    /** Something neatly written in the cell's middle that is no tile. */
    private boolean isStranger(Glance glance) {
        return glance.answer() == DigitNetwork.OTHER
                && glance.chance() > LIKELY
                && sitsWell(glance)
                && !isBlank(glance);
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
            return new Verdict(0, emptyCells.isSurelyEmpty(blank(index)));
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
        if (alike.isEmpty() && emptyCells.resembles(blank(index))) {
            // A pointer or a message lies over an empty cell, unless this app's tiles have no colours,
            // or the message has a ground of its own, and the tile shows around that.
            boolean stray =
                    !glance.isTile() && !sitsWell(glance) && glance.face().bareShare() > MOSTLY;
            return new Verdict(0, stray && clearTiles.stream().noneMatch(tile -> hasGround(tile, ground, LIKE_COLOUR)));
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

    private boolean isBlank(Glance glance) {
        return (glance.answer() == DigitNetwork.EMPTY && glance.chance() > LIKELY)
                || (!glance.isTile() && glance.contrast() < texture);
    }

    private static boolean hasGround(Glance glance, int colour, int tolerance) {
        return Rgb.distance(glance.face().ground(), colour) <= tolerance;
    }
}
