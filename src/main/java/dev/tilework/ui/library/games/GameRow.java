package dev.tilework.ui.library.games;

import dev.tilework.history.Summary;
import dev.tilework.ui.kit.text.Figures;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.study.form.GameNote;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One game of the library, in words.
 *
 * @param tile its largest tile, which Snake does not have
 */
record GameRow(OptionalLong tile, String title, String detail, String score, String standing) {
    static GameRow of(Summary game, Optional<GameNote> review, ZonedDateTime now, Messages messages) {
        String started = when(game.started().atZone(now.getZone()), now.toLocalDate(), messages);
        String title = new GameNames(messages).title(game);
        String score = messages.number(game.score());
        if (game instanceof Summary.Tiles tiles) {
            String help =
                    tiles.imported() ? messages.get("imported") : tiles.assisted() ? messages.get("assisted") : "";
            return new GameRow(
                    OptionalLong.of(tiles.topTile()),
                    title,
                    Figures.joined(started, help),
                    score,
                    review.flatMap(GameNote::level)
                            .filter(level -> game.finished())
                            .map(level -> messages.get("levelIs", messages.number(level.score())))
                            .orElseGet(() -> standing(game, tiles.won(), messages)));
        }
        return new GameRow(
                OptionalLong.empty(), title, started, score, standing(game, ((Summary.Snake) game).won(), messages));
    }

    static String when(ZonedDateTime started, LocalDate today, Messages messages) {
        LocalDate day = started.toLocalDate();
        if (day.equals(today) || day.equals(today.minusDays(1))) {
            return messages.get(day.equals(today) ? "todayAt" : "yesterdayAt", Figures.timeOfDay(started));
        }
        return messages.date(day.getYear() == today.getYear() ? "dayPattern" : "yearPattern", day);
    }

    private static String standing(Summary game, boolean won, Messages messages) {
        return messages.get(!game.finished() ? "inProgress" : won ? "won" : "finished");
    }
}
