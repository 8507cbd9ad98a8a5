package dev.tilework.format.picture;

import dev.tilework.problem.Code;
import dev.tilework.problem.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the board in a screenshot. The result is the right board, one whose wrong cells are doubts, or a refusal. */
public final class PictureReader {
    /** A second board is passed over if it covers less than this share of the first, as a preview or an icon does. */
    private static final double RIVAL = 0.5;

    /** Dithering and textures hide cells and digits at full size, and even out in a smaller copy. */
    private static final int[] SHRINKING = {1, 2, 4};

    private final DigitNetwork network = DigitNetwork.load();
    private final GridFinder grids = new GridFinder();

    private PictureReader() {}

    public static Reading read(Bitmap picture) throws Refusal {
        PictureReader reader = new PictureReader();
        Optional<Reading> best = Optional.empty();
        for (int factor : SHRINKING) {
            if (best.filter(PictureReader::isGoodEnough).isEmpty()) {
                Optional<Reading> next = reader.boardIn(picture.shrunk(factor))
                        .map(found -> new Reading(
                                found.board(), found.doubts(), found.place().magnified(factor)));
                best = Stream.concat(best.stream(), next.stream()).reduce(PictureReader::better);
            }
        }
        return best.orElseThrow(() -> new Refusal(Code.NO_BOARD_IN_PICTURE));
    }

    private static boolean isGoodEnough(Reading reading) {
        return reading.doubts().size() < 2;
    }

    /** A smaller copy shows less, so it is believed only where it agrees with all that was certain. */
    private static Reading better(Reading first, Reading smaller) {
        return first.allows(smaller.board())
                        && 2 * smaller.doubts().size() < first.doubts().size()
                ? smaller
                : first;
    }

    private Optional<Reading> boardIn(Bitmap picture) throws Refusal {
        List<Reading> boards = new ArrayList<>();
        for (CellGrid grid : grids.in(picture)) {
            Box place = grid.bounds();
            if (boards.stream()
                    .map(Reading::place)
                    .noneMatch(board -> board.sharedArea(place) > 0 || place.area() < RIVAL * board.area())) {
                new GridReader(picture, grid, network).read().ifPresent(boards::add);
            }
        }
        if (boards.stream().map(Reading::board).distinct().count() > 1) {
            throw new Refusal(Code.TWO_BOARDS_IN_PICTURE);
        }
        return boards.stream().findFirst();
    }
}
