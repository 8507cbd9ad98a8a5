package dev.tilework.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.tilework.coach.advice.Advice;
import dev.tilework.coach.advice.Outlook;
import dev.tilework.coach.advice.RatedMove;
import dev.tilework.coach.level.Home;
import dev.tilework.coach.level.Level;
import dev.tilework.coach.level.Levels;
import dev.tilework.coach.review.Fault;
import dev.tilework.coach.review.Merit;
import dev.tilework.commentary.Commentary;
import dev.tilework.grid.Cell;
import dev.tilework.twenty48.Game;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The coach's answer to one position, as JSON or as lines of text. */
record HintAnswer(Game game, Level level, Home home, Advice advice, Commentary commentary) {
    private static final double LAST_UNCERTAIN_PERCENT = 99.9;

    void print(Terminal terminal) {
        Optional<Merit> merit = merit();
        if (merit.isEmpty()) {
            terminal.line("There is no move: the game is over.");
            return;
        }
        terminal.line("Best: %s", Cli.word(merit.get().move()));
        if (level instanceof Level.Rated) {
            terminal.line("%s", commentary.sentence(merit.get()));
        }
        terminal.line("");
        for (RatedMove move : advice.moves()) {
            boolean warns = level instanceof Level.Rated && advice.warned().contains(move.direction());
            String warning = warns
                    ? ". Warning"
                            + fault(move)
                                    .map(fault -> ": " + commentary.sentence(fault))
                                    .orElse(".")
                    : "";
            terminal.line("%-5s  %s%s", Cli.word(move.direction()), words(move.outlook()), warning);
        }
    }

    JsonObject json() {
        JsonArray moves = new JsonArray();
        JsonObject hint = new JsonObject();
        hint.addProperty("best", advice.best().map(Cli::word).orElse(null));
        hint.add("moves", moves);
        hint.addProperty("unit", Cli.word(advice.unit()));
        hint.add("goal", null);
        for (RatedMove rated : advice.moves()) {
            moves.add(json(rated));
            if (rated.outlook() instanceof Outlook.ExactChance exact) {
                hint.addProperty("goal", exact.goal());
                hint.addProperty("completes", exact.completes());
            } else if (rated.outlook() instanceof Outlook.EstimatedChance estimate && !hint.has("completes")) {
                hint.addProperty("goal", estimate.tile());
            }
        }
        if (level instanceof Level.Rated rated && !moves.isEmpty()) {
            hint.addProperty("goal", Levels.goal(game.board(), game.rules(), rated));
        }
        hint.add("level", LevelWords.json(level));
        hint.addProperty("corner", LevelWords.word(home.corner()));
        Optional<Merit> merit = merit();
        hint.addProperty("reason", merit.map(found -> found.kind().code()).orElse(null));
        hint.addProperty("why", merit.map(commentary::sentence).orElse(null));
        hint.add("cells", cells(merit.map(Merit::cells).orElse(List.of())));
        return hint;
    }

    private JsonObject json(RatedMove rated) {
        Outlook outlook = rated.outlook();
        JsonObject move = new JsonObject();
        move.addProperty("direction", Cli.word(rated.direction()));
        move.addProperty("value", (float) rated.value());
        move.addProperty("chance", chance(outlook));
        move.addProperty(
                "exact",
                !(outlook instanceof Outlook.EstimatedChance
                        || outlook instanceof Outlook.OwnChance
                        || outlook instanceof Outlook.Unsure));
        boolean warned = advice.warned().contains(rated.direction());
        move.addProperty("warn", warned);
        if (warned) {
            Optional<Fault> fault = fault(rated);
            move.addProperty("reason", fault.map(found -> found.reason().code()).orElse(null));
            move.addProperty("why", fault.map(commentary::sentence).orElse(null));
        }
        return move;
    }

    private Optional<Merit> merit() {
        return Merit.find(game.board(), game.rules(), advice, home);
    }

    private Optional<Fault> fault(RatedMove move) {
        return advice.best().flatMap(best -> Fault.find(game.board(), game.rules(), move.direction(), best, home));
    }

    /** Names cells as a spreadsheet does, with a1 at the top left. */
    static JsonArray cells(List<Cell> cells) {
        JsonArray names = new JsonArray();
        cells.forEach(cell -> names.add(Character.toString('a' + cell.column()) + (cell.row() + 1)));
        return names;
    }

    static String words(Outlook outlook) {
        if (outlook instanceof Outlook.ExactPoints exact) {
            return String.format(Locale.ROOT, "%,.0f more points with perfect play", exact.points());
        } else if (outlook instanceof Outlook.ExactChance exact) {
            double percent = exact.chance() < 1 ? Math.min(LAST_UNCERTAIN_PERCENT, 100 * exact.chance()) : 100;
            return String.format(Locale.ROOT, "%.1f%% to complete the chain to %d, exact", percent, exact.completes());
        } else if (outlook instanceof Outlook.EstimatedChance estimate) {
            return String.format(
                    Locale.ROOT, "about %d%% to make %d", (int) (100 * estimate.chance()), estimate.tile());
        } else if (outlook instanceof Outlook.OwnChance own) {
            long percent = Math.round(100 * own.chance());
            return (percent == 0 ? "under 1" : "about " + percent) + "% to make " + own.tile();
        } else if (outlook instanceof Outlook.LosesByForce) {
            return "loses by force";
        }
        return outlook instanceof Outlook.WinsRace ? "wins the race" : "no figure: the coach is unsure here";
    }

    private static @Nullable Float chance(Outlook outlook) {
        if (outlook instanceof Outlook.ExactChance exact) {
            return (float) exact.chance();
        } else if (outlook instanceof Outlook.EstimatedChance estimate) {
            return (float) estimate.chance();
        } else if (outlook instanceof Outlook.OwnChance own) {
            return (float) own.chance();
        } else if (outlook instanceof Outlook.LosesByForce) {
            return 0f;
        }
        return outlook instanceof Outlook.WinsRace ? Float.valueOf(1) : null;
    }
}
