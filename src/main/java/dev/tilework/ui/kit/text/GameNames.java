package dev.tilework.ui.kit.text;

import dev.tilework.history.DailyCalendar;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Origin;
import dev.tilework.history.Summary;
import java.time.LocalDate;

/** What kinds of game are called. */
public record GameNames(Messages messages) {
    public String name(Kind kind) {
        if (kind instanceof Kind.Tiles tiles) {
            return Figures.joined(messages.name(tiles.rules()), Figures.size(tiles.size()));
        }
        return new SnakeNames(messages).name(((Kind.Snake) kind).options());
    }

    /** Names a kind among games of both sorts. */
    public String fullName(Kind kind) {
        return kind instanceof Kind.Snake ? Figures.joined(messages.get("snake"), name(kind)) : name(kind);
    }

    public String title(GameRecord record) {
        return title(Kind.Tiles.of(record.game()), record.origin());
    }

    public String title(Summary game) {
        return game instanceof Summary.Tiles tiles ? title(tiles.kind(), tiles.origin()) : fullName(game.kind());
    }

    public String daily(LocalDate date) {
        return messages.get("dailyNumber", DailyCalendar.number(date));
    }

    private String title(Kind kind, Origin origin) {
        return origin instanceof Origin.Daily daily ? daily(daily.date()) : name(kind);
    }
}
