package dev.tilework.ui.game.session;

import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.learn.Setup;
import dev.tilework.storage.GameShelf;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Game;
import dev.tilework.ui.kit.tasks.Timekeeper;
import java.time.LocalDate;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;

/** Makes new games of 2048, each with a journal that is stored once the game is played. */
public record Dealer(GameShelf games, LongSupplier seeds, Timekeeper time) {
    /** Returns a seed of 10 or 11 digits: short enough to type, and never the length of a position code. */
    public static long randomSeed() {
        return ThreadLocalRandom.current().nextLong(1_000_000_000L, 100_000_000_000L);
    }

    Journal<GameRecord> deal(Kind.Tiles kind, OptionalLong chosenSeed) {
        Game game = Game.start(kind.rules(), kind.size(), chosenSeed.orElseGet(seeds));
        return draft(game, chosenSeed.isPresent() ? Origin.Undated.CHOSEN : Origin.Undated.FRESH);
    }

    Journal<GameRecord> position(Setup setup) {
        return draft(setup.start(seeds.getAsLong()), Origin.Undated.CHOSEN);
    }

    /** Reads the disk. Returns today's unfinished attempt, or else a new one. */
    Journal<GameRecord> daily() {
        LocalDate today = time.today();
        return games.daily(today).orElseGet(() -> {
            Origin.Daily attempt = new Origin.Daily(today, !games.bests().attemptedDaily(today));
            return draft(attempt.game(), attempt);
        });
    }

    private Journal<GameRecord> draft(Game game, Origin origin) {
        return games.draft(GameRecord.begin(game, origin, time.instant()));
    }
}
