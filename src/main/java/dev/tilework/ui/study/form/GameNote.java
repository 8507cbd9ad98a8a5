package dev.tilework.ui.study.form;

import dev.tilework.coach.level.Corner;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.review.Habit;
import dev.tilework.coach.review.Habits;
import dev.tilework.format.input.Limits;
import dev.tilework.history.Summary;
import dev.tilework.twenty48.History;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a game says of its player. It holds only while the game is as it was.
 *
 * @param level missing where too few moves were the player's own
 * @param home where the largest tile was last held, if it ever was
 * @param habits none until the game has been reviewed
 */
public record GameNote(int moves, long score, Optional<Level.Rated> level, Optional<Home> home, Habits habits) {
    private static final String NONE = "-";
    private static final int FIXED_FIELDS = 4;
    private static final int SAMPLES = 20;
    private static final long SMALLEST_TELLING_TILE = 64;

    public static GameNote of(History game, Optional<Level.Rated> level, Habits habits) {
        Optional<Home> home = IntStream.rangeClosed(1, SAMPLES)
                .mapToObj(sample ->
                        game.seek(game.cursor() / SAMPLES * sample).current().board())
                .filter(board -> board.topTile() >= SMALLEST_TELLING_TILE
                        && Home.held(board).isPresent())
                .reduce((earlier, later) -> later)
                .map(board -> Home.of(board, Optional.empty()));
        return new GameNote(game.cursor(), game.current().score(), level, home, habits);
    }

    /** A note that cannot be read is no loss, since it is worked out again. */
    static Optional<GameNote> parse(String text) {
        List<String> fields = List.of(text.split(" ", -1));
        try {
            Map<Habit, Habits.Measure> measures = new HashMap<>();
            for (String field : fields.subList(FIXED_FIELDS, fields.size())) {
                String[] parts = field.split(":", -1);
                measures.put(
                        Habit.valueOf(parts[0]),
                        possible(new Habits.Measure(
                                Integer.parseInt(parts[1]),
                                Integer.parseInt(parts[2]),
                                Integer.parseInt(parts[3]),
                                Double.parseDouble(parts[4]))));
            }
            return Optional.of(new GameNote(
                    Integer.parseInt(fields.get(0)),
                    Long.parseLong(fields.get(1)),
                    unlessNone(fields.get(2)).map(level -> new Level.Rated(Integer.parseInt(level))),
                    unlessNone(fields.get(3))
                            .map(home -> home.split(":", -1))
                            .map(home -> new Home(Corner.valueOf(home[0]), home[1].equals("column"))),
                    new Habits(measures)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return Optional.empty();
        }
    }

    boolean describes(Summary game) {
        return game.moves() == moves && game.score() == score;
    }

    String text() {
        StringBuilder text = new StringBuilder(
                moves + " " + score + " " + level.map(String::valueOf).orElse(NONE) + " "
                        + home.map(built -> built.corner().name() + (built.upright() ? ":column" : ":row"))
                                .orElse(NONE));
        habits.measures()
                .forEach((habit, measure) -> text.append(String.format(
                        Locale.ROOT,
                        " %s:%d:%d:%d:%.4f",
                        habit.name(),
                        measure.occasions(),
                        measure.kept(),
                        measure.lapses(),
                        measure.cost())));
        return text.toString();
    }

    private static Optional<String> unlessNone(String field) {
        return Optional.of(field).filter(text -> !text.equals(NONE));
    }

    private static Habits.Measure possible(Habits.Measure measure) {
        boolean counts = measure.occasions() > 0
                && measure.occasions() <= Limits.MOVES
                && measure.kept() >= 0
                && measure.kept() <= measure.occasions();
        if (!counts
                || measure.lapses() < 0
                || measure.lapses() > Limits.MOVES
                || !(measure.cost() >= 0 && measure.cost() <= Limits.MOVES)) {
            throw new IllegalArgumentException("No game could give " + measure + ".");
        }
        return measure;
    }
}
