package dev.tilework;

import dev.tilework.coach.Coach;
import dev.tilework.coach.Player;
import dev.tilework.coach.Players;
import dev.tilework.coach.level.PlayedGame;
import dev.tilework.grid.Direction;
import dev.tilework.grid.Size;
import dev.tilework.grid.SplitMix;
import dev.tilework.history.Entry;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Origin;
import dev.tilework.history.SnakeRecord;
import dev.tilework.history.Summary;
import dev.tilework.snake.SnakeGame;
import dev.tilework.snake.SnakeOptions;
import dev.tilework.snake.Snakes;
import dev.tilework.storage.Archive;
import dev.tilework.storage.DataFolder;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.twenty48.Game;
import dev.tilework.twenty48.History;
import dev.tilework.twenty48.Move;
import dev.tilework.twenty48.Rules;
import dev.tilework.twenty48.Tile;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Boards and games for tests. */
public final class Games {
    public static final Instant NOON = Instant.parse("2026-03-14T12:00:00Z");
    public static final Size FOUR = new Size(4, 4);

    private Games() {}

    /** Reads a board drawn on lines, with dots for empty cells. */
    public static Board board(String drawing) {
        return Board.parse(drawing.strip().replace('.', '0').replace('\n', '/'));
    }

    /** Makes a board of any size whose tiles are close enough in value to merge often. */
    public static Board anyBoard(long seed) {
        Random random = new Random(seed);
        return anyBoard(random, new Size(2 + random.nextInt(7), 2 + random.nextInt(7)), 30);
    }

    public static Board anyBoard(Random random, Size size, int topExponent) {
        Board board = Board.empty(size);
        int lowest = 1 + random.nextInt(topExponent - 3);
        double fullness = 0.2 + random.nextDouble();
        for (int index = 0; index < size.cells(); index++) {
            if (index == 0 || random.nextDouble() < fullness) {
                board = board.with(new Tile(size.cellAt(index), 1L << (lowest + random.nextInt(4))));
            }
        }
        return board;
    }

    public static GameRecord fresh(Rules rules, Size size, long seed) {
        return GameRecord.begin(Game.start(rules, size, seed), Origin.Undated.FRESH, NOON);
    }

    public static GameRecord from(String board) {
        return GameRecord.begin(Game.from(Rules.CLASSIC, Board.parse(board), 0, 1), Origin.Undated.CHOSEN, NOON);
    }

    public static Entry move(GameRecord record, Direction direction, int millis) {
        return new Entry.Moved(
                new Move(direction, record.turn(direction).orElseThrow().newTile(), millis));
    }

    /** Plays one move at random, as autoplay's or as the player's. */
    public static Entry anyEntry(GameRecord record, boolean byCoach) {
        Direction direction = anyMove(record.game());
        return new Entry.Moved(
                new Move(direction, record.turn(direction).orElseThrow().newTile(), 120), byCoach);
    }

    /** Returns a legal move that follows from the game alone. */
    public static Direction anyMove(Game game) {
        for (int attempt = 0; ; attempt++) {
            Direction direction = Direction.values()[SplitMix.below(game.seed() + 1 + attempt, game.moves(), 4)];
            if (game.play(direction).isPresent()) {
                return direction;
            }
        }
    }

    /** Plays at random until the game ends or has this many moves. */
    public static GameRecord played(GameRecord start, int moves) {
        GameRecord record = start;
        while (record.game().moves() < moves && !record.game().over()) {
            record = record.then(
                    move(record, anyMove(record.game()), 100 + record.game().moves() % 100));
        }
        return record;
    }

    public static GameRecord played(long seed, int moves) {
        return played(fresh(Rules.CLASSIC, FOUR, seed), moves);
    }

    /** Lets the coach play until the game ends or has this many moves. */
    public static GameRecord coached(GameRecord start, int moves, Player player) {
        GameRecord record = start;
        while (record.game().moves() < moves && !record.game().over()) {
            record = record.then(move(
                    record,
                    player.choose(record.game().board(), record.game().rules()).orElseThrow(),
                    0));
        }
        return record;
    }

    /** Plays a stored game on at random until it has this many moves. */
    public static void continuePlaying(Journal<GameRecord> journal, int moves) {
        while (journal.record().game().moves() < moves) {
            Journal.add(journal, anyEntry(journal.record(), false));
        }
    }

    public static int movesSavedIn(Path folder) {
        return new Archive(new DataFolder(folder))
                .list().games().stream().mapToInt(Summary::moves).sum();
    }

    public static List<Move> movesOf(GameRecord record) {
        return IntStream.range(0, record.history().cursor())
                .mapToObj(record.history()::moveAt)
                .toList();
    }

    /** Returns a game of Snake that is played to its end. */
    public static SnakeRecord snake(SnakeOptions options, long seed) {
        SnakeRecord record = SnakeRecord.begin(SnakeGame.start(options, seed), NOON);
        while (!record.game().over()) {
            record = record.then(Snakes.greedy(record.game()));
        }
        return record;
    }

    /** Returns a game that a person of this level plays to its end. */
    public static GameRecord atLevel(int level, long seed) {
        Function<Game, Direction> player = Players.atLevel(Coach.withoutCache(), level, seed);
        GameRecord record =
                GameRecord.begin(Game.start(Rules.CLASSIC, FOUR, seed), Origin.Undated.FRESH, NOON.plusSeconds(seed));
        while (!record.game().over()) {
            record = record.then(move(record, player.apply(record.game()), 300));
        }
        return record;
    }

    public static PlayedGame unaided(History history) {
        return new PlayedGame(history, move -> true, false);
    }
}
