package dev.tilework.ui.game.daily;

import dev.tilework.history.DailyCalendar;
import dev.tilework.history.GameRecord;
import dev.tilework.history.Kind;
import dev.tilework.history.Summary;
import dev.tilework.storage.Journal;
import dev.tilework.twenty48.Board;
import dev.tilework.ui.game.session.GameStarter;
import dev.tilework.ui.game.session.PastGames;
import dev.tilework.ui.kit.tasks.LatestRequest;
import dev.tilework.ui.kit.tasks.Timekeeper;
import dev.tilework.ui.kit.tasks.WallClock;
import dev.tilework.ui.kit.text.GameNames;
import dev.tilework.ui.kit.text.Messages;
import dev.tilework.ui.library.transfer.ResultText;
import dev.tilework.ui.library.transfer.Sharing;
import dev.tilework.ui.shell.navigation.Navigator;
import dev.tilework.ui.shell.navigation.PageModel;
import dev.tilework.ui.shell.navigation.Route;
import dev.tilework.ui.study.form.GameNote;
import dev.tilework.ui.study.form.GameNotes;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A day's result, and the last two weeks. */
public final class DailyViewModel implements PageModel.Of<Route.Daily> {
    private static final int DAYS_SHOWN = 14;

    private final PastGames past;
    private final GameNotes reviews;
    private final GameStarter starter;
    private final Navigator navigator;
    private final Sharing sharing;
    private final WallClock clock;
    private final Messages messages;
    private final ObjectProperty<Days> days;

    private final LatestRequest reading = new LatestRequest();
    private LocalDate date;

    /** A day of the calendar. Its tile is the largest of its first attempt, or 0 if it has none. */
    record Day(LocalDate date, long tile, boolean today) {}

    /** The attempt is empty if it has not been made, or has been deleted. */
    private record Days(
            LocalDate date,
            LocalDate today,
            Optional<Journal<GameRecord>> attempt,
            Map<LocalDate, Summary.Tiles> played,
            Optional<GameNote> review) {}

    public DailyViewModel(
            PastGames past,
            GameNotes reviews,
            GameStarter starter,
            Navigator navigator,
            Sharing sharing,
            Timekeeper time,
            Messages messages) {
        this.past = past;
        this.reviews = reviews;
        this.starter = starter;
        this.navigator = navigator;
        this.sharing = sharing;
        clock = new WallClock(time);
        this.messages = messages;
        date = today();
        days = new SimpleObjectProperty<>(new Days(date, date, Optional.empty(), Map.of(), Optional.empty()));
        clock.today().subscribe((yesterday, today) -> {
            date = date.equals(yesterday) ? today : date;
            read();
        });
    }

    ObservableValue<String> title() {
        return messages.bind(() -> new GameNames(messages).daily(days.get().date()), days);
    }

    ObservableValue<String> dayCaption() {
        return messages.bind(
                () -> isToday()
                        ? messages.get("todayCaption")
                        : messages.date("dayPattern", days.get().date()).toUpperCase(Locale.ROOT),
                days);
    }

    ObservableValue<Board> board() {
        return days.map(
                shown -> attempt().map(record -> record.game().board()).orElse(Board.empty(Kind.Tiles.DEFAULT.size())));
    }

    ObservableValue<Boolean> hasResult() {
        return days.map(shown -> attempt().filter(GameRecord::canUndo).isPresent());
    }

    ObservableValue<String> score() {
        return messages.bind(
                () -> attempt()
                        .map(record -> messages.number(record.game().score()))
                        .orElse("–"),
                days);
    }

    ObservableValue<String> effort() {
        return messages.bind(
                () -> attempt()
                        .map(record -> new ResultText(record, messages).effort())
                        .orElseGet(() -> messages.get(isAttempted() ? "dailyDeleted" : "dailyAbout")),
                days);
    }

    ObservableValue<String> level() {
        return messages.bind(
                () -> days.get()
                        .review()
                        .flatMap(GameNote::level)
                        .map(level -> messages.get("levelIs", messages.number(level.score())))
                        .orElse(""),
                days);
    }

    ObservableValue<String> streak() {
        return messages.bind(() -> messages.number(past.games().bests().streak(today())), days);
    }

    ObservableValue<String> longest() {
        return messages.bind(
                () -> messages.number(DailyCalendar.longestStreak(past.games().bests(), today())), days);
    }

    ObservableValue<String> nextIn() {
        return messages.bind(
                () -> {
                    ZonedDateTime now = clock.minute().getValue();
                    long minutes = ChronoUnit.MINUTES.between(
                            now, now.toLocalDate().plusDays(1).atStartOfDay(now.getZone()));
                    return messages.get("hoursAndMinutes", minutes / 60, minutes % 60);
                },
                clock.minute());
    }

    ObservableValue<String> playButton() {
        return messages.bind(
                () -> messages.get(!isToday() ? "playToday" : isAttempted() ? "playItAgain" : "play"), days);
    }

    ObservableValue<List<Day>> calendar() {
        return days.map(shown -> today().minusDays(DAYS_SHOWN - 1)
                .datesUntil(today().plusDays(1))
                .map(day -> new Day(
                        day,
                        Optional.ofNullable(shown.played().get(day))
                                .filter(game -> game.moves() > 0)
                                .map(Summary.Tiles::topTile)
                                .orElse(0L),
                        day.equals(today())))
                .toList());
    }

    @Override
    public void opened(Route.Daily route) {
        clock.start();
        date = route.date();
    }

    @Override
    public void shown() {
        clock.start();
        read();
    }

    @Override
    public void hidden() {
        clock.stop();
    }

    void play() {
        starter.dailyAgain();
    }

    void review() {
        days.get().attempt().map(Route.Summary::new).ifPresent(navigator::open);
    }

    void copyResult() {
        attempt().ifPresent(sharing::copyResult);
    }

    private void read() {
        LocalDate asked = date;
        LocalDate today = today();
        past.ask(reading.next(), games -> read(asked, today, games), days::set);
    }

    private Days read(LocalDate asked, LocalDate today, List<Summary> games) {
        Map<LocalDate, Summary.Tiles> played = DailyCalendar.firstAttempts(games);
        Optional<Journal<GameRecord>> attempt = Optional.ofNullable(played.get(asked))
                .flatMap(game -> past.games().open(game.id()))
                .flatMap(journal -> journal.as(GameRecord.class));
        List<Summary> todays = attempt.map(Journal::summary).stream().toList();
        return new Days(
                asked,
                today,
                attempt,
                played,
                reviews.on(todays).values().stream().findFirst());
    }

    private LocalDate today() {
        return clock.today().getValue();
    }

    private boolean isToday() {
        return days.get().date().equals(days.get().today());
    }

    private boolean isAttempted() {
        return past.games().bests().attemptedDaily(days.get().date());
    }

    private Optional<GameRecord> attempt() {
        return days.get().attempt().map(Journal::record);
    }
}
