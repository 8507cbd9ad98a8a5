package dev.tilework.coach.review;

import static dev.tilework.grid.Direction.LEFT;
import static dev.tilework.grid.Direction.RIGHT;
import static dev.tilework.grid.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tilework.Games;
import dev.tilework.coach.Players;
import dev.tilework.coach.level.Home;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Rules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReasonTest {
    @Test
    void everyKindOfReasonOccursAndSaysWhatIsTrue() {
        Set<Class<?>> seen = new HashSet<>();
        for (Game game : positions()) {
            for (Direction played : Direction.values()) {
                for (Direction best : Direction.values()) {
                    find(game.board(), game.rules(), played, best).ifPresent(reason -> {
                        Claims claims = new Claims(game.board(), game.rules(), played, best);
                        assertThat(claims.hold(reason))
                                .as("%s of %s", reason, claims)
                                .isTrue();
                        seen.add(reason.getClass());
                    });
                }
            }
        }

        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Reason.class.getDeclaredClasses())
                        .filter(Class::isRecord)
                        .toList());
    }

    @Test
    void namesTheGravestReasonFirst() {
        assertThat(find("1024 512 64 0/16 32 8 2/4 0 4 0/2 0 0 0", RIGHT, LEFT))
                .contains(new Reason.LeavesCorner(1024));
        assertThat(find("2 8 2 2/4 32 16 4/128 64 32 8/2 128 64 16", LEFT, RIGHT))
                .contains(new Reason.RisksLosing(1, 0.9, 0));
    }

    @Test
    void doesNotPraiseSmallTilesWhereTheOtherMoveDoesAsMuchForLargerOnes() {
        assertThat(find("128 0 0 0/2 0 0 128/8 4 2 16/4 32 8 4", UP, LEFT)
                        .map(Reason::tiles)
                        .orElse(List.of()))
                .doesNotContain(2L, 4L);
    }

    @Test
    void ringsTheTilesThatItSpeaksOfWhereTheyStandBeforeTheMove() {
        int ringed = 0;
        for (Game game : positions()) {
            Board board = game.board();
            for (Direction played : Direction.values()) {
                Optional<Fault> fault =
                        Fault.find(board, game.rules(), played, Direction.DOWN, Home.of(board, Optional.empty()));
                if (fault.isPresent()
                        && !fault.get().reason().tiles().isEmpty()
                        && !game.rules().chainsMerges()) {
                    List<Long> tiles = fault.get().reason().tiles();
                    ringed++;
                    assertThat(fault.get().cells())
                            .as("%s on %s", fault, board)
                            .isNotEmpty()
                            .allMatch(cell ->
                                    tiles.contains(board.valueAt(cell)) || tiles.contains(2 * board.valueAt(cell)));
                }
            }
        }
        assertThat(ringed).isGreaterThan(30);
    }

    @Test
    void givesNoReasonWhereThereIsNothingToSee() {
        assertThat(find("0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0", UP, LEFT)).isEmpty();
        assertThat(find("2 0 0 0/4 0 0 0/0 0 0 0/0 0 0 0", LEFT, RIGHT)).isEmpty();
    }

    @Test
    void aCodeIsTheKindsName() {
        assertThat(new Reason.RisksForcedMove(512, 0.5, 0).code()).isEqualTo("risks-forced-move");
    }

    @Test
    void aLargeMergeThatIsPutOffSaysMoreThanTheRoomItWouldMake() {
        assertThat(find("0 0 0 0/2 2 0 4/4 16 8 4/32 256 256 16", Direction.DOWN, Direction.LEFT))
                .contains(new Reason.MissesMerge(256));
    }

    private static Optional<Reason> find(String board, Direction played, Direction best) {
        return find(Board.parse(board), Rules.CLASSIC, played, best);
    }

    private static Optional<Reason> find(Board board, Rules rules, Direction played, Direction best) {
        return Fault.find(board, rules, played, best, Home.of(board, Optional.empty()))
                .map(Fault::reason);
    }

    /** Takes positions from all through some games, and every one of their last few. */
    private static List<Game> positions() {
        List<Game> starts = List.of(
                Game.start(Rules.CLASSIC, Games.FOUR, 1),
                Game.start(Rules.CASCADE, new Size(3, 3), 2),
                Game.start(Rules.MEADOW, new Size(3, 4), 3),
                Game.start(Rules.CLASSIC, new Size(2, 4), 4),
                Game.from(Rules.CLASSIC, Board.parse("0 0 0 0/2 0 0 0/8 16 32 0/1024 512 256 128"), 0, 5),
                Game.from(Rules.EVEN, Board.parse("2 0 0 0/32 4 0 0/256 128 2 0/512 64 16 0"), 0, 6));
        List<Game> positions = new ArrayList<>();
        positions.add(Game.from(Rules.HARD, Board.parse("1024 2 0 0/1024 4 0 0/2 8 0 0/0 0 0 0"), 0, 7));
        positions.add(
                Game.from(Rules.CLASSIC, Board.parse("1024 1024 32 64/8 32 128 2/256 512 8 16/8 16 32 64"), 0, 8));
        positions.add(Game.from(Rules.CLASSIC, Board.parse("0 0 0 0/0 0 0 0/0 128 0 0/0 2 0 0"), 0, 9));
        for (Game start : starts) {
            History game = Players.play(start, Players.cornerHabit(), 200);
            IntStream.range(0, game.cursor())
                    .filter(move -> move % 12 == 0 || move > game.cursor() - 3)
                    .forEach(move -> positions.add(game.seek(move).current()));
        }
        return positions;
    }
}
